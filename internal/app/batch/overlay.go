package batch

import (
	"context"
	"image"

	"github.com/setcv/setcv/internal/media/budget"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/present/overlay"
)

// overlaySide is the least long side, in pixels, to which a picture is reduced
// for its overlay. It keeps a 12 MP photo whole, and a 200 MP one in bounds.
const overlaySide = 2600

// WriteOverlay draws a scene on the picture, and writes it to path.
func (p Picture) WriteOverlay(ctx context.Context, scene overlay.Scene, path string) error {
	return budget.With(ctx, p.encoded, func(picture *photo.Photo) error {
		decoded, err := picture.Decode(overlaySide)
		if err != nil {
			return err
		}
		canvas := image.NewRGBA(scene.Bounds(decoded.Size()))
		decoded.CopyToRGBA(canvas.Pix)
		scene.DrawOn(canvas, decoded.Size())
		return files.WritePicture(path, canvas)
	})
}
