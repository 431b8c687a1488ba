package game

import (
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
	Tables  []Layout
	Added   []Addition
	Hints   []Hint
	Charges []Charge
	Calls   []Call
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

// Charge is a call that was not picked up, or an adjustment of a score.
type Charge struct {
	At             time.Duration
	Player, Points int
	Adjusted       bool
}

// Call is a player's claim to the table.
type Call struct {
	At     time.Duration
	Player int
	// PickedUp is true if a take followed in time.
	PickedUp bool
}

// Scores is every player's score from some moment on.
type Scores struct {
	At     time.Duration
	Scores []int
}

// Historian turns the events of a log into its games.
type Historian struct {
	ledger Ledger
	// certain holds the tables that were read for certain in the present game.
	certain map[cardSet]bool
	games   []History
}

type cardSet [solver.DeckSize]bool

func setOf(cards []solver.Card) (set cardSet) {
	for _, card := range cards {
		set[card.Index()] = true
	}
	return set
}

// Apply takes the log's next event.
func (h *Historian) Apply(e Event) error {
	if e.Kind == Start {
		h.games, h.certain = h.Games(), map[cardSet]bool{}
	}
	if err := h.ledger.Apply(e); err != nil {
		return err
	}
	if e.Kind == Table && e.Table != nil && e.Table.Certain() {
		h.certain[setOf(Faces(e.Table.Cards))] = true
	}
	return nil
}

// Games returns every game so far.
func (h *Historian) Games() []History {
	if !h.ledger.Started() {
		return h.games
	}
	c := chronicle{final: h.ledger.replay(), certain: h.certain, tableBefore: map[int]int{}}
	c.Standing, c.Length = h.ledger.Standing(), h.ledger.playTime
	c.scores = make([]int, len(c.Players))
	h.ledger.play(c.note)
	for i, take := range c.Takes {
		if table, ok := c.tableBefore[take.Number]; ok {
			c.Takes[i].Table = table
			c.rename(table, take)
		}
	}
	return append(h.games, c.History)
}

// chronicle writes a History while a game is played again.
type chronicle struct {
	History
	final       *replay
	certain     map[cardSet]bool
	tableBefore map[int]int    // by the take's number
	places      []*solver.Card // nil where one is vacant
	level       solver.Reveal
	scores      []int
}

func (c *chronicle) note(r *replay, m *move) {
	player := slices.Index(c.Players, m.Player)
	switch m.Kind {
	case Resumed:
		c.Resumes = append(c.Resumes, m.at)
	case Dealt:
		if r.added {
			c.Added = append(c.Added, Addition{m.at, c.fullTable()})
		}
	case Taken:
		if !m.ByHand && len(c.Tables) > 0 {
			c.tableBefore[m.Take] = len(c.Tables) - 1
		}
	case Hinted:
		if m.Reveal > c.level {
			c.Hints = append(c.Hints, Hint{m.at, m.Reveal})
		}
	case Charged:
		if !r.pickedUp(m.Call) {
			c.Charges = append(c.Charges, Charge{m.at, player, -1, false})
		}
	case Called:
		c.Calls = append(c.Calls, Call{m.at, player, r.pickedUp(m.Call)})
	case Adjusted:
		c.Charges = append(c.Charges, Charge{m.at, player, m.Points, true})
	}
	c.level = solver.RevealNone
	if r.hint != nil {
		c.level = *r.hint
	}
	c.noteTable(r.table, m.at)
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
	set := setOf(table)
	var before cardSet
	for i, card := range c.places {
		if card != nil {
			before[card.Index()] = true
			if !set[card.Index()] {
				c.places[i] = nil
			}
		}
	}
	if set == before {
		return
	}
	for _, card := range table {
		if before[card.Index()] {
			continue
		}
		if vacant := slices.Index(c.places, nil); vacant >= 0 {
			c.places[vacant] = &card
		} else {
			c.places = append(c.places, &card)
		}
	}
	layout := Layout{At: at, Certain: c.certain[set]}
	for _, card := range c.places {
		if card != nil {
			layout.Cards = append(layout.Cards, *card)
		}
	}
	c.Tables = append(c.Tables, layout)
}

// noteScores counts each take so far by what finally became of it, so that a discard never seems to cost a point.
func (c *chronicle) noteScores(r *replay, at time.Duration) {
	if scores := r.scores(c.final); !slices.Equal(scores, c.scores) {
		c.scores, c.Timeline = scores, append(c.Timeline, Scores{at, scores})
	}
}

// rename gives the corrected cards of a take their right names on the tables that they lay on before it.
func (c *chronicle) rename(last int, take Take) {
	right := take.Cards[:]
	for i, read := range take.onTableAs {
		if slices.Contains(right, read) {
			continue
		}
		for _, table := range slices.Backward(c.Tables[:last+1]) {
			place := slices.Index(table.Cards, read)
			if place < 0 || slices.Contains(table.Cards, right[i]) {
				break
			}
			table.Cards[place] = right[i]
		}
	}
}
