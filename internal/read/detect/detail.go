package detect

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/read/find"
)

// Long sides, in pixels.
const (
	firstDecode = 960  // gives each of 12 cards in a photo more detail than the classifier takes
	firstSearch = 900  // at most; searching costs by the pixel, and most cards show at half of this
	farSearch   = 1400 // at most, for the sake of the far end of the table
	fullSearch  = 1600 // at most, for all the pixels of a file; a card that does not show at half of more is too small to read
	lastSearch  = 2600 // at most; it finds cards down to about a hundredth of the picture wide
	lastDecode  = 3600 // the least that the largest decoding has, which bounds memory
)

// Detail, in pixels a millimetre of card.
const (
	searchDetail  = 0.55 // below this the symbols of a card run together, and the search misses some
	farDetail     = 0.35 // at least, wherever in the picture the table may reach, and in the direction that a low camera shortens
	recheckDetail = 1.0  // a table that may lack a card is searched until it has this
	readDetail    = 0.9  // below this a card that needed a second look is read again, where the file has more
	fullDetail    = 2.0  // above this a doubtful card gains nothing
)

// Pass is one search for contours. The first takes a small copy of the picture, and each later one twice the side.
type Pass struct {
	level int
	finer bool
}

// FirstPass decodes what the first pass needs.
func (s *Search) FirstPass() (*Pass, error) {
	if err := s.Picture.Enlarge(firstDecode); err != nil {
		return nil, err
	}
	return &Pass{level: s.Picture.LevelWithin(firstSearch)}, nil
}

// NextPass decodes what the pass after one needs. It returns nil if that one's candidates leave nothing to gain.
func (s *Search) NextPass(last Pass, candidates []find.Candidate) (*Pass, error) {
	// Where the finder gave up, a larger copy would only have more.
	if s.gaveUp = len(candidates) >= mostCandidates; s.gaveUp || s.searchedEnough(last.level) {
		return nil, nil
	}
	side := 2*s.Picture.LongSide(last.level) + 2
	if err := s.Picture.Enlarge(side - 4); err != nil {
		return nil, err
	}
	level := s.Picture.LevelWithin(side)
	if s.Picture.LongSide(level) < side*3/4 {
		return nil, nil // there are no more pixels
	}
	return &Pass{level, true}, nil
}

func (s *Search) searchedEnough(level int) bool {
	side := s.Picture.LongSide(level)
	if 2*side > lastSearch {
		return true
	}
	cards := s.likelyCards()
	if !slices.ContainsFunc(cards, (*Detection).Found) {
		return 2*side > fullSearch && float64(2*side+2) >= max(s.Picture.Size.X, s.Picture.Size.Y)
	}
	needed, least, known := searchDetail, math.Inf(1), false
	for _, d := range cards {
		if least, known = min(least, s.Picture.Detail(d.Corners, level)), known || d.Known != nil; !d.Found() {
			needed = recheckDetail
		}
	}
	// A deal that is one short is a reason to look harder, and a few cards may be something else. In video, that has been done.
	if !known && (len(cards)%3 == 2 || !s.Plane.Established()) && 2*side <= farSearch {
		needed = recheckDetail
	}
	// A card apart from the rest may be smaller than any that was found. That is worth one step, from a coarse level.
	// It is worth a dearer one if the far row may be missing.
	affordable := 2*side <= farSearch || 2*side <= fullSearch && !known && !s.dealt()
	far := affordable && s.Plane.FarDetail(s.Picture.To(level), s.Picture.Size) < farDetail
	return least >= needed && !far
}

// likelyCards returns the places that are more likely cards on the table than not, and that show enough to be read.
func (s *Search) likelyCards() []*Detection {
	const likely, mostlyHidden = 0.5, 0.8
	return slices.DeleteFunc(s.Places(), func(d *Detection) bool { return d.Card < likely || d.Hidden > mostlyHidden || !s.fitsTable(d) })
}

// Sharpen returns the small and the unclear cards, and decodes more pixels for them where the file has any.
func (s *Search) Sharpen() ([]*Detection, error) {
	var again []*Detection
	zoom := 1.0
	for _, d := range s.likelyCards() {
		if detail := s.Picture.Detail(d.Corners, 0); !d.Identified() {
			again, zoom = append(again, d), max(zoom, fullDetail/detail)
		} else if d.Known == nil && d.Confidence() < needsNoSecondLook && d.detail < readDetail {
			again, zoom = append(again, d), max(zoom, readDetail/detail)
		}
	}
	return again, s.Picture.Enlarge(min(lastDecode, int(zoom*float64(s.Picture.LongSide(0)))))
}
