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

	encoded []byte
}

// Read does the job. Its error gives the cause alone, without the input's name.
func (j Job) Read(ctx context.Context, reader *vision.Reader, stdin io.Reader) (Picture, error) {
	encoded, err := j.Input.Read(stdin)
	if err != nil {
		return Picture{}, err
	}
	p := Picture{encoded: encoded}
	err = budget.With(ctx, encoded, func(file *photo.Photo) (err error) {
		if j.Debug == "" {
			p.Table, err = reader.ReadImage(file)
			return err
		}
		var stages []vision.Stage
		if p.Table, stages, err = reader.TraceImage(file); err == nil {
			p.DebugErr = writeStages(j.Debug, stages)
		}
		return err
	})
	if err == nil {
		p.Table, err = fix.Apply(p.Table, j.Fixes)
	}
	return p, err
}
