package batch

import (
	"image"

	"github.com/setcv/setcv/internal/media/budget"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/present/overlay"
)

// overlaySide is the least long side, in pixels, to which a picture is reduced
// for its overlay. It keeps a 12 MP photo whole, and a 200 MP one in bounds.
const overlaySide = 2600

// SaveOverlay draws a scene on the picture, and writes it to path.
func (p Picture) SaveOverlay(scene overlay.Scene, path string) error {
	decoded, err := p.file.Decode(overlaySide)
	if err != nil {
		return err
	}
	// Each step needs another copy of the picture, so the one before it is collected first.
	size := decoded.Size()
	budget.Free(p.file)
	canvas := image.NewRGBA(scene.Bounds(size))
	decoded.CopyToRGBA(canvas.Pix)
	budget.Free(p.file)
	scene.DrawOn(canvas, size)
	budget.Free(p.file)
	return files.WritePicture(path, canvas)
}
