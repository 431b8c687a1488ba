package running

import (
	"time"

	"github.com/setcv/setcv/internal/play/game"
)

// ClockView is the clock of a solo game, in whole seconds.
type ClockView struct {
	Elapsed int `json:"elapsed"` // since the first deal
	Pace    int `json:"pace"`    // since the last take or deal
}

// clock holds two times of the source: of a game's first deal, and of its last take or deal.
type clock struct {
	running      bool
	began, moved time.Duration
}

// resumedClock returns the clock of the last game of a log, which goes on at a time of the source.
func resumedClock(past []game.Event, at time.Duration) clock {
	var historian game.Historian
	for _, e := range past {
		_ = historian.Apply(e) // the match has accepted them
	}
	games := historian.Games()
	if len(games) == 0 || len(games[len(games)-1].Tables) == 0 {
		return clock{}
	}
	last := games[len(games)-1]
	return clock{true, at - (last.Length - last.Tables[0].At), at}
}

func (c *clock) note(e game.Event) {
	switch {
	case e.Kind == game.Start:
		*c = clock{}
	case e.Kind == game.Dealt && !c.running:
		*c = clock{true, e.Time, e.Time}
	case e.Kind == game.Dealt, e.Kind == game.Taken:
		c.moved = e.Time
	}
}

// soloClock returns nil unless one player plays. It stops at the last take.
func (s *Status) soloClock() *ClockView {
	if len(s.Players) != 1 || !s.clock.running {
		return nil
	}
	now := s.At
	if s.Over {
		now = s.clock.moved
	}
	return &ClockView{int((now - s.clock.began).Seconds()), int((now - s.clock.moved).Seconds())}
}
