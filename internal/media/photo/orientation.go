package photo

import (
	"image"

	"gocv.io/x/gocv"
)

// orientation is the EXIF tag: 2 to 8 say how stored pixels are flipped and
// turned, and any other value that they are upright. It is applied here, not by
// OpenCV, whose versions differ in the formats for which they heed it.
type orientation int

// The flip codes of gocv.Flip.
const (
	flipTopBottom = 0
	flipLeftRight = 1
	flipBoth      = -1
)

// flips holds the flip that makes each orientation upright, after any transposing.
var flips = map[orientation]int{
	2: flipLeftRight, 3: flipBoth, 4: flipTopBottom,
	6: flipLeftRight, 7: flipBoth, 8: flipTopBottom,
}

func (o orientation) transposed() bool { return 5 <= o && o <= 8 }

func (o orientation) upright(stored image.Point) image.Point {
	if o.transposed() {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

func (o orientation) apply(m *gocv.Mat) error {
	if o.transposed() {
		err := replace(m, o.upright(sizeOf(*m)), m.Type(), func(dst *gocv.Mat) { gocv.Transpose(*m, dst) })
		if err != nil {
			return err
		}
	}
	if flip, ok := flips[o]; ok {
		gocv.Flip(*m, m, flip)
	}
	return nil
}

const exifPrefix = "Exif\x00\x00"

// exifOrientation reads an EXIF block. A damaged one is no reason to refuse a photo.
func exifOrientation(exif []byte) orientation {
	if startsWithAny(exif, []string{exifPrefix}) {
		exif = exif[len(exifPrefix):]
	}
	directory, _ := readDirectory(exif)
	return orientation(directory.number(tagOrientation, 0))
}
