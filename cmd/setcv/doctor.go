package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/doctor"
)

const exitBroken exitCode = 1

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check this machine, and say how to mend what is missing",
		Long: `Doctor reports the back end, the decoders, the cameras and the display, and
reads a rendered table. It takes no picture.

Exit status: 0 if photos can be solved, even with no camera or display; 1 if not.`,
		Example: `  setcv doctor
  setcv doctor > doctor.txt    # to send with a fault report`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			report := doctor.Examine()
			_, err := fmt.Fprint(cmd.OutOrStdout(), report)
			if err == nil && report.Broken() {
				return exitBroken
			}
			return err
		},
	}
}
