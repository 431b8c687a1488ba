// Package batch takes picture files to their tables and overlays, several at
// a time, for the commands that are given files.
package batch

import (
	"context"
	"io"

	"github.com/setcv/setcv/internal/media/budget"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/vision"
)

// Job is one picture to read.
type Job struct {
	Input files.Input
	Fixes []fix.Fix
	// Debug, if not empty, begins the names of the files that show each stage.
	Debug string
}

// Picture is a picture that was read.
type Picture struct {
	Table vision.Table
	// DebugErr says why the stages could not be written. The table is good all the same.
	DebugErr error

	file *photo.Photo
}

// Do reads the picture, and calls use with it. Its pixels are freed when use
// returns. Do's own errors give the cause alone, without the input's name.
func (j Job) Do(ctx context.Context, reader *vision.Reader, stdin io.Reader, use func(Picture) error) error {
	encoded, err := j.Input.Read(stdin)
	if err != nil {
		return err
	}
	return budget.With(ctx, encoded, func(file *photo.Photo) error {
		picture, err := j.read(reader, file)
		if err != nil {
			return err
		}
		return use(picture)
	})
}

func (j Job) read(reader *vision.Reader, file *photo.Photo) (p Picture, err error) {
	p.file = file
	var stages []vision.Stage
	if j.Debug == "" {
		p.Table, err = reader.ReadImage(file)
	} else if p.Table, stages, err = reader.TraceImage(file); err == nil {
		p.DebugErr = writeStages(j.Debug, stages)
	}
	if err == nil {
		p.Table, err = fix.Apply(p.Table, j.Fixes)
	}
	return p, err
}
