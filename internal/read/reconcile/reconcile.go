// Package reconcile turns a search's detections into the places of one table.
// It gives each place the probability that it holds a card in play, and each
// card the probabilities of its faces. One rule then names every doubt: what is
// not deck.Sure, one way or the other, is in doubt.
package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/solver"
)

// Reason is why a place is in doubt, or out of play.
type Reason int

// The reasons. Package vision has their words and advice.
const (
	None Reason = iota
	CutOff
	Covered
	Glare
	WashedOut
	TooSmall
	Unclear
	Duplicate

	OnPile
	Apart
	OtherSize
	OffTable
	FaceDown
)

// Layout is what a picture shows.
type Layout struct {
	Places    []Place
	Edition   solver.Edition
	Colorless bool
}

// Place is where a card lies, or may lie.
type Place struct {
	Corners geom.Quad
	// Faces holds the likeliest first, and others only if there is a doubt. It is empty if nothing can be read.
	Faces      []solver.Card
	Confidence float64
	Prob       deck.Prob
	Doubt      Reason        // about its face
	Aside      Reason        // None unless it is surely out of play
	MayBeAside bool          // if that is unclear
	Known      *detect.Known // if that is what lies here
}

// site is a Place while it is being weighed.
type site struct {
	Place
	read   *detect.Detection // nil unless its face can be named
	report inspect.Report
	holds  float64 // the probability that a card lies there, in play or not
	under  *site   // the card that it lies under, if that is all that tells of it
}

// reconciler has the search, and what it has made of it so far.
type reconciler struct {
	*detect.Search
	inspector *inspect.Inspector
	comparer  *compare.Comparer
	cards     []geom.Quad // the detections that are surely cards
	dealt     int         // how many can be named, not counting won piles
	sites     []*site     // those that can be named come first
}

// Search returns the layout that a finished search has found.
func Search(search *detect.Search, inspector *inspect.Inspector, comparer *compare.Comparer) Layout {
	r := reconciler{Search: search, inspector: inspector, comparer: comparer}
	layout := Layout{Colorless: r.Picture.Colorless()}
	r.survey(search.Places())
	r.sortIntoPlay()
	r.nameFaces(layout.Colorless)
	layout.Edition = r.edition()
	for _, s := range r.sites {
		layout.Places = append(layout.Places, s.Place)
	}
	return layout
}

// where returns the sites of which something holds.
func (r *reconciler) where(holds func(*site) bool) []*site {
	return slices.DeleteFunc(slices.Clone(r.sites), func(s *site) bool { return !holds(s) })
}
