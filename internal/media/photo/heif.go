package photo

import (
	"fmt"

	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/raster"
)

// The scratch of each decoder, in bytes a pixel. The memory of WebAssembly is copied whenever it grows.
const libheifScratch, builtInScratch = 4, 26

// parseHEIF reads HEIC and AVIF. A phone says how the picture is turned in boxes
// that its EXIF tag only repeats. Some converters write the tag alone, so it
// counts where there are no such boxes.
func parseHEIF(data []byte) (header, error) {
	file, err := heif.Parse(data)
	if err != nil {
		return header{}, err
	}
	h := header{width: file.Size.X, height: file.Size.Y, orientation: orientation(file.Orientation), scratch: builtInScratch, heif: file}
	if file.UsesSystemLibrary() {
		h.scratch = libheifScratch
	} else if file.Deep {
		h.scratch *= 2
	}
	if file.Orientation == 0 {
		h.orientation = heifOrientation(data)
	}
	return h, nil
}

func decodeHEIF(_ []byte, h header) (source, error) {
	var pixels raster.Image
	if err := h.heif.Decode(func(p heif.Picture) { pixels = toBGR(p.Image, p.Alpha, codingOf(p.Coding)) }); err != nil {
		return nil, err
	}
	return h.reducing(pixels)
}

func codingOf(stated heif.Coding) coding {
	c := jpegCoding
	switch stated.Matrix {
	case 1: // BT.709
		c.red, c.blue = 0.2126, 0.0722
	case 9, 10: // BT.2020
		c.red, c.blue = 0.2627, 0.0593
	}
	c.limited = stated.Limited
	return c
}

// parseMinimizedHEIF refuses the brand mif3, which has one packed box in place of the usual ones.
func parseMinimizedHEIF([]byte) (header, error) {
	return header{}, fmt.Errorf("it has the new minimized header: %w", errSaveAsJPEG)
}
