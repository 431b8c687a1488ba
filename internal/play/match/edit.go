package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

// maxAdjustment is the most points that one adjustment gives or takes: more than a game has.
const maxAdjustment = 99

// edit makes a player's move, and all that follows from it.
func (m *Match) edit(e ledger.Event) ([]ledger.Event, error) {
	if err := m.try(e); err != nil {
		return nil, err
	}
	if m.corrections.dropUndone(m.ledger.Corrections()) || e.Kind == ledger.Corrected {
		m.observe()
	}
	m.reconcile()
	for _, credit := range m.ledger.Credits() {
		e := ledger.Event{Kind: ledger.Assigned, Take: credit.Take, Automatic: true, Text: fmt.Sprintf("take %d is open again", credit.Take)}
		if credit.Player != game.Nobody {
			e.Player = m.standing.Players[credit.Player]
			e.Text = fmt.Sprintf("take %d goes to %s, from whose side it was taken", e.Take, e.Player)
		}
		m.play(e)
	}
	return m.flush()
}

// name returns a player's name, or none for game.Nobody if that may be given.
func (m *Match) name(player int, orNobody bool) (string, error) {
	switch players := m.standing.Players; {
	case player == game.Nobody && orNobody:
		return "", nil
	case player < 0 || player >= len(players):
		return "", fmt.Errorf("there is no player %d", player+1)
	default:
		return players[player], nil
	}
}

// counting returns a take that is not struck out.
func (m *Match) counting(number int) (ledger.Take, error) {
	switch take, ok := m.standing.Take(number); {
	case !ok:
		return take, fmt.Errorf("there is no take %d", number)
	case take.Struck:
		return take, fmt.Errorf("take %d is struck out", number)
	default:
		return take, nil
	}
}

// Assign says whose a take was, or that it was game.Nobody's.
func (m *Match) Assign(take, player int) ([]ledger.Event, error) {
	_, errTake := m.counting(take)
	name, errPlayer := m.name(player, true)
	if err := cmp.Or(errTake, errPlayer); err != nil {
		return nil, err
	}
	text := fmt.Sprintf("take %d goes to %s", take, name)
	if player == game.Nobody {
		text = fmt.Sprintf("take %d is nobody's", take)
	}
	return m.edit(ledger.Event{Kind: ledger.Assigned, Take: take, Player: name, Text: text})
}

// Amend says what the cards of a take really were, which also settles its verdict.
func (m *Match) Amend(take int, faces [3]solver.Card) ([]ledger.Event, error) {
	if _, err := m.counting(take); err != nil {
		return nil, err
	}
	if err := m.checkDeck(faces[:]...); err != nil {
		return nil, err
	}
	cards := m.ledger.Readings(take)
	for i, card := range cards {
		cards[i] = fix.Card(card.ID, faces[i], card.Corners)
	}
	e := m.judged(ledger.Amended, cards)
	e.Take, e.Text = take, fmt.Sprintf("take %d is corrected: %s", take, e.Text)
	return m.edit(e)
}

// Settle says whether a take whose verdict is "cannot tell" was a set. Its cards become the likeliest that fit.
func (m *Match) Settle(take int, isSet bool) ([]ledger.Event, error) {
	if t, err := m.counting(take); err != nil {
		return nil, err
	} else if t.Verdict != solver.CannotTell {
		return nil, fmt.Errorf("take %d has its verdict: to change that, correct a card", take)
	}
	return m.Amend(take, likeliest(m.ledger.Readings(take), isSet, m.standing.Deck))
}

// likeliest returns three cards that are a set, or are none, and differ from their readings in at most the least sure one.
func likeliest(cards []vision.Card, isSet bool, deck game.Deck) [3]solver.Card {
	faces := [3]solver.Card(ledger.Faces(cards))
	if solver.IsSet(faces[0], faces[1], faces[2]) == isSet {
		return faces
	}
	third := func(i int) solver.Card { return solver.Third(faces[(i+1)%3], faces[(i+2)%3]) }
	trust := func(i int) float64 { // a doubt counts for more than any confidence, and an alternative that fits for more still
		switch card := cards[i]; {
		case isSet && slices.Contains(card.Alternatives, third(i)):
			return card.Confidence - 2
		case card.Doubtful():
			return card.Confidence - 1
		default:
			return card.Confidence
		}
	}
	i := slices.MinFunc([]int{0, 1, 2}, func(a, b int) int { return cmp.Compare(trust(a), trust(b)) })
	if isSet {
		faces[i] = third(i)
		return faces
	}
	others := slices.Concat(cards[i].Alternatives, deck.Cards())
	faces[i] = others[slices.IndexFunc(others, func(c solver.Card) bool { return deck.Has(c) && !slices.Contains(faces[:], c) })]
	return faces
}

// Strike says that a take does not count. Its cards stay out of play, unless they are back on the table.
func (m *Match) Strike(take int) ([]ledger.Event, error) {
	if _, err := m.counting(take); err != nil {
		return nil, err
	}
	return m.edit(ledger.Event{Kind: ledger.Struck, Take: take, Text: fmt.Sprintf("take %d is struck out", take)})
}

// Restore lets a take that was struck out count again.
func (m *Match) Restore(take int) ([]ledger.Event, error) {
	if t, ok := m.standing.Take(take); !ok || !t.Struck {
		return nil, fmt.Errorf("take %d is not struck out", take)
	}
	return m.edit(ledger.Event{Kind: ledger.Restored, Take: take, Text: fmt.Sprintf("take %d counts again", take)})
}

// AddTake adds a take that was missed. With game.Nobody, it asks whose it was.
func (m *Match) AddTake(faces [3]solver.Card, player int) ([]ledger.Event, error) {
	name, err := m.name(player, true)
	if err := cmp.Or(err, m.checkDeck(faces[:]...)); err != nil {
		return nil, err
	}
	for _, t := range m.standing.Takes {
		same := !slices.ContainsFunc(faces[:], func(c solver.Card) bool { return !slices.Contains(t.Cards[:], c) })
		if same && t.Outcome == game.Won {
			return nil, fmt.Errorf("those are the cards of take %d", t.Number)
		}
	}
	e := m.judged(ledger.Taken, named(faces[:]...))
	e.Take, e.Player, e.ByHand = m.ledger.NextTake(), name, true
	e.Text = fmt.Sprintf("take %d is added: %s", e.Take, e.Text)
	return m.edit(e)
}

func (m *Match) checkDeck(faces ...solver.Card) error {
	for _, face := range faces {
		if deck := m.standing.Deck; !deck.Has(face) {
			return fmt.Errorf("%s is not in the %v deck", m.edition().Name(face), deck)
		}
	}
	return nil
}

// Charge costs a player 1 for a call that was not picked up.
func (m *Match) Charge(player int) ([]ledger.Event, error) {
	name, err := m.name(player, false)
	if err != nil {
		return nil, err
	}
	return m.edit(ledger.Event{Kind: ledger.Charged, Player: name, Text: "a call that was not picked up costs " + name + " 1"})
}

// Adjust adds points to a player's score, or takes them off.
func (m *Match) Adjust(player, points int) ([]ledger.Event, error) {
	name, err := m.name(player, false)
	if err != nil {
		return nil, err
	}
	if points == 0 || points > maxAdjustment || points < -maxAdjustment {
		return nil, fmt.Errorf("a score is adjusted by 1 to %d points, up or down", maxAdjustment)
	}
	return m.edit(ledger.Event{Kind: ledger.Adjusted, Player: name, Points: points, Text: fmt.Sprintf("%s's score is adjusted by %+d", name, points)})
}

// Seat says where each player sits from now on. An empty side is learned anew.
func (m *Match) Seat(seats []ledger.Side) ([]ledger.Event, error) { return m.edit(m.seating(seats)) }

func (m *Match) seating(seats []ledger.Side) ledger.Event {
	var words []string
	for player, seat := range seats[:min(len(seats), len(m.standing.Players))] {
		words = append(words, m.standing.Players[player]+" "+string(cmp.Or(seat, "unknown")))
	}
	return ledger.Event{Kind: ledger.Seated, Seats: slices.Clone(seats), Text: "seats: " + cmp.Or(strings.Join(words, ", "), "unknown")}
}

// Stop ends the game.
func (m *Match) Stop() ([]ledger.Event, error) {
	if m.standing.Stopped {
		return nil, errors.New("the game has been ended")
	}
	return m.edit(ledger.Event{Kind: ledger.Stopped, Text: "the players ended the game"})
}

// Undo takes back the players' last edit that still stands, also from before a restart.
func (m *Match) Undo() ([]ledger.Event, error) { return m.edit(m.ledger.Undoing()) }
