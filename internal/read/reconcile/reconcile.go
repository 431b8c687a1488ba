// Package reconcile turns a search's detections into one table. It gives each place the probability
// that it holds a card in play, and each card the probabilities of its faces. Together they give
// the probability that the whole table is right. If that is too low, it names what is in doubt.
package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/survey"
	"github.com/setcv/setcv/solver"
)

const (
	// Certain is the probability that all of a table is right, from which it has no doubts.
	// Raising it makes fewer tables certain, and fewer of those wrong.
	Certain = 0.75
	// worthAFace is the probability of a well-framed card from which a place is listed as a card, and not as unreadable.
	worthAFace = 0.4
	// worthNaming is the probability that such a card's likeliest face needs. Below it the place is unreadable.
	worthNaming = 0.1
	// blackPaper is the levels of 255 below which paper shows too little for that.
	blackPaper = 7
)

// Layout is what a picture shows.
type Layout struct {
	Places     []*Place
	Confidence float64 // the probability that the cards in play are just those listed, with those faces
	Colorless  bool
}

// Place is where a card lies, or may lie.
type Place struct {
	*survey.Place
	// Faces holds the likeliest first, and others only if there is a doubt. It is empty if nothing can be read.
	Faces      []solver.Card
	Confidence float64      // the probability that there is a card, and that it has the first face
	Doubt      Reason       // about the face, or about there being a card
	State      layout.State // the likeliest, or InPlay if there is a doubt about that
	MayBeAside bool         // whether that doubt is between in play and out of it

	prob      [layout.States]float64 // by the place's own evidence
	belief    deck.Belief            // of its faces, given the other cards
	faceRight float64                // the probability of the first face, given that there is a card
}

// Table returns the layout that a finished search has found.
func Table(search *detect.Search, places *survey.Survey, placer *layout.Placer, comparer *compare.Comparer) Layout {
	l := Layout{Colorless: search.Picture.Colorless()}
	// To save time, faint signs of another card are not sought beside twelve or fifteen, where the prior would outweigh them.
	likely := l.weigh(places, placer).Likely()
	places.AddHidden(likely != solver.FullTable && likely != solver.FullTable+3)
	table := l.weigh(places, placer)
	for i, inPlay := range table.Marginals() {
		l.Places[i].decide(inPlay)
	}
	compareInks(search.Picture, l.cards(), comparer)
	l.assignFaces()
	l.nameDoubts(search.Picture, table)
	l.Places = slices.DeleteFunc(l.Places, func(p *Place) bool { return p.State == layout.Nothing })
	return l
}

// weigh takes over the places of a survey, and returns what their own evidence says.
func (l *Layout) weigh(places *survey.Survey, placer *layout.Placer) (table layout.Table) {
	l.Places = nil
	for _, place := range places.Places {
		p := &Place{Place: place, prob: placer.Weigh(place.Features)}
		p.trustCaller()
		inPlay := min(1-1e-9, p.prob[layout.InPlay]+p.prob[layout.Unframed]) // below 1, so that it can be put in doubt
		if p.Known != nil && p.Known.Named {
			inPlay = 1
		}
		l.Places, table = append(l.Places, p), append(table, inPlay)
	}
	return table
}

// trustCaller rules out that a known card is none, and that one which a player has named is out of play.
func (p *Place) trustCaller() {
	if p.Known == nil {
		return
	}
	p.prob[layout.InPlay] += p.prob[layout.Nothing] + p.prob[layout.Unframed]
	p.prob[layout.Nothing], p.prob[layout.Unframed] = 0, 0
	if p.Known.Named {
		p.prob = [layout.States]float64{layout.InPlay: 1}
	}
}

// decide takes the probability that a place has a card in play, given all others, and chooses its state.
// A place without a face is not in play so far: it becomes so only as a doubt.
func (p *Place) decide(inPlay float64) {
	aside := p.prob[layout.OnPile:]
	isCard := inPlay + (1-inPlay)*p.asideIfNotInPlay()
	if p.Known != nil || isCard*p.framed() >= worthAFace && p.legible() {
		p.Faces, p.Confidence = []solver.Card{p.Face()}, isCard
	}
	switch {
	case inPlay >= isCard/2 && p.Faces != nil:
		p.State = layout.InPlay
	case isCard-inPlay >= 0.5 || isCard >= 0.5 && p.Faces != nil:
		p.State = layout.OnPile + layout.State(slices.Index(aside, slices.Max(aside)))
		if p.State == layout.OnPile && p.Features.Raised < 0.5 { // a neat pile is likeliest, but none shows
			p.State = layout.Stray
		}
	}
}

// framed returns the probability that the classifier saw the card square on, given that there is one.
// The placer judges that of a card in play, and the classifier of one that is aside.
func (p *Place) framed() float64 {
	aside := p.aside()
	return (p.prob[layout.InPlay] + aside*p.Card) / (p.prob[layout.InPlay] + p.prob[layout.Unframed] + aside)
}

// legible reports whether the classifier made enough of the place for its likeliest face to be worth naming.
func (p *Place) legible() bool {
	return p.InView()*p.Probability(p.Face()) >= worthNaming && slices.Max(p.Paper[:]) >= blackPaper
}

// asideIfNotInPlay returns the probability that there is a card, given that none is in play here.
func (p *Place) asideIfNotInPlay() float64 { return p.aside() / (p.aside() + p.prob[layout.Nothing]) }

// aside returns the probability of a card that is out of play. It is above 0, so that it can be divided by.
func (p *Place) aside() float64 {
	aside := 1e-12
	for _, prob := range p.prob[layout.OnPile:] {
		aside += prob
	}
	return aside
}

// cards returns the places that are in play and have a face.
func (l *Layout) cards() []*Place {
	return slices.DeleteFunc(slices.Clone(l.Places), func(p *Place) bool { return p.State != layout.InPlay || p.Faces == nil })
}
