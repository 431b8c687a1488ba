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
	sparseSpan, sparsePeriod = 20 * time.Second, time.Second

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
	at time.Duration
}

func (a *album) see(frame raster.Image, at time.Duration) {
	if n := len(a.recent); n > 0 && at-a.recent[n-1].at < densePeriod {
		return
	}
	kept := a.recent[:0]
	for _, s := range a.recent {
		crowded := len(kept) > 0 && s.at-kept[len(kept)-1].at < sparsePeriod
		if age := at - s.at; age > sparseSpan || age > denseSpan && crowded {
			a.spare = append(a.spare, s.Image)
		} else {
			kept = append(kept, s)
		}
	}
	newest := still{at: at}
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

// keep makes a take's pictures of the last frame up to before, and of the one nearest to hand.
func (a *album) keep(take int, before, hand time.Duration) {
	if len(a.recent) == 0 || before >= a.recent[len(a.recent)-1].at && hand == before { // the take was not seen
		return
	}
	after := slices.IndexFunc(a.recent, func(s still) bool { return s.at > before })
	if after < 0 {
		after = len(a.recent)
	}
	nearest := slices.MinFunc(a.recent, func(s, t still) int { return cmp.Compare((s.at - hand).Abs(), (t.at - hand).Abs()) })
	a.put(take, Pictures{encode(a.recent[max(0, after-1)].Image), encode(nearest.Image)})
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
