package watch

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// prompt is a correction that is being typed in the window: first a card's number, and then its face.
type prompt struct {
	open  bool
	typed string // the digits so far
	card  int    // its id, once that is known
	face  solver.Card
}

func (s *session) press(key window.Key) {
	switch {
	case key == window.None:
	case key == window.Closed, key == 'q':
		s.quit()
	case !s.prompt.open:
		s.command(key)
	case key == window.Escape, key == window.Backspace:
		s.prompt = prompt{}
	case s.prompt.card == 0:
		s.chooseCard(key, s.game.Status().State.Table)
	default:
		s.nameCard(key)
	}
}

func (s *session) command(key window.Key) {
	switch key {
	case '+', '=', window.Right:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Hint(+1) })
	case '-', window.Left:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Hint(-1) })
	case 'c':
		s.prompt.open = true
	case 'd':
		s.do((*match.Match).NoSet)
	case 'l':
		s.do((*match.Match).LastCard)
	case 'u':
		s.do((*match.Match).Undo)
	case ' ', 'p':
		s.paused.Store(!s.paused.Load())
	case 's':
		s.snapshot()
	case 'n':
		s.nextCamera(video.Cameras())
	case 'f':
		if err := s.window.ToggleFullScreen(); err != nil {
			s.say(err.Error())
		}
	}
}

// chooseCard takes a number at Enter, or as soon as no further digit could make it another card's.
func (s *session) chooseCard(key window.Key, table vision.Table) {
	places := table.Places()
	if key >= '0' && key <= '9' {
		s.prompt.typed += string(key)
		for id := range places {
			if number := strconv.Itoa(id); number != s.prompt.typed && strings.HasPrefix(number, s.prompt.typed) {
				return
			}
		}
	} else if key != window.Enter {
		return
	}
	id, _ := strconv.Atoi(s.prompt.typed) // no card has the number 0
	if _, ok := places[id]; !ok {
		s.prompt = prompt{}
		s.say(fmt.Sprintf("there is no card %d", id))
		return
	}
	s.prompt = prompt{open: true, card: id}
	if reading, _ := table.Readings().Reading(id); len(reading.Faces) > 0 {
		s.prompt.face = reading.Faces[0]
	}
	for _, aside := range table.Aside {
		if aside.ID == id && aside.Card != nil {
			s.prompt.face = aside.Card.Face
		}
	}
}

// nameCard steps a feature of the card that is being named, or ends the naming.
func (s *session) nameCard(key window.Key) {
	switch p := s.prompt; key {
	case '1', '2', '3', '4':
		vector := p.face.Vector()
		vector[key-'1']++
		s.prompt.face = vector.Card()
	case '0':
		s.prompt = prompt{}
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Fix(fix.Fix{ID: p.card, Action: fix.Remove}) })
	case window.Enter:
		s.prompt = prompt{}
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Fix(fix.Fix{ID: p.card, Face: p.face}) })
	}
}
