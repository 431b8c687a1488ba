//go:build manpages

// The man page generator is left out of ordinary builds, whose start-up its
// Markdown and YAML libraries would slow.

package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

func init() { commands = append(commands, newManpagesCommand) }

func newManpagesCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "manpages FOLDER",
		Short:  "Write a man page for each command",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			root := cmd.Root()
			root.DisableAutoGenTag = true
			return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "setcv", Manual: "setcv manual"}, args[0])
		},
	}
}
