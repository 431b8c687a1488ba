// Package vision reads a picture of SET cards into a Table, says what it is
// unsure of, and draws the sets on the picture.
package vision

import (
	"errors"
	"fmt"
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read/locate"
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
func (r *Reader) Read(encoded []byte) (Table, error) { return r.readFile(encoded, nil) }

// ReadImage reads a decoded picture.
func (r *Reader) ReadImage(img image.Image) (Table, error) {
	m, err := photo.FromImage(img)
	if err != nil {
		return Table{}, err
	}
	defer m.Close()
	return r.ReadMat(m)
}

// ReadMat reads an 8-bit BGR picture, which it neither changes nor keeps.
func (r *Reader) ReadMat(m gocv.Mat) (Table, error) { return r.Reread(m, nil) }

// Reread is ReadMat for a frame of video in which some cards are known not to
// have changed. They come back as they are, numbered anew, and only the rest is read.
func (r *Reader) Reread(m gocv.Mat, known []Card) (Table, error) {
	switch {
	case m.Ptr() == nil || m.Empty():
		return Table{}, errors.New("the picture is empty")
	case m.Type() != gocv.MatTypeCV8UC3:
		return Table{}, fmt.Errorf("the picture is %v, not 8-bit BGR", m.Type())
	case max(m.Cols(), m.Rows()) > photo.MaxSide:
		return Table{}, fmt.Errorf("%w: the limit is %d pixels a side", photo.ErrTooLarge, photo.MaxSide)
	}
	j := job{Reader: r, picture: pictureOf(m)}
	defer j.picture.close()
	for _, card := range known {
		if corners := card.Corners.plain(); corners.Convex() {
			j.sightings = append(j.sightings, recalled(card, corners))
		}
	}
	return j.run()
}

func (r *Reader) readFile(encoded []byte, trace *tracer) (Table, error) {
	file, err := photo.Open(encoded)
	if err != nil {
		return Table{}, err
	}
	defer file.Close()
	j := job{Reader: r, picture: &picture{file: file, size: geom.Pt(float64(file.Width), float64(file.Height))}, trace: trace}
	defer j.picture.close()
	if _, err := j.decode(firstDecode); err != nil {
		return Table{}, err
	}
	return j.run()
}
