package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

// Reason is why a place is in doubt.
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
)

// worthDoubt is the probability below which a claim is always put in doubt, once its table is not certain.
const worthDoubt = 0.9

// nameDoubts works out the probability that the whole table is right. If that is below Certain, it puts the
// least likely claim in doubt. It goes on until the claims that are left would be certain, as they are once a player
// has settled the doubts.
func (l *Layout) nameDoubts(pixels *picture.Picture, table layout.Table) {
	inPlay := make([]bool, len(l.Places))
	for i, p := range l.Places {
		if inPlay[i] = p.State == layout.InPlay; !inPlay[i] && p.Faces != nil && p.faceRight < worthDoubt {
			p.doubtFace(pixels) // it is no part of the table, but a player may put it into play
		}
	}
	for round := 0; ; round++ {
		confidence, least, doubt := table.Prob(inPlay), 1.0, func() {}
		for i, prob := range table.Marginals() {
			p := l.Places[i]
			if !inPlay[i] {
				prob = 1 - prob
			}
			if prob < least && table[i] > 0 && table[i] < 1 {
				least, doubt = prob, func() { inPlay[i], table[i] = p.doubtState(pixels) }
			}
			if inPlay[i] && p.Faces != nil && p.Doubt == None {
				if confidence *= p.faceRight; p.faceRight < least {
					least, doubt = p.faceRight, func() { p.doubtFace(pixels) }
				}
			}
		}
		if round == 0 {
			l.Confidence = confidence
		}
		if confidence >= Certain && (round == 0 || least >= worthDoubt) || least == 1 {
			return
		}
		doubt()
	}
}

// doubtState lists a place as in play and in doubt. It returns what the other places are to assume of it from now on.
func (p *Place) doubtState(pixels *picture.Picture) (inPlay bool, prob float64) {
	if inPlay = p.State == layout.InPlay || p.Faces == nil; inPlay {
		prob = 1
	}
	p.State, p.MayBeAside = layout.InPlay, p.Faces != nil && p.asideIfNotInPlay() >= 0.5
	if !p.MayBeAside {
		p.doubtFace(pixels)
	}
	return inPlay, prob
}

// doubtFace names the cause of a doubt, and the other faces that a card may have.
func (p *Place) doubtFace(pixels *picture.Picture) {
	if p.Doubt = p.cause(pixels); p.Faces == nil {
		return
	}
	p.Faces = p.belief.Faces()
	if p.Doubt == Covered || p.Doubt == CutOff { // a symbol may not show
		for count := range solver.Three + 1 {
			face := p.Faces[0]
			if face.Count = count; !slices.Contains(p.Faces, face) {
				p.Faces = append(p.Faces, face)
			}
		}
	}
}

// cause names what most likely keeps a place from being read. It chooses only the words of a doubt, never whether there is one.
func (p *Place) cause(pixels *picture.Picture) Reason {
	const (
		wholeInFrame = 0.95 // the share of a card that lies in the picture
		tinyDetail   = 0.6  // pixels a millimetre
	)
	alone := p.Probability(p.Face())
	hidden := p.Faces == nil && (p.Card < 0.5 || p.Hidden > 0.5) || p.Faces != nil && p.InView() < alone
	switch {
	case p.Faces != nil && p.belief.Of(p.Face()) < alone*deck.Accepted && alone*p.InView() >= deck.Accepted:
		return Duplicate
	case pixels.Shown(p.Corners, straighten.HalfSymbols) < wholeInFrame, hidden && pixels.Shown(p.Corners, deck.HalfCard) < wholeInFrame:
		return CutOff
	case p.Glare > 0.5, p.Features.Glare > max(p.Features.Hand+p.Features.Object, 1-worthDoubt):
		return Glare
	case hidden:
		return Covered
	case slices.Min(p.Paper[:]) > clippedPaper:
		return WashedOut
	case pixels.Detail(p.Corners, 0) < tinyDetail:
		return TooSmall
	}
	return Unclear
}
