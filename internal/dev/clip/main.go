// Command clip renders two takes of a game to standard output, as Motion JPEG at 30 frames a second.
// "make picture" has setcv watch it, and makes the README's animation of what setcv shows.
package main

import (
	"log"
	"math"
	"os"
	"slices"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

const (
	// repeats is how many frames each picture lasts, which gives 10 pictures a second.
	repeats = 3
	// armLength is how far from the table's middle a hand rests, in millimetres. It is out of the picture there.
	armLength = 260
)

// player is an arm: the seed of its looks, and the direction of its owner in radians clockwise from the right.
type player struct {
	seed uint64
	seat float64
}

func main() {
	deck := render.Shuffled(1)
	for seed := uint64(2); len(solver.Sets(deck[:solver.FullTable])) < 4; seed++ {
		deck = render.Shuffled(seed)
	}
	scene := render.Table(1, deck[:solver.FullTable], 960, 540)
	scene.Surface = render.Plain(render.Color{0.1, 0.25, 0.18}) // a cloth, whose animation is far smaller than wood's
	scene.View.Tilt = 0.35
	scene.Fit(0.1)
	deck = deck[solver.FullTable:]
	show(scene, 12)
	for _, p := range []player{{4, math.Pi / 2}, {7, -math.Pi / 2}} {
		var faces []solver.Card
		for _, card := range scene.Cards {
			faces = append(faces, card.Face)
		}
		var places []render.Placed
		for _, i := range solver.Sets(faces)[0] {
			places = append(places, scene.Cards[i])
		}
		p.visit(&scene, places, func(card render.Placed) {
			scene.Cards = slices.DeleteFunc(scene.Cards, func(other render.Placed) bool { return other == card })
		})
		show(scene, 22)
		p.visit(&scene, places, func(card render.Placed) {
			card.Face, deck = deck[0], deck[1:]
			scene.Cards = append(scene.Cards, card)
		})
		show(scene, 10)
	}
}

// visit moves a hand to each place in turn, acts there, and withdraws it.
func (p player) visit(scene *render.Scene, places []render.Placed, act func(render.Placed)) {
	rest := geom.Pose(geom.Pt(0, 0), p.seat).At(geom.Pt(armLength, 0))
	from := rest
	for _, place := range places {
		to := geom.Pose(place.At, p.seat).At(geom.Pt(-40, 0)) // the fingers lie across the card
		p.move(*scene, from, to)
		act(place)
		from = to
	}
	p.move(*scene, from, rest)
}

func (p player) move(scene render.Scene, from, to geom.Point) {
	const steps = 4
	for i := range steps {
		eased := (1 - math.Cos(math.Pi*float64(i+1)/steps)) / 2
		scene.Covers = []render.Thing{render.Hand(p.seed, from.Add(to.Sub(from).Mul(eased)), p.seat)}
		show(scene, 1)
	}
}

// show writes the scene for some tenths of a second.
func show(scene render.Scene, tenths int) {
	picture, _ := scene.Draw()
	if _, err := os.Stdout.Write(slices.Repeat(render.JPEG(picture, 95), tenths*repeats)); err != nil {
		log.Fatal(err)
	}
}
