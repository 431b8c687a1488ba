package match

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/game"
)

const (
	// reopenProb is the probability below which a take that went to a player unasked is asked about again.
	reopenProb = 0.25
	// clusteredTakes is how many of the latest takes say where the players sit, beside those that were answered.
	clusteredTakes = 60
)

func bearingOf(t decode.Take) *game.Bearing {
	if peak, clear := t.Arms.Peak(); clear {
		return &peak
	}
	return nil
}

// playerProbs returns each player's probability for the takes since the players took their seats whose arms
// are known, by the takes' numbers. A take that is about to be told may be named too.
func (m *Match) playerProbs(next ...int) map[int][]float64 {
	s := m.standing
	var claims []decode.Claim
	var numbers []int
	takes := s.Takes
	for _, number := range next {
		takes = append(slices.Clip(takes), game.Take{Number: number})
	}
	for i, take := range takes {
		var claim decode.Claim
		for _, answer := range s.Seating.Answers {
			if answer.Take == take.Number {
				claim.Answers = append(claim.Answers, answer.Player)
			}
		}
		arms, seen := m.arms[take.Number]
		if decoded, inWindow := m.takes[take.Number]; inWindow && (m.now-decoded.At < hindsight/2 || !seen) { // later, the window may have lost some of its hands
			arms, seen = decoded.Arms, true
			m.arms[take.Number] = decoded.Arms
		}
		switch {
		case take.Struck, take.Number < s.Seating.Since, i < len(takes)-clusteredTakes && claim.Answers == nil:
			delete(m.arms, take.Number)
			continue
		case seen:
			claim.Arms = arms
		case take.Bearing != nil:
			claim.Arms = decode.From(*take.Bearing)
		default:
			continue
		}
		claims, numbers = append(claims, claim), append(numbers, take.Number)
	}
	probs := map[int][]float64{}
	for i, p := range decode.Players(claims, s.Seating.Given) {
		probs[numbers[i]] = p
	}
	return probs
}

func likeliestPlayer(probs []float64) int {
	return slices.IndexFunc(probs, func(p float64) bool { return p >= tellProb })
}

// tellPlayers gives takes to the players that later arms and answers point to, and reopens those whose grounds are gone.
func (m *Match) tellPlayers() {
	s := m.standing
	if len(s.Players) < 2 || len(s.Takes) == 0 {
		return
	}
	probs := m.playerProbs()
	for _, take := range s.Takes {
		p, judged := probs[take.Number]
		if !judged || take.Answered || take.Presumed != game.Nobody && take.Number <= s.Seating.FrozenUpTo {
			continue
		}
		e := game.Event{Kind: game.Assigned, Take: take.Number, Automatic: true}
		switch player := likeliestPlayer(p); {
		case player != game.Nobody && player != take.Presumed:
			e.Player, e.Text = s.Players[player], fmt.Sprintf("take %d goes to %s, whose arm took it", take.Number, s.Players[player])
		case take.Presumed != game.Nobody && p[take.Presumed] < reopenProb:
			e.Text = fmt.Sprintf("take %d is open again", take.Number)
		default:
			continue
		}
		if decoded, inWindow := m.takes[take.Number]; inWindow {
			e.Bearing = bearingOf(decoded)
		}
		m.play(e)
	}
}
