package game

import (
	"fmt"
	"slices"
)

// Charge costs a player 1 for a call that was not picked up.
func (g *Game) Charge(player int) error { return g.Adjust(player, -1) }

// Adjust adds points to a player's score, or takes them off.
func (g *Game) Adjust(player, points int) error {
	if err := g.checkPlayer(player); err != nil {
		return err
	}
	g.adjusted[player] += points
	return nil
}

// Penalties returns how many the solo player has left: one for each three cards
// added, less one for each set taken once the deck was empty.
func (g *Game) Penalties() int { return g.penalties }

// Scores returns each player's sets, less wrong calls, charges and penalties, with any adjustments.
func (g *Game) Scores() []int {
	scores := make([]int, len(g.players))
	for player := range scores {
		scores[player] = g.adjusted[player] - g.penalties
	}
	for _, take := range g.takes {
		if take.Player != Nobody {
			scores[take.Player] += take.Points()
		}
	}
	return scores
}

// Winners returns the players with the highest score once the game is over.
// The solo player wins if no penalty is left.
func (g *Game) Winners() []int {
	if !g.Over() || g.penalties > 0 {
		return nil
	}
	var winners []int
	scores := g.Scores()
	for player, score := range scores {
		if score == slices.Max(scores) {
			winners = append(winners, player)
		}
	}
	return winners
}

func (g *Game) checkPlayer(player int) error {
	if player < 0 || player >= len(g.players) {
		return fmt.Errorf("there is no player with the index %d", player)
	}
	return nil
}
