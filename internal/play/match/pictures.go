package match

import (
	"bytes"
	"cmp"
	"image/jpeg"
	"maps"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/raster"
)

const (
	// pictureSide is the longest side of a picture in pixels, at which stripes can still be told from a tint.
	pictureSide = 640
	jpegQuality = 85

	// Every frame of the last denseSpan is kept, since a hand is quick, unless frames come faster than densePeriod.
	denseSpan, densePeriod = 2500 * time.Millisecond, 100 * time.Millisecond
	// Before that, one a sparsePeriod is kept for as long as a slow take may last.
	sparseSpan, sparsePeriod = 30 * time.Second, time.Second

	// keptTakes is how many of the latest takes have pictures. A game has about 30.
	keptTakes = 60
)

// Pictures shows a take, as JPEG. Either may be nil.
type Pictures struct {
	Before []byte // the table while the cards still lay there
	Hand   []byte // the hand on them
}

// Pictures returns those of a take of the present game. They are not in the log.
func (m *Match) Pictures(take int) Pictures { return m.album.takes[take] }

// SetPictures gives a resumed game the pictures of a take again.
func (m *Match) SetPictures(take int, p Pictures) { m.album.put(take, p) }

// album holds small copies of the latest frames, and pictures of the latest takes. Its memory has a bound.
type album struct {
	recent []still // oldest first
	spare  []raster.Image
	takes  map[int]Pictures
}

type still struct {
	raster.Image
	at    time.Duration
	clear bool // no hand is over the cards
}

func (a *album) see(frame raster.Image, at time.Duration, clear bool) {
	if n := len(a.recent); n > 0 && at-a.recent[n-1].at < densePeriod {
		return
	}
	kept := a.recent[:0]
	for i, s := range a.recent {
		lastClear := s.clear && i+1 < len(a.recent) && !a.recent[i+1].clear
		crowded := len(kept) > 0 && s.at-kept[len(kept)-1].at < sparsePeriod && !lastClear
		if age := at - s.at; age > sparseSpan || age > denseSpan && crowded {
			a.spare = append(a.spare, s.Image)
		} else {
			kept = append(kept, s)
		}
	}
	newest := still{at: at, clear: clear}
	if last := len(a.spare) - 1; last >= 0 {
		newest.Image, a.spare = a.spare[last], a.spare[:last]
	}
	if factor := (frame.LongSide() + pictureSide - 1) / pictureSide; factor > 1 && min(frame.Width, frame.Height) >= factor {
		raster.Shrink(&newest.Image, frame, factor)
	} else {
		newest.Reshape(frame.Size(), frame.Channels)
		copy(newest.Pix, frame.Pix)
	}
	a.recent = append(kept, newest)
}

// keep makes the pictures of a take: the table before it began, and the hand just after.
func (a *album) keep(take int, began time.Duration) {
	const gripTime, stale = 350 * time.Millisecond, 3 * time.Second
	after := slices.IndexFunc(a.recent, func(s still) bool { return s.at > began })
	if after <= 0 { // the take was not seen
		return
	}
	before := a.recent[after-1]
	for _, s := range a.recent[:after] {
		if s.clear && began-s.at < stale {
			before = s
		}
	}
	hand := began + gripTime
	nearest := slices.MinFunc(a.recent, func(s, t still) int { return cmp.Compare((s.at - hand).Abs(), (t.at - hand).Abs()) })
	a.put(take, Pictures{encode(before.Image), encode(nearest.Image)})
}

func (a *album) put(take int, p Pictures) {
	if a.takes == nil {
		a.takes = map[int]Pictures{}
	}
	a.takes[take] = p
	maps.DeleteFunc(a.takes, func(old int, _ Pictures) bool { return old <= take-keptTakes })
}

func encode(picture raster.Image) []byte {
	var encoded bytes.Buffer
	if jpeg.Encode(&encoded, picture.RGBA(), &jpeg.Options{Quality: jpegQuality}) != nil {
		return nil
	}
	return bytes.Clone(encoded.Bytes())
}
