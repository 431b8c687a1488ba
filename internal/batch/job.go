// Package batch takes picture files to their tables and overlays, several at
// a time, for the commands that are given files.
package batch

import (
	"context"
	"errors"
	"image"
	"io"

	"github.com/setcv/setcv/internal/budget"
	"github.com/setcv/setcv/internal/files"
	"github.com/setcv/setcv/internal/fix"
	"github.com/setcv/setcv/internal/overlay"
	"github.com/setcv/setcv/internal/photo"
	"github.com/setcv/setcv/vision"
)

// overlaySide is the long side, in pixels, above which an overlay is drawn on
// a reduced picture. It keeps a 12 MP photo whole, and a 200 MP one in bounds.
const overlaySide = 2600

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
	err = budget.With(ctx, encoded, func(*photo.Photo) (err error) {
		if j.Debug == "" {
			p.Table, err = reader.Read(encoded)
			return err
		}
		var stages []vision.Stage
		if p.Table, stages, err = reader.Trace(encoded); err == nil {
			p.DebugErr = writeStages(j.Debug, stages)
		}
		return err
	})
	if err == nil {
		p.Table, err = fix.Apply(p.Table, j.Fixes)
	}
	return p, err
}

// WriteOverlay draws a scene on the picture, and writes it to path.
func (p Picture) WriteOverlay(ctx context.Context, scene overlay.Scene, path string) error {
	return budget.With(ctx, p.encoded, func(picture *photo.Photo) error {
		img, err := Upright(picture, overlaySide)
		if err != nil {
			return err
		}
		return files.WritePicture(path, scene.Draw(img))
	})
}

// Upright is Photo.Decode into a Go picture.
func Upright(picture *photo.Photo, longSide int) (*image.RGBA, error) {
	m, err := picture.Decode(longSide)
	if err != nil {
		return nil, err
	}
	img, err := photo.ToImage(m)
	return img, errors.Join(err, m.Close())
}
