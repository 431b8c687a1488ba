package game

import "slices"

// seatWidth is how far apart two arms may be and still be from one seat, in degrees.
const seatWidth = 30

// Seating is what the players have said of where they sit. Its bearings turn with the picture.
type Seating struct {
	// Given holds each player's seat, or nil where none was given.
	Given []*Bearing
	// Answers holds what players have said of takes since they took their seats, oldest first.
	Answers []Answer
	// Since is the number of the first take from these seats.
	Since int
	// FrozenUpTo is the number of the latest take when players last gave a take to someone else.
	// That must change one take alone, so no take up to this one changes its player automatically.
	FrozenUpTo int
}

// Answer says that the arm of a take was a player's.
type Answer struct{ Take, Player int }

// seat starts a new seating.
func (r *replay) seat(sides []Side) {
	r.Seating = Seating{Given: make([]*Bearing, len(r.Players)), Since: len(r.takes) + 1}
	for player, side := range sides {
		if bearing, ok := side.Bearing(); ok {
			r.Seating.Given[player] = &bearing
		}
	}
}

// turn keeps the seats with the table when the picture turns.
func (r *replay) turn(turn Turn) {
	for player, seat := range r.Seating.Given {
		if seat != nil {
			r.Seating.Given[player] = new(turn.Of(*seat))
		}
	}
	for i, take := range r.takes {
		if take.Bearing != nil {
			r.takes[i].Bearing = new(turn.Of(*take.Bearing))
		}
	}
}

// answer takes a player's word on whose a take was.
func (r *replay) answer(take *Take, player int, wholeSeat bool) {
	s, hadOwner := &r.Seating, take.Answered || take.Presumed != Nobody
	take.Answered, take.answer = true, player
	if take.Number < s.Since || take.Bearing == nil || player == Nobody {
		return
	}
	if wholeSeat {
		r.giveSeat(*take.Bearing, player)
	} else if hadOwner {
		s.FrozenUpTo = len(r.takes)
	}
	s.Answers = append(s.Answers, Answer{take.Number, player})
}

// giveSeat says that a player has sat at a bearing all along, whatever was said of that seat before.
func (r *replay) giveSeat(seat Bearing, player int) {
	s := &r.Seating
	for other, given := range s.Given {
		if given != nil && given.Apart(seat) < seatWidth {
			s.Given[other] = nil
		}
	}
	s.Given[player], s.FrozenUpTo = &seat, 0
	for i, answer := range s.Answers {
		if take := &r.takes[answer.Take-1]; take.Bearing.Apart(seat) < seatWidth && take.Call == 0 {
			s.Answers[i].Player, take.answer = player, player
		}
	}
}

// sides returns each player's seat as it was given, or else the side of the first take that was answered with them.
func (r *replay) sides() []Side {
	sides := make([]Side, len(r.Seating.Given))
	for _, answer := range slices.Backward(r.Seating.Answers) {
		sides[answer.Player] = r.takes[answer.Take-1].Bearing.Side()
	}
	for player, seat := range r.Seating.Given {
		if seat != nil {
			sides[player] = seat.Side()
		}
	}
	return sides
}
