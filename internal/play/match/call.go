package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/game"
)

const (
	// callLead is how long before a call its take may have begun, since the hand is often quicker than the button.
	callLead = time.Second
	// lateCalls is how many of the latest calls can still be matched with a take that is told late.
	lateCalls = 4
)

// Call is a player's claim to the table.
type Call struct {
	Player int
	// Until is the time of the source by which the player must begin to pick up.
	Until time.Duration

	number  int
	at      time.Duration
	charged bool
}

// Call gives a player the table, unless another has it.
func (m *Match) Call(player int) ([]game.Event, error) {
	name, err := m.name(player, false)
	switch open := m.openCall(); {
	case err != nil:
		return nil, err
	case m.standing.Rules.CallTime == 0:
		return nil, errors.New("this game is played without calls")
	case m.standing.Over:
		return nil, errors.New("the game is over")
	case open != nil:
		return nil, fmt.Errorf("%s called first", m.standing.Players[open.Player])
	}
	call := Call{Player: player, Until: m.now + m.standing.Rules.CallTime, number: m.ledger.NextCall(), at: m.now}
	m.calls = append(m.calls[max(0, len(m.calls)-lateCalls):], call)
	m.play(game.Event{Kind: game.Called, Player: name, Call: call.number, Text: name + ` calls "Set!"`})
	return m.flush(), nil
}

// openCall returns the call that has the table, or nil.
func (m *Match) openCall() *Call {
	if n := len(m.calls); n > 0 && !m.calls[n-1].charged && !m.standing.Over {
		return new(m.calls[n-1])
	}
	return nil
}

// creditCaller gives a take to the player whose call it picks up, if there is one. The hand came to its cards at a time.
func (m *Match) creditCaller(taken *game.Event, began time.Duration) {
	for i, call := range slices.Backward(m.calls) {
		if call.at-callLead <= began && began <= call.Until {
			taken.Call, taken.Player, taken.Automatic = call.number, m.standing.Players[call.Player], false
			m.calls = slices.Delete(m.calls, i, i+1)
			return
		}
	}
}

// chargeLateCaller charges for a call whose time is up, unless a card has been hidden or away since before that.
func (m *Match) chargeLateCaller() {
	const patience = 10 * time.Second // for a take that has begun
	call := m.openCall()
	if call == nil || m.now <= call.Until {
		return
	}
	begun := slices.ContainsFunc(m.decoded.Cards, func(c decode.Card) bool {
		stay := m.window.Stay(c.Stay.ID) // a hand's passing is not decoded, so c.Stay may not know of it
		return stay != nil && stay.Hidden && call.at-callLead <= stay.Seen && stay.Seen <= call.Until && m.isOnTable(c.Face)
	})
	if begun && m.now < call.Until+patience {
		return
	}
	m.calls[len(m.calls)-1].charged = true
	name := m.standing.Players[call.Player]
	m.play(game.Event{Kind: game.Charged, Player: name, Call: call.number, Automatic: true, Text: chargeText(name)})
}

func chargeText(name string) string { return "a call that was not picked up costs " + name + " 1" }
