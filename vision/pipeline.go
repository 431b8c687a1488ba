package vision

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
)

// Long sides, in pixels.
const (
	firstDecode = 960  // gives each of 12 cards in a photo more detail than the classifier takes
	firstSearch = 900  // at most; searching costs by the pixel, and most cards show at half of this
	farSearch   = 1400 // at most, for the sake of the far end of the table
	lastSearch  = 2600 // at most; it finds cards down to about a hundredth of the picture wide
	lastDecode  = 3600 // the least that the largest decoding has, which bounds memory
)

// Detail, in pixels a millimetre of card.
const (
	searchDetail  = 0.55 // below this the symbols of a card run together, and the search misses some
	farDetail     = 0.35 // at least, wherever in the picture the table may reach, and in the direction that a low camera shortens
	recheckDetail = 1.0  // a table in doubt is searched until it has this
	readDetail    = 0.9  // below this a card that is not evident is read again, where the file has more
	fullDetail    = 2.0  // above this a doubtful card gains nothing
)

// job is the reading of one picture.
type job struct {
	*Reader
	picture *picture
	trace   *tracer // nil unless tracing

	candidates []find.Candidate
	sightings  []*sighting // places that the classifier has read, cards or not
	gaps       []*gap      // places beside cards that were tried
	busy       bool        // the search was given up
	plane      *plane      // nil until there is a sure card
}

// run is the pipeline. It searches a small copy first, and larger ones only while that leaves something to gain.
func (j *job) run() (Table, error) {
	j.plane = fitPlane(j.sightings)
	for level, search := j.picture.levelWithin(firstSearch), find.Search; ; search = find.SearchFiner {
		candidates := j.find(search, level)
		j.tryCandidates(candidates)
		j.tryGaps()
		if j.searchedEnough(level) {
			break
		}
		if j.busy = len(candidates) >= find.Most; j.busy {
			break // a larger copy would only have more
		}
		side := 2*j.picture.longSide(level) + 2
		if _, err := j.decode(side - 4); err != nil {
			return Table{}, err
		}
		if level = j.picture.levelWithin(side); j.picture.longSide(level) < side*3/4 {
			break // there are no more pixels
		}
	}
	if err := j.lookCloser(); err != nil {
		return Table{}, err
	}
	return j.reconcile(), nil
}

func (j *job) decode(longSide int) (bool, error) {
	defer j.trace.time(stageDecode)()
	return j.picture.enlarge(longSide)
}

func (j *job) find(search func(*straighten.Pyramid, int) []find.Candidate, level int) []find.Candidate {
	defer j.trace.time(stageFind)()
	found := search(j.picture.Pyramid, level)
	j.candidates = append(j.candidates, found...)
	return found
}

func (j *job) searchedEnough(level int) bool {
	side := j.picture.longSide(level)
	if 2*side > lastSearch {
		return true
	}
	cards := j.places()
	if !slices.ContainsFunc(cards, (*sighting).solid) {
		return false
	}
	needed := searchDetail
	if slices.ContainsFunc(cards, (*sighting).unclear) {
		needed = recheckDetail
	}
	// A card apart from the rest may be smaller than any that was found. That is worth one step, from a coarse level.
	far := 2*side <= farSearch && j.plane.farDetail(j.picture.To(level), j.picture.size) < farDetail
	return j.leastDetail(cards, level) >= needed && !far
}

func (j *job) leastDetail(cards []*sighting, level int) float64 {
	least := math.Inf(1)
	for _, s := range cards {
		least = min(least, j.picture.Detail(s.corners, level))
	}
	return least
}

// lookCloser reads small and unclear cards again, from more pixels where the file has them.
func (j *job) lookCloser() error {
	var again []*sighting
	zoom := 1.0
	for _, s := range j.places() {
		if detail := j.picture.Detail(s.corners, 0); s.unclear() {
			again, zoom = append(again, s), max(zoom, fullDetail/detail)
		} else if !s.evident() && detail < readDetail {
			again, zoom = append(again, s), max(zoom, readDetail/detail)
		}
	}
	sharper, err := j.decode(min(lastDecode, int(zoom*float64(j.picture.longSide(0)))))
	if err != nil {
		return err
	}
	for _, s := range again {
		if sharper {
			s.looks = nil
			j.look(s, firstLooks)
		}
		if s.unclear() {
			j.look(s, allLooks)
		}
	}
	return nil
}
