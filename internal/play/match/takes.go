package match

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// tellTakes tells the decoded takes that are new, and revises those that were told otherwise.
func (m *Match) tellTakes() {
	maps.DeleteFunc(m.takes, func(number int, _ decode.Take) bool {
		// A take by hand may have been undone. One that was struck out is over with once its cards are back.
		take, stands := m.standing.Take(number)
		return !stands || take.Struck && !take.Vouched && m.isOnTable(take.Cards[0]) && m.isOnTable(take.Cards[1]) && m.isOnTable(take.Cards[2])
	})
	fresh, matched := slices.Clone(m.decoded.Takes), map[int]bool{}
	numbers := slices.Sorted(maps.Keys(m.takes))
	for _, isSame := range []func(t decode.Take, number int) bool{
		func(t decode.Take, number int) bool { return t.Resembles(m.takes[number]) == 3 },
		func(t decode.Take, number int) bool { return t.Resembles(m.takes[number]) == 2 },
		func(t decode.Take, number int) bool { // a set is won once, whenever that was
			told, _ := m.standing.Take(number)
			return told.Outcome == game.Won && !told.Struck && sameFaces(told.Cards, t.Faces())
		},
	} {
		for _, number := range numbers {
			i := slices.IndexFunc(fresh, func(t decode.Take) bool { return isSame(t, number) })
			if i >= 0 && !matched[number] {
				m.revise(number, fresh[i])
				fresh, matched[number] = slices.Delete(fresh, i, i+1), true
			}
		}
	}
	for _, number := range numbers {
		take, _ := m.standing.Take(number)
		if !matched[number] && m.isRevisable(m.takes[number]) && !take.Struck && !take.Vouched && !take.Answered && m.decoded.TakeProb(m.takes[number]) < retractProb {
			m.play(game.Event{Kind: game.Struck, Take: number, Automatic: true, Text: fmt.Sprintf("take %d did not happen after all", number)})
		}
	}
	for _, t := range fresh {
		m.tellTake(t)
	}
}

// tellTake tells a new take once it is likely enough. One that stays in doubt becomes a question.
func (m *Match) tellTake(t decode.Take) {
	s, faces := m.standing, t.Faces()
	if i := slices.IndexFunc(s.Takes, func(told game.Take) bool {
		_, linked := m.takes[told.Number]
		return told.ByHand && !linked && told.Outcome == game.Won && game.Shared(told.Cards, faces) >= 2 // one may be misread
	}); i >= 0 {
		m.takes[s.Takes[i].Number] = t
		return
	}
	tidyingUp := (s.End != nil || m.told.playedOut) && len(s.Players) > 0 && !solver.IsSet(faces[0], faces[1], faces[2])
	inGame := slices.ContainsFunc(faces[:], func(face solver.Card) bool { return m.isOnTable(face) || slices.Contains(s.Loose, face) })
	if s.Stopped || tidyingUp || !inGame || !m.isRevisable(t) {
		return
	}
	// Cards that left unwatched may lie elsewhere by now, which shows once the table has been read.
	unread := !m.window.Frame.Settled && !slices.ContainsFunc(t.Cards[:], func(c decode.Card) bool { return c.Watched })
	likely := slices.ContainsFunc(faces[:], func(face solver.Card) bool { return m.decoded.WhereProb(face, decode.Taken) > 0.5 })
	if !likely || (t.Prob < tellProb || unread) && m.now-lastGone(t) < doubtPatience {
		m.told.waiting = true
		return
	}
	slices.SortStableFunc(t.Cards[:], func(a, b decode.Card) int { return m.reading(a).ID - m.reading(b).ID })
	m.tellBack(t)
	e := m.judgedTake(game.Taken, t)
	e.Take = m.ledger.NextTake()
	m.takes[e.Take], m.told.playedAt, m.told.takenAt = t, m.now, m.now
	e.Bearing = bearingOf(t)
	if e.Bearing != nil {
		e.Side = e.Bearing.Side()
	}
	if len(s.Players) == 1 {
		e.Player = s.Players[0]
	} else if player := likeliestPlayer(m.playerProbs(e.Take)[e.Take]); player != game.Nobody {
		e.Player, e.Automatic = s.Players[player], true
	}
	m.creditCaller(&e, t.Began)
	if e.Player != "" && len(s.Players) > 1 {
		e.Text = e.Player + ": " + e.Text
	}
	if len(s.Takes) == 0 && !m.told.dealtWhole {
		m.joinMidway()
	}
	m.play(e)
	m.album.keep(e.Take, t.Began)
}

// tellBack tells that the cards of a wrong call came back, if a take has picked them up again before they were read for sure.
func (m *Match) tellBack(t decode.Take) {
	var back []vision.Card
	for _, card := range t.Cards {
		if !m.isOnTable(card.Face) && slices.ContainsFunc(m.standing.Takes, func(call game.Take) bool {
			return call.Outcome == game.Held && slices.Contains(call.Cards[:], card.Face)
		}) {
			back = append(back, m.reading(card))
		}
	}
	if back != nil {
		m.play(m.about(game.Dealt, "dealt", back))
	}
}

// revise brings a take that was told into line with how it is decoded now, unless a player has vouched for it.
func (m *Match) revise(number int, t decode.Take) {
	told, _ := m.standing.Take(number)
	before := m.takes[number]
	for i := range t.Cards { // the cards keep their order
		if j := slices.IndexFunc(t.Cards[:], func(c decode.Card) bool { return c.Face == before.Cards[i].Face }); j >= 0 {
			t.Cards[i], t.Cards[j] = t.Cards[j], t.Cards[i]
		}
	}
	m.takes[number] = t
	if told.Vouched || t.Prob < tellProb || !m.isRevisable(t) {
		return
	}
	if told.Struck {
		m.play(game.Event{Kind: game.Restored, Take: number, Automatic: true, Text: fmt.Sprintf("take %d did happen after all", number)})
	}
	likelyFaces := !slices.ContainsFunc(t.Cards[:], func(c decode.Card) bool { return c.FaceProb < tellProb })
	if t.VerdictProb >= tellProb && (told.Verdict == solver.CannotTell || likelyFaces && !sameFaces(told.Cards, t.Faces())) {
		e := m.judgedTake(game.Amended, t)
		e.Take, e.Automatic, e.Text = number, true, fmt.Sprintf("take %d is revised: %s", number, e.Text)
		m.play(e)
	}
}

// isRevisable reports whether a take is decoded fairly: the window still holds what came before it, and the table has not been cleared since.
func (m *Match) isRevisable(t decode.Take) bool {
	recent := m.now-lastGone(t) < hindsight/2 || slices.ContainsFunc(t.Cards[:], func(c decode.Card) bool { return c.Stay.ID != 0 && !c.Stay.Ended })
	return recent && lastGone(t) >= m.told.clearedAt
}

func (m *Match) judgedTake(kind game.Kind, t decode.Take) game.Event {
	cards := []vision.Card{m.reading(t.Cards[0]), m.reading(t.Cards[1]), m.reading(t.Cards[2])}
	return m.judged(kind, cards, t.Prob < tellProb || t.VerdictProb < tellProb)
}

// judged returns an event with the verdict of `check` on three cards alone. Their doubts count only if it is unsettled.
func (m *Match) judged(kind game.Kind, cards []vision.Card, unsettled bool) game.Event {
	table := vision.Table{Edition: m.edition()}
	for i, card := range cards {
		if !unsettled {
			card = vision.Card{Face: card.Face}
		}
		card.ID = i + 1 // a card that left unseen has none
		table.Cards = append(table.Cards, card)
	}
	verdict, _ := table.Readings().Check([3]int{1, 2, 3}) // three cards with three ids are always a call
	if unsettled && verdict.Outcome != solver.CannotTell {
		verdict = solver.Verdict{Outcome: solver.CannotTell, Text: "cannot tell whether these were taken"}
	}
	e := m.about(kind, verdict.Text, cards)
	e.Verdict, e.Unsettled = &verdict, unsettled
	if verdict.Outcome != solver.Stands && len(verdict.Findings) > 0 {
		e.Text += " (" + game.Reason(verdict.Findings) + ")"
	}
	return e
}

func sameFaces(a, b [3]solver.Card) bool { return game.Shared(a, b) == len(a) }

func lastGone(t decode.Take) (at time.Duration) {
	for _, card := range t.Cards {
		if card.Stay.GoneLogOdds > 0 {
			at = max(at, card.Stay.Gone)
		}
	}
	return at
}

// named returns cards that are known by their names alone.
func named(faces ...solver.Card) (cards []vision.Card) {
	for _, face := range faces {
		cards = append(cards, fix.Card(0, face, vision.Quad{}))
	}
	return cards
}
