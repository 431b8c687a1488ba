package game

import (
	"maps"
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
)

// History is a whole game with every edit in force. Its times are those of Take.At.
type History struct {
	// Standing is that after the last event. Its End is nil if the game is unfinished.
	Standing
	Length time.Duration
	// Tables has an entry for each change of the cards on the table.
	Tables []Layout
	Added  []Addition
	Hints  []Hint
	// Timeline has an entry for each change of the scores. A take counts at its own time, whenever it was answered.
	Timeline []Scores
	// Resumes holds the moments just before which the game went unwatched, for an unknown while.
	Resumes []time.Duration
}

// Layout is the cards on the table from some moment on.
type Layout struct {
	At time.Duration
	// Cards keep their order. A new card takes the place of one that has left.
	Cards []solver.Card
	// Certain is true if just these cards were read for certain.
	Certain bool
}

// Addition is three cards added to a full table, which is given as it was before.
type Addition struct {
	At    time.Duration
	Table []solver.Card
}

// Hint is a request to give more away than before.
type Hint struct {
	At     time.Duration
	Reveal solver.Reveal
}

// Scores is every player's score from some moment on.
type Scores struct {
	At     time.Duration
	Scores []int
}

// cardSet marks some faces by their Index.
type cardSet [solver.DeckSize]bool

func setOf(cards []solver.Card) (set cardSet) {
	for _, card := range cards {
		set[card.Index()] = true
	}
	return set
}

// History returns the game with all that led up to it. There must be one.
func (l *Ledger) History() History {
	c := chronicle{final: l.replay(), certain: l.certain}
	c.Standing, c.Length = l.Standing(), l.playTime
	c.scores = make([]int, len(c.Players))
	l.play(c.note)
	return c.History
}

// chronicle writes a History while a game is played again.
type chronicle struct {
	History
	final   *replay
	certain map[cardSet]bool
	places  map[solver.Card]int // of the cards on the table
	level   solver.Reveal       // of the hint in force
	scores  []int               // the last of Timeline
}

func (c *chronicle) note(r *replay, m *move) {
	switch m.Kind {
	case Resumed:
		c.Resumes = append(c.Resumes, m.at)
	case Dealt:
		if r.JustAdded {
			c.Added = append(c.Added, Addition{m.at, c.fullTable()})
		}
	case Taken:
		if !m.ByHand && len(c.Tables) > 0 {
			take := &c.Takes[slices.IndexFunc(c.Takes, func(t Take) bool { return t.Number == m.Take })]
			take.Table = len(c.Tables) - 1
			c.rename(take)
		}
	case Hinted:
		if m.Reveal > c.level {
			c.Hints = append(c.Hints, Hint{m.at, m.Reveal})
		}
	}
	c.level = solver.RevealNone
	if r.Hint != nil {
		c.level = *r.Hint
	}
	c.noteTable(r.Table, m.at)
	c.noteScores(r, m.at)
}

// fullTable returns the last table that was no halfway stage of adding three cards.
func (c *chronicle) fullTable() []solver.Card {
	for _, table := range slices.Backward(c.Tables) {
		if len(table.Cards)%3 == 0 {
			return table.Cards
		}
	}
	return nil
}

func (c *chronicle) noteTable(table []solver.Card, at time.Duration) {
	places := KeepPlaces(c.places, table)
	if !maps.Equal(places, c.places) {
		cards := slices.SortedFunc(maps.Keys(places), func(a, b solver.Card) int { return places[a] - places[b] })
		c.places, c.Tables = places, append(c.Tables, Layout{at, cards, c.certain[setOf(table)]})
	}
}

// KeepPlaces numbers some things from 0. Each keeps the number that it had, and a new one takes the lowest that is free.
func KeepPlaces[T comparable](old map[T]int, things []T) map[T]int {
	places, used := map[T]int{}, map[int]bool{}
	for _, thing := range things {
		if place, ok := old[thing]; ok {
			places[thing], used[place] = place, true
		}
	}
	free := 0
	for _, thing := range things {
		if _, ok := places[thing]; !ok {
			for used[free] {
				free++
			}
			places[thing], used[free] = free, true
		}
	}
	return places
}

// noteScores counts each take so far by what finally became of it, so that a discard never seems to cost a point.
func (c *chronicle) noteScores(r *replay, at time.Duration) {
	if scores := r.scores(c.final); !slices.Equal(scores, c.scores) {
		c.scores, c.Timeline = scores, append(c.Timeline, Scores{at, scores})
	}
}

// rename gives the corrected cards of a take their right names on the tables that they lay on before it.
func (c *chronicle) rename(take *Take) {
	right := take.Cards[:]
	for i, read := range take.onTableAs {
		if slices.Contains(right, read) {
			continue
		}
		for _, table := range slices.Backward(c.Tables[:take.Table+1]) {
			place := slices.Index(table.Cards, read)
			if place < 0 || slices.Contains(table.Cards, right[i]) {
				break
			}
			table.Cards[place] = right[i]
		}
	}
}
