//go:build !js

package heif

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"

	"github.com/gen2brain/avif"
	"github.com/gen2brain/heic"
)

// narrowest is in pixels. The built-in HEIC decoder scrambles the colors of a
// narrower picture, whose rows libheif pads.
const narrowest = 98

func (f *File) decodeBuiltIn() (Picture, error) {
	if f.av1 {
		return f.decodeAVIF()
	}
	if f.Size.X < narrowest {
		return Picture{}, fmt.Errorf("it is under %d pixels wide: save it as JPEG or PNG", narrowest)
	}
	colors, err := f.decodeItem(f.primary)
	if err != nil {
		return Picture{}, blame(err)
	}
	picture := Picture{Image: colors, Coding: f.coding}
	if _, holdsAlpha := colors.(*image.NRGBA); f.alpha != 0 && !holdsAlpha {
		picture.Alpha, err = f.decodeAlpha()
	}
	return picture, err
}

func (f *File) decodeItem(item uint32) (image.Image, error) {
	data := f.showing(item)
	// Built without the tag nodynamic, the module prefers any libheif.so that it finds, however old.
	if heic.Dynamic() == nil {
		metaOf(data).eraseHDR()
	}
	return heic.Decode(bytes.NewReader(data))
}

// decodeAlpha decodes the transparency as a picture of its own, since the decoder drops it from the main one.
func (f *File) decodeAlpha() (*image.Gray, error) {
	decoded, _ := f.decodeItem(f.alpha) // nil if it fails
	if planes, ok := decoded.(*image.YCbCr); ok {
		decoded = &image.Gray{Pix: planes.Y, Stride: planes.YStride, Rect: planes.Rect}
	}
	alpha, ok := decoded.(*image.Gray)
	if !ok || alpha.Rect.Size() != f.Size {
		return nil, ErrDamaged
	}
	return alpha, nil
}

func (f *File) decodeAVIF() (Picture, error) {
	img, err := avif.Decode(bytes.NewReader(f.data))
	if err != nil {
		return Picture{}, blame(err)
	}
	// When the pixels are damaged, the decoder gives a transparent picture and no error.
	if _, _, _, alpha := img.At(0, 0).RGBA(); alpha != 0xffff && f.alpha == 0 {
		return Picture{}, ErrDamaged
	}
	return Picture{Image: img}, nil
}

// blame tells a damaged file from a decoder that did not start. Its runtime first examines the
// program's output streams, which the system may refuse.
func blame(err error) error {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("its decoder could not start: %w", err)
	}
	return ErrDamaged
}
