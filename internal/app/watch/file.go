package watch

import (
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/setcv/setcv/internal/media/video"
)

// openFile opens a video file or a pipe.
func (s *session) openFile() (err error) {
	if source := s.options.Source; source.Kind == video.KindPipe {
		s.file, err = video.OpenPipe(s.ctx, source.Address)
	} else {
		s.file, err = video.OpenFile(source.Address)
	}
	if err != nil {
		return err
	}
	s.file.Warn = func(err error) { s.options.Warn(fmt.Errorf("%v: %w", s.options.Source, err)) }
	s.closers = append(s.closers, func() error { s.file.Close(); return nil })
	return nil
}

// unhurried reports whether the source is a file or a pipe that nobody watches.
func (s *session) unhurried() bool { return s.file != nil && !s.options.attended() }

// playFile passes on every look of a file or a pipe, so that its events do not depend on the machine.
func (s *session) playFile() error {
	o, followed := s.options, s.game.Status().At // by an earlier run
	shownFrom := followed
	if !o.attended() && s.recorder == nil {
		shownFrom = math.MaxInt64
	}
	var epoch time.Time // when the file's time 0 is, or was, due
	for {
		frame, look, err := s.file.NextFrom(shownFrom)
		switch {
		case s.ctx.Err() != nil:
			return nil
		case errors.Is(err, io.EOF):
			s.ended.Store(true)
			if o.attended() && s.window == nil { // on the page, players may have questions to answer
				<-s.ctx.Done()
			}
			return nil
		case err != nil:
			return fmt.Errorf("%v: %w", o.Source, err)
		case frame.Time < followed:
			frame.Release()
			continue
		}
		for s.paused.Load() && s.ctx.Err() == nil {
			time.Sleep(pollPeriod)
		}
		// A camera at the other end of a pipe sets the pace itself, and any more would leave the picture behind.
		if o.attended() && o.Source.Kind == video.KindFile {
			epoch = s.awaitFrame(epoch, frame.Time)
		}
		s.played.Store(int64(frame.Time - followed))
		s.take(frame, look)
	}
}

// awaitFrame waits until a file's frame is due, and returns the epoch for the next one.
func (s *session) awaitFrame(epoch time.Time, at time.Duration) time.Time {
	early := time.Until(epoch.Add(at))
	if early < -video.LookPeriod { // after a pause, or on a slow machine: play on from here
		return time.Now().Add(-at)
	}
	select {
	case <-time.After(early):
	case <-s.ctx.Done():
	}
	return epoch
}
