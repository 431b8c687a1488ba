// Package observe turns frames of video into observations: where each card lies
// and when it is hidden, and where each arm is. It says nothing of what happened.
//
// Each card's place is compared with how it last looked, and the reader runs only
// when a place shows something new. The result depends on the frames and their
// times alone. docs/tracking.md tells the design.
package observe

import (
	"errors"
	"image"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// restingHand is how long a covered place keeps the table from being settled. After that, play goes on round it.
const restingHand = 3 * time.Second

// Reader reads the cards of a frame but for the known ones, as *vision.Reader does.
type Reader interface {
	RereadImage(frame image.Image, known []vision.Card) (vision.Table, error)
}

// Observer watches one table. It holds nothing that needs closing, and is not
// safe for use by several goroutines at once.
type Observer struct {
	reader    Reader
	now       time.Duration
	intervals [2]time.Duration // between the last three frames, the latest first

	view       *view
	foreground *foreground
	arms       armFinder
	patch      patch // a buffer that all spots share
	pose       pose

	spots  []*spot
	spotAt []*spot // by pixel of the coarse picture
	lastID int
	paper  color // of the cards, without the light

	zone              []int // the coarse pixels in which cards are dealt
	movedAt, restedAt time.Duration

	readAt, readBefore time.Duration
	retries            int // reads since the last motion
	editionVotes       map[solver.Edition]float64

	frame observation.Frame // that is being made
}

// New returns an observer that has seen nothing.
func New(reader Reader) *Observer {
	return &Observer{reader: reader, editionVotes: map[solver.Edition]float64{}}
}

// Look takes the next frame, in 8-bit BGR, and keeps no reference to it. Times must
// not go back. About eight frames a second are best, and two still serve.
func (o *Observer) Look(frame raster.Image, at time.Duration) (observation.Frame, error) {
	if frame.Empty() || frame.Channels != raster.BGR {
		return observation.Frame{}, errors.New("a frame must be a picture in 8-bit BGR")
	}
	if o.frame.Width > 0 {
		o.intervals = [2]time.Duration{at - o.now, o.intervals[0]}
	}
	o.now, o.frame.At, o.frame.Remap, o.frame.Stays, o.frame.Hands = at, at, nil, nil, nil
	if o.skipStillFrame(frame) {
		return o.frame, nil
	}
	o.frame.Width, o.frame.Height = frame.Width, frame.Height

	if o.follow(frame) {
		o.watchSpots()
	}
	if o.readIsDue() {
		detections, err := o.read(frame)
		if err != nil {
			return o.frame, err
		}
		if o.locate(frame, detections) {
			o.assign(detections)
		}
	}
	o.publish(frame)
	return o.frame, nil
}

// skipStillFrame reports whether a frame can be passed over. While all is still, half as many notice a hand in time.
func (o *Observer) skipStillFrame(frame raster.Image) bool {
	const period, stillTime = 200 * time.Millisecond, 500 * time.Millisecond
	return o.frame.Settled && o.view.frameSize == frame.Size() &&
		o.now-o.pose.heldAt < period && o.now-max(o.movedAt, o.pose.movedAt) > stillTime
}

// publish completes the frame's observations.
func (o *Observer) publish(frame raster.Image) {
	f := &o.frame
	f.ToPicture, f.Blind, f.Settled, f.Gaps = geom.Scale(1, 1), o.blindness(frame), o.pose.holds, nil
	if o.view != nil {
		f.ToPicture = o.view.toPicture
	}
	for _, s := range o.spots {
		if s.tentative() || s.inLayout && !s.explained && o.now-s.explainedAt < restingHand {
			f.Settled = f.Settled && !s.inPlay()
		}
		if s.inLayout && s.stay.GoneLogOdds >= seemsGone && !s.bare {
			f.Gaps = append(f.Gaps, observation.Gap{Stay: s.stay.ID, Opened: s.stay.Gone, Since: max(s.bareAt, s.stay.Gone)})
		}
		if !s.tentative() && s.stay != s.published {
			f.Stays, s.published = append(f.Stays, s.stay), s.stay
		}
	}
	o.spots = slices.DeleteFunc(o.spots, func(s *spot) bool { return s.dropped })
}
