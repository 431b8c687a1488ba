package watch

import (
	"context"
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// asking is what the next number means.
type asking int

const (
	whoseTake asking = iota
	whomToCharge
	whichCard
	whatCard
)

// prompt is a question that the window is putting.
type prompt struct {
	asking asking
	typed  int // the digits so far, or 0
	id     int // of the card that is being corrected
	face   solver.Card
}

func (s *session) press(ctx context.Context, key window.Key) {
	open := s.prompt != prompt{}
	switch {
	case key == window.None:
	case key == window.Closed, key == 'q':
		s.quit = true
	case key == window.Escape, key == window.Backspace && open:
		s.prompt = prompt{}
	case s.prompt.asking == whatCard:
		s.edit(key)
	case key >= '0' && key <= '9':
		s.typeDigit(int(key - '0'))
	case key == window.Enter && s.prompt.typed != 0:
		s.choose(s.prompt.typed)
	default:
		s.command(ctx, key)
	}
}

func (s *session) command(ctx context.Context, key window.Key) {
	switch key {
	case ' ', 'p':
		s.paused = !s.paused
	case 's':
		s.wantsSnapshot = true
	case 'n':
		s.nextCamera(ctx, video.Cameras())
	case '+', '=', window.Right:
		s.follower.order(reveal(+1))
	case '-', window.Left:
		s.follower.order(reveal(-1))
	case 'c':
		s.prompt = prompt{asking: whichCard}
	case 'u':
		s.prompt = prompt{}
		s.follower.order(undo)
	case 'e':
		s.follower.order(stop)
	case 'x':
		if players := len(s.follower.latest.Load().Scores); players == 1 {
			s.follower.order(charge(0))
		} else if players > 1 {
			s.prompt = prompt{asking: whomToCharge}
		}
	}
}

// typeDigit takes a number as soon as no further digit could make it another choice.
func (s *session) typeDigit(digit int) {
	number := 10*s.prompt.typed + digit
	longer := func(choice int) bool {
		for choice > number {
			if choice /= 10; choice == number {
				return true
			}
		}
		return false
	}
	if s.prompt.typed = number; number == 0 || !slices.ContainsFunc(s.choices(), longer) {
		s.choose(number)
	}
}

// choices returns the numbers that would answer the prompt.
func (s *session) choices() (numbers []int) {
	status := s.follower.latest.Load()
	if s.prompt.asking == whichCard {
		for _, reading := range status.State.Table.Readings().Readings {
			numbers = append(numbers, reading.ID)
		}
		return numbers
	}
	for player := range status.Scores {
		numbers = append(numbers, player+1)
	}
	return numbers
}

func (s *session) choose(number int) {
	asked := s.prompt.asking
	s.prompt = prompt{}
	switch {
	case asked == whoseTake && number == 0:
		s.follower.order(answer(game.Nobody))
	case asked == whoseTake:
		s.follower.order(answer(number - 1))
	case asked == whomToCharge:
		s.follower.order(charge(number - 1))
	default:
		reading, ok := s.follower.latest.Load().State.Table.Readings().Reading(number)
		if !ok {
			s.follower.order(say(fmt.Sprintf("there is no card %d", number)))
			return
		}
		s.prompt = prompt{asking: whatCard, id: number}
		if len(reading.Faces) > 0 {
			s.prompt.face = reading.Faces[0]
		}
	}
}

// edit steps a feature of the card that is being corrected, or ends the correction.
func (s *session) edit(key window.Key) {
	switch key {
	case '1', '2', '3', '4':
		vector := s.prompt.face.Vector()
		vector[key-'1']++
		s.prompt.face = vector.Card()
	case '0':
		s.follower.order(correct(s.prompt.id, nil))
		s.prompt = prompt{}
	case window.Enter:
		s.follower.order(correct(s.prompt.id, new(s.prompt.face)))
		s.prompt = prompt{}
	}
}
