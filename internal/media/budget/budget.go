// Package budget keeps large pictures from being in memory at the same time,
// however many cores there are to read them.
package budget

import (
	"context"

	"golang.org/x/sync/semaphore"

	"github.com/setcv/setcv/internal/media/photo"
)

// maxPixels lets ten 12 MP photos be read at once, and a 120 MP one only alone.
const maxPixels = 128_000_000

// The memory is the process's, and so is the budget.
var pixels = semaphore.NewWeighted(maxPixels)

// With checks a picture's header, waits until there is room for its pixels, and calls work.
func With(ctx context.Context, encoded []byte, work func(*photo.Photo) error) error {
	picture, err := photo.Open(encoded)
	if err != nil {
		return err
	}
	share := min(int64(picture.Width)*int64(picture.Height), maxPixels)
	if err := pixels.Acquire(ctx, share); err != nil {
		return err
	}
	defer pixels.Release(share)
	defer picture.Close()
	return work(picture)
}
