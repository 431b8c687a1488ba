package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/fix"
	_ "github.com/setcv/setcv/vision/avif" // the commands read every format
	_ "github.com/setcv/setcv/vision/heic"
)

// pictureFlags are the flags that solve and check share.
type pictureFlags struct {
	json, noImage, allCards bool
	out                     string
	fixes                   []string
}

func (f *pictureFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, "print one line of JSON a file, and write no picture unless -o is given")
	flags.StringVarP(&f.out, "output", "o", "", "write the picture to this `path`, a file or a folder")
	flags.BoolVar(&f.noImage, "no-image", false, "write no picture")
	flags.StringArrayVar(&f.fixes, "fix", nil,
		"overrule the reader with a `fix`: 7=\"2 green open ovals\", 7=none, 7=in or 7=out of play, or +=\"...\" to add a card")
	flags.BoolVar(&f.allCards, "all-cards", false, "count every card, even on a pile or in the box")
}

// parseFixes returns what the flags change on a table, in the order in which it is done.
func (f *pictureFlags) parseFixes() ([]fix.Fix, error) {
	fixes, err := fix.ParseAll(f.fixes)
	if f.allCards {
		fixes = append([]fix.Fix{fix.AllCards}, fixes...)
	}
	return fixes, err
}

// overlayPaths returns where each input's picture goes, or "" for none.
// Without -o, pictures are written only if byDefault is true.
func (f *pictureFlags) overlayPaths(inputs []files.Input, byDefault bool) ([]string, error) {
	switch {
	case f.noImage && f.out != "":
		return nil, errors.New("-o asks for a picture and --no-image for none: give one of them")
	case f.out == "-":
		return nil, errors.New("-o takes a file or a folder: standard output is for the answer")
	case f.noImage || f.out == "" && (f.json || !byDefault):
		return make([]string, len(inputs)), nil
	}
	return files.OverlayPaths(inputs, f.out)
}
