package decode

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/play/game"
)

const (
	// askewSpread is the standard deviation of how far the camera stands round the table, in degrees. That shifts all seats alike.
	askewSpread = 18.0
	// seatSpread is that of where each player then sits, about the side that was given.
	seatSpread = 14.0
	// takeSpread is that of one take about its player.
	takeSpread = 8.0
	// elbowRoom is how far apart two players sit at least.
	elbowRoom = 35.0
	// strayArm is the likelihood of an arm far from its player's seat, against 1 at the seat.
	strayArm = 0.002
	// stranger is the chance that an arm is of nobody whose seat is known or given.
	stranger = 0.03
	// rounds is how often seats and takes inform each other.
	rounds = 3
)

// Claim is the evidence on whose a take is.
type Claim struct {
	Arms Bearings
	// Answers holds the players who were said to have made it.
	Answers []int
}

// Players returns, for each claim, the probability that it is each player's. The rest is a stranger's.
// Seats has each player's seat as it was given, or nil.
//
// It is a mixture model, solved by belief propagation: a player's arms cluster round one direction, which
// the given seat and the answers put a name to. So each take says more of the others.
func Players(claims []Claim, seats []*game.Bearing) [][]float64 {
	// fits holds how well each claim fits a player who sits in each direction, with a mean of 1.
	fits := make([]Bearings, len(claims))
	// evidence holds what the answers and the votes say of where each player sits.
	evidence, known := slices.Repeat([]Bearings{flat}, len(seats)), make([]bool, len(seats))
	for player, seat := range seats {
		known[player] = seat != nil
	}
	// votes holds what each claim last said of where each player sits.
	probs, votes := make([][]float64, len(claims)), make([][]Bearings, len(claims))
	for i, claim := range claims {
		fits[i] = claim.Arms.convolved(bell)
		probs[i], votes[i] = make([]float64, len(seats)), slices.Repeat([]Bearings{flat}, len(seats))
		for _, player := range claim.Answers {
			evidence[player], known[player] = evidence[player].times(fits[i].plus(stranger)).normal(), true
		}
	}

	for range rounds {
		priors := seatPriors(seats, evidence, known)
		for i, claim := range claims {
			total := stranger
			for player := range seats {
				evidence[player] = evidence[player].over(votes[i][player]).normal()
				probs[i][player] = priors[player].times(evidence[player]).normal().times(fits[i]).mean()
				total += probs[i][player]
			}
			for player := range seats {
				if known[player] && len(claim.Answers) == 0 {
					votes[i][player] = fits[i].plus(total - probs[i][player])
				}
				evidence[player] = evidence[player].times(votes[i][player])
				if known[player] {
					probs[i][player] /= total
				} else {
					probs[i][player] = 0 // what is left over names nobody
				}
			}
		}
	}
	return probs
}

// seatPriors returns where each player may sit, by the given seat and by where the others sit.
func seatPriors(given []*game.Bearing, evidence []Bearings, known []bool) []Bearings {
	priors, sits := slices.Repeat([]Bearings{flat}, len(given)), make([]Bearings, len(given))
	for player, seat := range given {
		if seat != nil {
			askew := Around(0, askewSpread, 0)
			for other, otherSeat := range given {
				if other != player && otherSeat != nil {
					askew = askew.times(evidence[other].convolved(Around(-*otherSeat, seatSpread, 0)))
				}
			}
			priors[player] = askew.convolved(Around(*seat, seatSpread, 0))
		}
		sits[player] = priors[player].times(evidence[player])
	}
	for player := range given {
		if !known[player] {
			priors[player] = freeSeats(sits, known)
		}
	}
	return priors
}

// freeSeats returns where a player of whom nothing is known may sit, which is not in another's lap.
func freeSeats(seats []Bearings, known []bool) Bearings {
	free := flat
	for player, seat := range seats {
		if !known[player] {
			continue
		}
		seat = seat.normal()
		for i := range free {
			near := 0.0
			for j, likelihood := range seat {
				if bearingAt(i).Apart(bearingAt(j)) < elbowRoom {
					near += likelihood / float64(len(seat))
				}
			}
			free[i] *= 1 - near + strayArm
		}
	}
	return free.normal()
}

// convolved returns the distribution of the sum of two bearings, with a mean of 1.
func (b Bearings) convolved(other Bearings) (sum Bearings) {
	for i := range b {
		for j := range other {
			sum[(i+j)%len(b)] += b[i] * other[j]
		}
	}
	return sum.normal()
}

// flat favours no direction.
var flat = Around(0, math.Inf(1), 0)

// bell is how a player's takes spread about the seat. Now and then one is made with the other hand.
var bell = func() Bearings {
	const otherHand, otherSpread = 0.04, 35
	b := Around(0, takeSpread, strayArm)
	for i, likelihood := range Around(0, otherSpread, 0) {
		b[i] += otherHand * likelihood
	}
	return b
}()

// normal scales the likelihoods to a mean of 1.
func (b Bearings) normal() Bearings {
	mean := b.mean()
	for i := range b {
		b[i] /= mean
	}
	return b
}

func (b Bearings) plus(floor float64) Bearings {
	for i := range b {
		b[i] += floor
	}
	return b
}

func (b Bearings) over(other Bearings) Bearings {
	for i := range b {
		b[i] /= other[i]
	}
	return b
}

// From returns the evidence of an arm of which only the bearing is known.
func From(bearing game.Bearing) Bearings { return Around(bearing, armSpread/math.Sqrt(3), strayArm) }
