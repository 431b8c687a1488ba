package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// edit makes a player's move, and all that follows from it.
func (m *Match) edit(e game.Event) ([]game.Event, error) {
	if err := m.try(e); err != nil {
		return nil, err
	}
	m.follow()
	m.refreshState()
	return m.flush(), nil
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
func (m *Match) counting(number int) (game.Take, error) {
	switch take, ok := m.standing.Take(number); {
	case !ok:
		return take, fmt.Errorf("there is no take %d", number)
	case take.Struck:
		return take, fmt.Errorf("take %d is struck out", number)
	default:
		return take, nil
	}
}

// AssignSeat gives a player a take, and with it every other from that take's seat.
func (m *Match) AssignSeat(take, player int) ([]game.Event, error) {
	t, errTake := m.counting(take)
	name, errPlayer := m.name(player, false)
	if err := cmp.Or(errTake, errPlayer); err != nil {
		return nil, err
	}
	if t.Bearing == nil || take < m.standing.Seating.Since {
		return nil, fmt.Errorf("take %d was not seen to come from any of the present seats", take)
	}
	return m.edit(game.Event{Kind: game.Assigned, Take: take, Player: name, WholeSeat: true, Text: fmt.Sprintf("the takes from the seat of take %d go to %s", take, name)})
}

// Assign says whose a take was, or that it was game.Nobody's. No take that has a player changes with it.
func (m *Match) Assign(take, player int) ([]game.Event, error) {
	_, errTake := m.counting(take)
	name, errPlayer := m.name(player, true)
	if err := cmp.Or(errTake, errPlayer); err != nil {
		return nil, err
	}
	text := fmt.Sprintf("take %d goes to %s", take, name)
	if player == game.Nobody {
		text = fmt.Sprintf("take %d is nobody's", take)
	}
	return m.edit(game.Event{Kind: game.Assigned, Take: take, Player: name, Text: text})
}

// Amend says what the cards of a take really were, which also settles its verdict.
func (m *Match) Amend(take int, faces [3]solver.Card) ([]game.Event, error) {
	t, err := m.counting(take)
	if err := cmp.Or(err, m.checkDeck(faces[:]...), m.checkClash(faces, take)); err != nil {
		return nil, err
	}
	cards := slices.Clone(t.Readings)
	for i, card := range cards {
		cards[i] = fix.Card(card.ID, faces[i], card.Corners)
	}
	e := m.judged(game.Amended, cards, false)
	e.Take, e.Text = take, fmt.Sprintf("take %d is corrected: %s", take, e.Text)
	if err := m.ledger.Check(e); err != nil {
		return nil, err
	}
	// A card that left beside the take is no misreading, and stays out of the deck even if this is undone.
	for _, card := range m.decoded.Cards {
		if card.Where != decode.OnTable && m.isOnTable(card.Face) && slices.Contains(faces[:], card.Face) {
			m.play(m.about(game.Removed, "left the table", []vision.Card{m.reading(card)}))
		}
	}
	return m.edit(e)
}

// Settle says whether a take whose verdict is "cannot tell" was a set. Its cards become the likeliest that fit.
func (m *Match) Settle(take int, isSet bool) ([]game.Event, error) {
	t, err := m.counting(take)
	if err != nil {
		return nil, err
	} else if t.Verdict != solver.CannotTell {
		return nil, fmt.Errorf("take %d has its verdict: to change that, correct a card", take)
	}
	return m.Amend(take, likeliest(t.Readings, isSet, m.standing.Deck))
}

// likeliest returns three cards that are a set, or are none, and differ from their readings in at most the least sure one.
func likeliest(cards []vision.Card, isSet bool, deck game.Deck) [3]solver.Card {
	faces := [3]solver.Card(game.Faces(cards))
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
func (m *Match) Strike(take int) ([]game.Event, error) {
	if _, err := m.counting(take); err != nil {
		return nil, err
	}
	return m.edit(game.Event{Kind: game.Struck, Take: take, Text: fmt.Sprintf("take %d is struck out", take)})
}

// Restore lets a take that was struck out count again.
func (m *Match) Restore(take int) ([]game.Event, error) {
	if t, ok := m.standing.Take(take); !ok || !t.Struck {
		return nil, fmt.Errorf("take %d is not struck out", take)
	}
	return m.edit(game.Event{Kind: game.Restored, Take: take, Text: fmt.Sprintf("take %d counts again", take)})
}

// AddTake adds a take that was missed. With game.Nobody, it asks whose it was.
func (m *Match) AddTake(faces [3]solver.Card, player int) ([]game.Event, error) {
	name, err := m.name(player, true)
	if err := cmp.Or(err, m.checkDeck(faces[:]...), m.checkClash(faces, m.ledger.NextTake())); err != nil {
		return nil, err
	}
	e := m.judged(game.Taken, named(faces[:]...), false)
	e.Take, e.Player, e.ByHand = m.ledger.NextTake(), name, true
	e.Text = fmt.Sprintf("take %d is added: %s", e.Take, e.Text)
	return m.edit(e)
}

// checkClash refuses to give a take a card that another has won. One that went back may have been won since.
func (m *Match) checkClash(faces [3]solver.Card, number int) error {
	own, _ := m.standing.Take(number)
	for _, other := range m.standing.Takes {
		if other.Number == number || other.Outcome != game.Won || own.Outcome == game.Returned && other.Number > number {
			continue
		}
		for _, face := range faces {
			if slices.Contains(other.Cards[:], face) && (own.Number == 0 || !slices.Contains(own.Cards[:], face)) {
				return fmt.Errorf("take %d has %s, and %w: if that one is misread, correct it first", other.Number, m.edition().Name(face), game.ErrCardTwice)
			}
		}
	}
	return nil
}

func (m *Match) checkDeck(faces ...solver.Card) error {
	for _, face := range faces {
		if deck := m.standing.Deck; !deck.Has(face) {
			return fmt.Errorf("%s %w, which is the %v one", m.edition().Name(face), game.ErrNotInDeck, deck)
		}
	}
	return nil
}

// Charge costs a player 1 for a call that was not picked up.
func (m *Match) Charge(player int) ([]game.Event, error) {
	name, err := m.name(player, false)
	if err != nil {
		return nil, err
	}
	return m.edit(game.Event{Kind: game.Charged, Player: name, Text: chargeText(name)})
}

// Adjust adds points to a player's score, or takes them off.
func (m *Match) Adjust(player, points int) ([]game.Event, error) {
	name, err := m.name(player, false)
	if err != nil {
		return nil, err
	}
	if points == 0 || points > game.MaxPoints || points < -game.MaxPoints {
		return nil, fmt.Errorf("a score is adjusted by 1 to %d points, up or down", game.MaxPoints)
	}
	return m.edit(game.Event{Kind: game.Adjusted, Player: name, Points: points, Text: fmt.Sprintf("%s's score is adjusted by %+d", name, points)})
}

// Seat says where each player sits from now on. An empty side is learned anew.
func (m *Match) Seat(seats []game.Side) ([]game.Event, error) { return m.edit(m.seating(seats)) }

func (m *Match) seating(seats []game.Side) game.Event {
	var words []string
	for player, seat := range seats[:min(len(seats), len(m.standing.Players))] {
		words = append(words, m.standing.Players[player]+" "+string(cmp.Or(seat, "unknown")))
	}
	return game.Event{Kind: game.Seated, Seats: slices.Clone(seats), Text: "seats: " + cmp.Or(strings.Join(words, ", "), "unknown")}
}

// Stop ends the game.
func (m *Match) Stop() ([]game.Event, error) {
	if m.standing.Stopped {
		return nil, errors.New("the game has been ended")
	}
	return m.edit(game.Event{Kind: game.Stopped, Text: "the players ended the game"})
}

// Undo takes back the players' last edit that still stands, also from before a restart.
func (m *Match) Undo() ([]game.Event, error) {
	return m.edit(game.Event{Kind: game.Reverted, Text: "undone: " + m.standing.Undo})
}
