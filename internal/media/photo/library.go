package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"
)

// openWith opens a format that a Go library decodes.
func openWith(encoded []byte, decodeConfig func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) (Header, error) {
	config, err := guarded(decodeConfig, bytes.NewReader(encoded))
	h := Header{Size: image.Pt(config.Width, config.Height), Cost: 7} // the decoder's picture, and its copy in BGR
	switch config.ColorModel {
	case color.GrayModel:
		h.Cost = 6
	case color.RGBA64Model, color.NRGBA64Model:
		h.Cost = 12
	}
	whole := image.Rectangle{Max: h.Size}
	h.Decode = func() (Source, error) {
		img, err := guarded(decode, bytes.NewReader(encoded))
		if err != nil {
			return nil, err
		}
		if frame := img; frame.Bounds() != whole && frame.Bounds().In(whole) { // a GIF's first frame may fill only part of it
			img = image.NewRGBA(whole)
			draw.Draw(img.(draw.Image), frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
		}
		return SourceOf(img, Coding{Limited: true}), nil // only lossy WebP comes in YCbCr
	}
	return h, err
}

// guarded calls a library's decoder, and tells a file that is cut short from one that is
// damaged by whether the decoder asked for more. A panic too is the file's fault.
func guarded[T any](decode func(io.Reader) (T, error), file io.Reader) (result T, err error) {
	in := &endWatcher{Reader: file}
	defer func() {
		switch panicked := recover() != nil; {
		case err != nil && in.ended:
			err = ErrTruncated
		case err != nil:
			err = fmt.Errorf("%w, or of a kind that setcv cannot decode: %w", ErrDamaged, err)
		case panicked:
			err = ErrDamaged
		}
	}()
	return decode(in)
}

// endWatcher notes whether its reader was read to the end.
type endWatcher struct {
	io.Reader
	ended bool
}

func (w *endWatcher) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.ended = w.ended || err != nil
	return n, err
}

func openPNG(encoded []byte) (Header, error) {
	const sizeAt, lastChunk = 16, "IEND\xae\x42\x60\x82" // with its checksum
	h, err := openWith(encoded, png.DecodeConfig, png.Decode)
	if errors.Is(err, ErrDamaged) && len(encoded) >= sizeAt+8 { // the size may be what is wrong
		h.Size = image.Pt(int(binary.BigEndian.Uint32(encoded[sizeAt:])), int(binary.BigEndian.Uint32(encoded[sizeAt+4:])))
	} else if !bytes.Contains(encoded, []byte(lastChunk)) {
		err = ErrTruncated
	}
	h.Orientation = exifAfter(encoded, "eXIf", 0).orientation()
	return h, err
}

func openWebP(encoded []byte) (Header, error) {
	const frameLen, flagsAt, animated = 8, 20, 0x02 // a chunk's frame is its type and its length
	h, err := openWith(encoded, webp.DecodeConfig, webp.Decode)
	switch {
	case frameLen+int(binary.LittleEndian.Uint32(encoded[4:])) > len(encoded):
		err = ErrTruncated
	case err == nil && string(encoded[12:16]) == "VP8X" && encoded[flagsAt]&animated != 0:
		err = fmt.Errorf("it is an animation: %w", ErrSaveAsJPEG)
	}
	h.Orientation = exifAfter(encoded, "EXIF", 4).orientation()
	return h, err
}

// openBMP does not use x/image's decoder, which lacks run lengths.
func openBMP(encoded []byte) (Header, error) {
	const compressionAt = 30
	h, err := openWith(encoded, gobmp.DecodeConfig, gobmp.Decode)
	// The decoder lets run lengths end anywhere, so the file's stated size must tell.
	if runLengths := len(encoded) > compressionAt && (encoded[compressionAt] == 1 || encoded[compressionAt] == 2); runLengths &&
		int(binary.LittleEndian.Uint32(encoded[2:])) > len(encoded) {
		err = ErrTruncated
	}
	return h, err
}

func openGIF(encoded []byte) (Header, error) { return openWith(encoded, gif.DecodeConfig, gif.Decode) }
