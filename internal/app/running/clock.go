package running

// ClockView is the clock of a solo game, in whole seconds.
type ClockView struct {
	Elapsed int `json:"elapsed"` // since the first deal
	Pace    int `json:"pace"`    // since the last take or deal
}

// soloClock returns nil unless one player plays. It stops at the last take.
func (s *Status) soloClock() *ClockView {
	if len(s.Players) != 1 || s.FirstDeal == nil {
		return nil
	}
	now := s.Played
	if s.Over {
		now = s.LastMove
	}
	return &ClockView{int((now - *s.FirstDeal).Seconds()), int((now - s.LastMove).Seconds())}
}
