// Package screen composes what the window of `setcv watch` shows: the frame with its overlay,
// the legend beside it, and the verdict and keys below.
//
// All but the frame is painted in the background, and only when it changes. A
// frame then costs one copy and the few pixels of the outlines.
package screen

import (
	"reflect"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/typeset"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
)

// Content is all that is shown besides the frame.
type Content struct {
	Scene   overlay.Scene
	Verdict Verdict
	Message string
	Status  string
	Keys    []Key
	// Banner lies over the picture.
	Banner string
}

// Verdict is what can be read from across the table: a take or a question. Its mark is overlay.Tick, Cross or Query, or empty.
type Verdict struct {
	Mark, Headline, Detail string
	Cards                  []solver.Card
}

// Key is a key and what it does.
type Key struct{ Name, Does string }

// Screen composes pictures. It is not safe for use by several goroutines at once.
type Screen struct {
	mirror   bool
	setter   *typeset.Setter // the painter's, while one runs
	canvas   raster.Image
	scaled   raster.Image // the frame, where it is shown at another size
	current  *painting
	painting chan *painting // nil unless a painter runs
}

// New returns a screen. With mirror it flips the frame, and no text.
func New(mirror bool) *Screen { return &Screen{mirror: mirror, setter: new(typeset.Setter)} }

// Compose returns the picture to show, which is the screen's and valid until the
// next call. Changed content shows some frames later, or at once if wait is true.
func (s *Screen) Compose(frame raster.Image, content Content, wait bool) raster.Image {
	order := order{content, pictureArea(frame.Size())}
	s.collect(wait)
	if s.painting == nil && (s.current == nil || !reflect.DeepEqual(s.current.order, order)) {
		done, previous := make(chan *painting, 1), s.current
		s.painting = done
		go func() { done <- paint(order, previous, s.setter, s.mirror) }()
		s.collect(wait || previous == nil)
	}
	s.place(frame)
	s.current.layer.blend(s.canvas.Pix)
	return s.canvas
}

// collect puts a finished painting on the canvas.
func (s *Screen) collect(wait bool) {
	if s.painting == nil || !wait && len(s.painting) == 0 {
		return
	}
	s.current, s.painting = <-s.painting, nil
	s.canvas.Reshape(wholeArea.Size(), raster.BGR)
	copy(s.canvas.Pix, s.current.ground)
}

func (s *Screen) place(frame raster.Image) {
	area := s.current.picture
	if frame.Size() != area.Size() {
		raster.ResizeLinear(&s.scaled, frame, area.Size())
		frame = s.scaled
	}
	for y := range frame.Height {
		from, to := frame.Row(y), s.canvas.Row(area.Min.Y + y)[raster.BGR*area.Min.X:]
		if !s.mirror {
			copy(to, from)
			continue
		}
		for ; len(from) > 0; from, to = from[:len(from)-raster.BGR], to[raster.BGR:] {
			*(*[raster.BGR]byte)(to) = [raster.BGR]byte(from[len(from)-raster.BGR:])
		}
	}
}
