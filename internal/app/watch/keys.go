package watch

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/solver"
)

// asking is what the keys mean now.
type asking int

const (
	whoseTake asking = iota
	whomToCharge
	whomToAdjust
	howManyPoints
	whichCard
	whatCard    // of the table
	whatWasTake // its three cards
	whatIsNewTake
)

// prompt is a question that the window is putting.
type prompt struct {
	asking asking
	typed  int // the digits so far, or 0
	// subject is what the question is about: a take's number, a player or a card's id.
	subject int
	points  int
	faces   [3]solver.Card
	chosen  int // the index of the face that the keys step
}

// naming reports whether cards are being named.
func (p prompt) naming() bool { return p.asking >= whatCard }

// do hands the match something that a player asked for.
func (s *session) do(edit func(*match.Match) ([]game.Event, error)) {
	s.prompt = prompt{}
	s.follower.order(func(f *follower) ([]game.Event, error) { return edit(f.match) })
}

func (s *session) press(ctx context.Context, key window.Key) {
	st := s.follower.latest.Load()
	s.keepUp(st)
	open := s.prompt != prompt{}
	switch {
	case key == window.None:
	case key == window.Closed, key == 'q':
		s.quit = true
	case open && (key == window.Escape || key == window.Backspace):
		s.prompt = prompt{}
	case s.prompt.naming():
		s.nameCards(key, st)
	case s.prompt.asking == howManyPoints:
		s.adjust(key)
	case key >= '0' && key <= '9':
		s.typeDigit(int(key-'0'), st)
	case key == window.Enter && s.prompt.typed != 0:
		s.choose(s.prompt.typed, st)
	case s.settle(key, st), s.reviewKey(key, st), s.gameKey(key, st):
	default:
		s.viewKey(ctx, key)
	}
}

// freshTime is how long a new take is shown before any older one that is open.
const freshTime = 5 * time.Second

// focus returns the take that is shown large, and whether the keys may speak of it. They never speak of another.
func (s *session) focus(st *status) (take game.Take, active bool) {
	if take, ok := st.Take(s.review.take); ok {
		return take, true
	}
	if len(st.Takes) == 0 {
		return game.Take{}, false
	}
	latest, open := st.Takes[len(st.Takes)-1], slices.Concat(st.Questions, st.Unsettled)
	if fresh := st.At < st.freshUntil && !s.ended; fresh || len(open) == 0 {
		return latest, fresh || len(st.Players) == 1
	}
	return st.Take(slices.Max(open))
}

// settle takes Y and N while a take without a verdict is shown.
func (s *session) settle(key window.Key, st *status) bool {
	take, active := s.focus(st)
	if key != 'y' && key != 'n' || !active || !slices.Contains(st.Unsettled, take.Number) {
		return false
	}
	s.do(func(m *match.Match) ([]game.Event, error) { return m.Settle(take.Number, key == 'y') })
	return true
}

func (s *session) gameKey(key window.Key, st *status) bool {
	scored := len(st.Players) > 0
	switch {
	case key == '+', key == '=', key == window.Right && !scored:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Hint(+1) })
	case key == '-', key == window.Left && !scored:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Hint(-1) })
	case key == 'c':
		s.prompt = prompt{asking: whichCard}
	case key == 'a':
		s.prompt = prompt{asking: whatIsNewTake, faces: missedTake(st)}
	case key == 'x' && scored:
		s.askForPlayer(whomToCharge, st)
	case key == 'j' && scored:
		s.askForPlayer(whomToAdjust, st)
	case key == 'd':
		s.do((*match.Match).NoSet)
	case key == 'l':
		s.do((*match.Match).LastCard)
	case key == 'u':
		s.do((*match.Match).Undo)
	case key == 'e':
		s.do((*match.Match).Stop)
	default:
		return false
	}
	return true
}

func (s *session) viewKey(ctx context.Context, key window.Key) {
	switch key {
	case ' ', 'p':
		s.paused = !s.paused
	case 's':
		s.wantsSnapshot = true
	case 'n':
		s.nextCamera(ctx, video.Cameras())
	case 'f':
		if err := s.window.ToggleFullScreen(); err != nil {
			s.follower.order(say(err.Error()))
		}
	}
}

func (s *session) askForPlayer(what asking, st *status) {
	if s.prompt = (prompt{asking: what}); len(st.Players) == 1 {
		s.choose(1, st)
	}
}

// typeDigit takes a number as soon as no further digit could make it another choice.
func (s *session) typeDigit(digit int, st *status) {
	if take, active := s.focus(st); s.prompt == (prompt{}) && active {
		s.prompt.subject = take.Number // another take may come before the next digit
	}
	number := 10*s.prompt.typed + digit
	longer := func(choice int) bool {
		for choice > number {
			if choice /= 10; choice == number {
				return true
			}
		}
		return false
	}
	if s.prompt.typed = number; number == 0 || !slices.ContainsFunc(s.choices(st), longer) {
		s.choose(number, st)
	}
}

// choices returns the numbers that would answer the prompt.
func (s *session) choices(st *status) (numbers []int) {
	if s.prompt.asking == whichCard {
		for id := range st.State.Table.Places() {
			numbers = append(numbers, id)
		}
		return numbers
	}
	for player := range st.Players {
		numbers = append(numbers, player+1)
	}
	return numbers
}

func (s *session) choose(number int, st *status) {
	asked, player := s.prompt, number-1 // 0 is game.Nobody
	s.prompt = prompt{}
	switch valid := slices.Contains(s.choices(st), number); {
	case asked.asking == whoseTake && asked.subject == 0:
		s.follower.order(say("no take is waiting for an answer: ↑ goes back to earlier ones"))
	case asked.asking == whoseTake:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Assign(asked.subject, player) })
	case asked.asking == whichCard:
		s.correctCard(number, st)
	case !valid:
		s.follower.order(say(fmt.Sprintf("there is no player %d", number)))
	case asked.asking == whomToCharge:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Charge(player) })
	default:
		s.prompt = prompt{asking: howManyPoints, subject: player}
	}
}

func (s *session) adjust(key window.Key) {
	switch p := s.prompt; key {
	case '+', '=', window.Up, window.Right:
		s.prompt.points++
	case '-', window.Down, window.Left:
		s.prompt.points--
	case window.Enter:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Adjust(p.subject, p.points) })
	}
}

func (s *session) correctCard(id int, st *status) {
	table := st.State.Table
	if _, ok := table.Places()[id]; !ok {
		s.follower.order(say(fmt.Sprintf("there is no card %d", id)))
		return
	}
	s.prompt = prompt{asking: whatCard, subject: id}
	if reading, _ := table.Readings().Reading(id); len(reading.Faces) > 0 {
		s.prompt.faces[0] = reading.Faces[0]
	}
	for _, aside := range table.Aside {
		if aside.ID == id && aside.Card != nil {
			s.prompt.faces[0] = aside.Card.Face
		}
	}
}

// nameCards steps a feature of the card that is being named, or ends the naming.
func (s *session) nameCards(key window.Key, st *status) {
	p, face := s.prompt, &s.prompt.faces[s.prompt.chosen]
	switch three := p.asking != whatCard; {
	case key >= '1' && key <= '4':
		vector := face.Vector()
		if vector[key-'1']++; st.Deck.Has(vector.Card()) || !st.Deck.Has(*face) {
			*face = vector.Card()
		}
	case key == window.Right && three:
		s.prompt.chosen = (p.chosen + 1) % 3
	case key == window.Left && three:
		s.prompt.chosen = (p.chosen + 2) % 3
	case key == 't' && three:
		*face = solver.Third(p.faces[(p.chosen+1)%3], p.faces[(p.chosen+2)%3])
	case key == '0' && !three:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Correct(p.subject, nil) })
	case key != window.Enter:
	case p.asking == whatCard:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Correct(p.subject, &p.faces[0]) })
	case p.asking == whatWasTake:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Amend(p.subject, p.faces) })
	default:
		s.review = review{}
		s.do(func(m *match.Match) ([]game.Event, error) { return m.AddTake(p.faces, game.Nobody) })
	}
}

// missedTake guesses the cards of a take that was missed, from those that left in none. It gives no set on the table away.
func missedTake(st *status) [3]solver.Card {
	if sets := solver.Sets(st.Loose); len(sets) > 0 {
		return [3]solver.Card{st.Loose[sets[0][0]], st.Loose[sets[0][1]], st.Loose[sets[0][2]]}
	}
	faces := [3]solver.Card(slices.Concat(st.Loose, st.Deck.Cards()))
	faces[2] = solver.Third(faces[0], faces[1])
	return faces
}
