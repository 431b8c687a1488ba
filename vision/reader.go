// Package vision reads a picture of SET cards into a Table, says what it is
// unsure of, and draws the sets on the picture.
package vision

import (
	"image"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/picture"
)

// Reader holds the models. It may be used from several goroutines, and the same
// picture always gives the same table.
type Reader struct {
	locator    *locate.Locator
	classifier *classify.Classifier
}

// NewReader loads the embedded models. Close frees them.
func NewReader() (*Reader, error) {
	locator, err := locate.New()
	if err != nil {
		return nil, err
	}
	classifier, err := classify.New()
	if err != nil {
		locator.Close()
		return nil, err
	}
	return &Reader{locator, classifier}, nil
}

// Close frees the models. No read may be under way.
func (r *Reader) Close() error {
	r.locator.Close()
	return r.classifier.Close()
}

// Read reads the bytes of a picture file: JPEG, PNG, HEIC, WebP, TIFF, BMP or GIF.
func (r *Reader) Read(encoded []byte) (Table, error) {
	file, err := photo.Open(encoded)
	if err != nil {
		return Table{}, err
	}
	defer file.Close()
	return r.ReadImage(file)
}

// ReadImage reads a decoded picture, which it neither changes nor keeps.
func (r *Reader) ReadImage(img image.Image) (Table, error) { return r.read(img, nil, nil) }

// RereadImage is ReadImage for a frame of video in which some cards are known not
// to have changed. They come back as they are, numbered anew, and only the rest is read.
func (r *Reader) RereadImage(img image.Image, known []Card) (Table, error) {
	return r.read(img, known, nil)
}

func (r *Reader) read(img image.Image, known []Card, trace *tracer) (Table, error) {
	pixels, err := pictureOf(img)
	if err != nil {
		return Table{}, err
	}
	vouched, cards := make([]*detect.Known, len(known)), map[*detect.Known]Card{}
	for i, card := range known {
		vouched[i] = &detect.Known{Corners: geom.QuadOf(card.Corners), Face: card.Face, Confidence: card.Confidence}
		cards[vouched[i]] = card
	}
	search := detect.NewSearch(pixels, r.locator, r.classifier, vouched)
	layout, err := run(search, trace)
	if err != nil {
		return Table{}, err
	}
	return tableOf(layout, search, cards), nil
}

// pictureOf leaves a file to be decoded as the search needs it.
func pictureOf(img image.Image) (*picture.Picture, error) {
	if file, ok := img.(*photo.Photo); ok {
		return picture.New(file.Width, file.Height, file.Decode), nil
	}
	pixels, err := photo.FromImage(img)
	return picture.Of(pixels), err
}
