// Package budget keeps large pictures from being in memory at the same time,
// however many cores there are to read them, and small ones from waiting for them.
package budget

import (
	"context"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"github.com/setcv/setcv/internal/media/photo"
)

const (
	// maxPixels is the whole budget. It lets ten 12 MP photos be read at once.
	maxPixels = 128_000_000
	// smallPixels is a little above the 24 MP of a phone's usual photo. Larger
	// pictures together never hold this last part of the budget.
	smallPixels = 26_000_000
	// usualBytes is the memory that a pixel of the budget stands for, 1.5 GB in all.
	// A picture whose decoder takes more, as the built-in ones do, counts for more pixels.
	usualBytes = 12
	// collectedPixels is the size from which a garbage collection follows each picture.
	// One takes about a millisecond, which would be too much for each frame of HD video.
	collectedPixels = 2_100_000
	// returnedPixels is the size from which the memory also goes back to the system. Blocks so
	// large seldom fit the holes that others left, and the heap would keep growing.
	returnedPixels = 8_000_000
)

// The memory is the process's, and so is the budget. A semaphore serves its
// waiters in order, so large pictures first wait for each other at one of their own.
var (
	all   = semaphore.NewWeighted(maxPixels)
	large = semaphore.NewWeighted(maxPixels - smallPixels)
)

// IsLarge reports whether a picture is larger than a phone's usual photo. Those never wait for a large one.
func IsLarge(picture *photo.Photo) bool { return pixelsOf(picture) > smallPixels }

// pixelsOf returns how many pixels a picture counts for.
func pixelsOf(picture *photo.Photo) int64 {
	return max(int64(picture.Width)*int64(picture.Height), picture.Memory()/usualBytes)
}

// With checks a picture's header, waits until there is room for its pixels, and calls work.
func With(ctx context.Context, encoded []byte, work func(*photo.Photo) error) error {
	picture, err := photo.Open(encoded)
	if err != nil {
		return err
	}
	share := min(pixelsOf(picture), maxPixels-smallPixels)
	if IsLarge(picture) {
		if err := large.Acquire(ctx, share); err != nil {
			return err
		}
		defer large.Release(share)
	}
	if err := all.Acquire(ctx, share); err != nil {
		return err
	}
	defer all.Release(share)
	defer Free(picture)
	return work(picture)
}

// Free drops what a picture has decoded, so that its memory serves again at
// once. Left to itself, the collector would first let the heap double.
func Free(picture *photo.Photo) {
	_ = picture.Close() // never fails
	switch pixels := picture.DecodedPixels(); {
	case pixels >= returnedPixels:
		debug.FreeOSMemory()
	case pixels >= collectedPixels:
		runtime.GC()
	}
}
