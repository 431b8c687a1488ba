package photo

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"strings"
)

// gifScratch is in bytes a pixel: the indexes, and the canvas that a partial frame is drawn on.
const gifScratch = 9

func parseGIF(data []byte) (header, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	return header{width: config.Width, height: config.Height, scratch: gifScratch}, gifError(err)
}

// decodeGIF decodes the first frame, in Go, since OpenCV 4.6 has no GIF decoder.
func decodeGIF(data []byte, h header) (source, error) {
	rest := bytes.NewReader(data)
	frame, err := decodeInGo(gif.Decode, rest)
	if err != nil && rest.Len() == 0 {
		return nil, ErrTruncated
	}
	if err != nil {
		return nil, gifError(err)
	}
	if whole := image.Rect(0, 0, h.width, h.height); frame.Bounds() != whole {
		canvas := image.NewRGBA(whole)
		draw.Draw(canvas, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
		frame = canvas
	}
	return h.reducing(flatten(rowsOf(frame), nil))
}

func gifError(err error) error {
	switch {
	case err == nil:
		return nil
	case strings.Contains(err.Error(), io.ErrUnexpectedEOF.Error()): // image/gif does not wrap it
		return ErrTruncated
	}
	return ErrDamaged
}
