package video

import (
	"sync"
	"time"

	"gocv.io/x/gocv"
)

// Frame is an upright 8-bit BGR picture and its moment. Whoever receives one closes it.
type Frame struct {
	Mat  gocv.Mat
	Time time.Duration // into the source

	home *spares // or nil
}

// Close frees the frame, or hands its memory back to its source.
func (f Frame) Close() {
	if f.home == nil || !f.home.keep(f.Mat) {
		f.Mat.Close()
	}
}

// Clone returns a copy that is closed on its own.
func (f Frame) Clone() Frame {
	if f.home == nil {
		return Frame{Mat: f.Mat.Clone(), Time: f.Time}
	}
	twin := f.home.frame()
	f.Mat.CopyTo(&twin.Mat)
	twin.Time = f.Time
	return twin
}

// spares holds closed frames for use again. Fresh memory for each would cost as much as converting it.
type spares struct {
	mu     sync.Mutex
	mats   []gocv.Mat
	closed bool
}

func (s *spares) frame() Frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.mats) - 1
	if last < 0 {
		return Frame{Mat: gocv.NewMat(), home: s}
	}
	mat := s.mats[last]
	s.mats = s.mats[:last]
	return Frame{Mat: mat, home: s}
}

func (s *spares) keep(mat gocv.Mat) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.mats = append(s.mats, mat)
	}
	return !s.closed
}

func (s *spares) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, mat := range s.mats {
		mat.Close()
	}
	s.mats, s.closed = nil, true
}
