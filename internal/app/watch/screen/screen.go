// Package screen composes what `setcv watch` shows: the frame with its overlay,
// the legend and scores beside it, and the status and keys below.
//
// All but the frame is painted in the background, and only when it changes. A
// frame then costs one copy and the few pixels of the outlines.
package screen

import (
	"image"
	"reflect"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/typeset"
)

// Content is all that is shown besides the frame.
type Content struct {
	Scene  overlay.Scene
	Scores []Score
	Status string
	// Lines holds what was last said, and what is asked or advised.
	Lines [2]Line
	Keys  []Key
	// Banner lies over the picture.
	Banner string
}

// Score is a player's line.
type Score struct {
	Name   string
	Points int
}

// Line is a message. Its mark is overlay.Tick, Cross or Query, or empty.
type Line struct{ Mark, Text string }

// Key is a key and what it does.
type Key struct{ Name, Does string }

// Screen composes pictures. It is not safe for use by several goroutines at once.
type Screen struct {
	mirror   bool
	setter   *typeset.Setter // the painter's, while one runs
	canvas   gocv.Mat
	current  *painting
	painting chan *painting // nil unless a painter runs
}

// New returns a screen, to be closed. With mirror it flips the frame, and no text.
func New(mirror bool) (*Screen, error) {
	setter, err := typeset.New()
	if err != nil {
		return nil, err
	}
	return &Screen{mirror: mirror, setter: setter, canvas: gocv.NewMat()}, nil
}

// Close frees the picture.
func (s *Screen) Close() { s.canvas.Close() }

// Compose returns the picture to show, which is the screen's and valid until the
// next call. Changed content shows some frames later, or at once if wait is true.
func (s *Screen) Compose(frame gocv.Mat, content Content, wait bool) (gocv.Mat, error) {
	order := order{content, newLayout(image.Pt(frame.Cols(), frame.Rows()))}
	for {
		if err := s.collect(wait); err != nil {
			return s.canvas, err
		}
		if s.painting != nil || s.current != nil && reflect.DeepEqual(s.current.order, order) {
			break
		}
		s.start(order)
		if wait = wait || s.current == nil; !wait {
			break
		}
	}
	s.place(frame)
	pixels, err := s.canvas.DataPtrUint8()
	if err == nil {
		s.current.layer.blend(pixels)
	}
	return s.canvas, err
}

func (s *Screen) start(order order) {
	done, previous := make(chan *painting, 1), s.current
	s.painting = done
	go func() { done <- paint(order, previous, s.setter, s.mirror) }()
}

// collect puts a finished painting on the canvas.
func (s *Screen) collect(wait bool) error {
	if s.painting == nil || !wait && len(s.painting) == 0 {
		return nil
	}
	s.current, s.painting = <-s.painting, nil
	if size := s.current.layout.whole.Size(); s.canvas.Cols() != size.X || s.canvas.Rows() != size.Y {
		s.canvas.Close()
		s.canvas = gocv.NewMatWithSize(size.Y, size.X, gocv.MatTypeCV8UC3)
	}
	pixels, err := s.canvas.DataPtrUint8()
	copy(pixels, s.current.ground)
	return err
}

func (s *Screen) place(frame gocv.Mat) {
	area := s.current.layout.picture
	region := s.canvas.Region(area)
	defer region.Close()
	gocv.Resize(frame, &region, area.Size(), 0, 0, gocv.InterpolationLinear) // a copy, if the sizes agree
	if s.mirror {
		gocv.Flip(region, &region, 1)
	}
}
