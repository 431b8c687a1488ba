// Package vision reads a picture of SET cards into a Table, says what it is
// unsure of, and draws the sets on the picture.
package vision

import (
	"image"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/picture"
)

// Reader holds the models. It may be used from several goroutines, and the same
// picture always gives the same table.
type Reader struct{ pipeline *read.Pipeline }

// NewReader loads the embedded models. Close frees them.
func NewReader() (*Reader, error) {
	pipeline, err := read.New()
	if err != nil {
		return nil, err
	}
	return &Reader{pipeline}, nil
}

// Close frees the models. No read may be under way.
func (r *Reader) Close() error { return r.pipeline.Close() }

// Read reads the bytes of a picture file: JPEG, PNG, WebP, TIFF, BMP or GIF. It reads
// HEIC and AVIF too in a program that imports the packages vision/heic and vision/avif.
func (r *Reader) Read(encoded []byte) (Table, error) {
	file, err := photo.Open(encoded)
	if err != nil {
		return Table{}, err
	}
	defer file.Close()
	return r.ReadImage(file)
}

// ReadImage reads a decoded picture, which it neither changes nor keeps.
func (r *Reader) ReadImage(img image.Image) (Table, error) { return r.RereadImage(img, nil) }

// RereadImage is ReadImage for a frame of video in which some cards are known not
// to have changed. They keep their faces and corners, and only the rest is read. All are
// numbered anew, and sorted anew into those in play and those aside.
func (r *Reader) RereadImage(img image.Image, known []Card) (Table, error) {
	table, _, err := r.read(img, known, nil)
	return table, err
}

func (r *Reader) read(img image.Image, known []Card, timer *detect.Timer) (Table, *detect.Search, error) {
	pixels, err := pictureOf(img)
	if err != nil {
		return Table{}, nil, err
	}
	vouched, cards := make([]*detect.Known, len(known)), map[*detect.Known]Card{}
	for i, card := range known {
		vouched[i] = vouch(card)
		cards[vouched[i]] = card
	}
	found, search, err := r.pipeline.Read(pixels, vouched, timer)
	if err != nil {
		return Table{}, nil, err
	}
	table := tableOf(found, search, cards)
	if file, ok := img.(*photo.Photo); ok && file.Suspect {
		table.Doubts = append(table.Doubts, Damaged)
	}
	return table, search, nil
}

// pictureOf leaves a file to be decoded as the search needs it.
func pictureOf(img image.Image) (*picture.Picture, error) {
	if file, ok := img.(*photo.Photo); ok {
		return picture.New(file.Width, file.Height, file.Decode), nil
	}
	pixels, err := photo.FromImage(img)
	return picture.Of(pixels), err
}
