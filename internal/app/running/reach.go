package running

import (
	"time"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
)

const (
	// reachTime is how long a hand must stay over the cards to show a seat. One that picks up or deals moves on sooner.
	reachTime = time.Second
	// reachRadius is how far from the middle of the cards it may be, in millimetres. Raising it lets in hands that only rest on the table.
	reachRadius = 150
)

// Reach is an arm that was held over the cards, as a player does to show their seat.
type Reach struct {
	Arm  int       `json:"arm"` // another for each reach
	Side game.Side `json:"side"`
}

// reachFinder finds the last Reach in the observations.
type reachFinder struct {
	last  Reach
	track []observation.Hand // of the one hand that is over the cards
}

func (r *reachFinder) see(f observation.Frame) {
	if len(f.Hands) == 0 { // as in a frame that was skipped because nothing moved
		return
	}
	var over []observation.Hand
	for _, hand := range f.Hands {
		if hand.Place.Len() < reachRadius {
			over = append(over, hand)
		}
	}
	if len(over) != 1 || len(r.track) > 0 && r.track[0].Arm != over[0].Arm {
		r.track = nil
		return
	}
	r.track = append(r.track, over[0])
	if over[0].At-r.track[0].At >= reachTime {
		r.last, r.track = Reach{over[0].Arm, decode.SeatOf(r.track).Side()}, nil
	}
}
