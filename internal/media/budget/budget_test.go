package budget

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/media/photo"
	_ "github.com/setcv/setcv/vision/avif"
)

// claiming returns a PNG whose header states a number of megapixels.
func claiming(t *testing.T, megapixels uint64) []byte {
	t.Helper()
	file := phototest.PNG.Save(t, image.NewRGBA(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint64(file[16:], 10_000<<32|100*megapixels)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

// occupy starts to read some pictures that are alike, each for a minute, and returns how many have begun.
func occupy(t *testing.T, count int, file []byte) *atomic.Int64 {
	t.Helper()
	begun := new(atomic.Int64)
	for range count {
		go func() {
			if err := With(t.Context(), file, func(*photo.Photo) error {
				begun.Add(1)
				time.Sleep(time.Minute)
				return nil
			}); err != nil {
				t.Error(err)
			}
		}()
	}
	synctest.Wait()
	return begun
}

func TestASmallPictureNeverWaitsForLargeOnes(t *testing.T) {
	for megapixels, atOnce := range map[uint64]int64{200: 1, 60: 1, 48: 2, 27: 3} {
		synctest.Test(t, func(t *testing.T) {
			if begun := occupy(t, 5, claiming(t, megapixels)).Load(); begun != atOnce {
				t.Errorf("%d pictures of %d MP are read at once, want %d", begun, megapixels, atOnce)
			}
			if occupy(t, 1, claiming(t, 24)).Load() != 1 {
				t.Errorf("a photo waits behind pictures of %d MP", megapixels)
			}
			time.Sleep(time.Hour)
		})
	}
}

func TestAPictureWaitsForRoomUntilItIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		begun := occupy(t, 12, claiming(t, 12))
		if begun.Load() != 10 {
			t.Errorf("%d photos are read at once, want 10", begun.Load())
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := With(ctx, claiming(t, 200), nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		time.Sleep(time.Hour)
		if begun.Load() != 12 || occupy(t, 1, claiming(t, 200)).Load() != 1 {
			t.Error("some of the budget was not given back")
		}
		time.Sleep(time.Hour)
	})
}

func TestAPhotoThatIsCostlyToDecodeCountsForMore(t *testing.T) {
	file := phototest.AVIF(phototest.JPEG, "a.avif").Save(t, image.NewRGBA(image.Rect(0, 0, 64, 64)))
	binary.BigEndian.PutUint64(file[bytes.Index(file, []byte("ispe"))+8:], 4000<<32|3000)
	synctest.Test(t, func(t *testing.T) {
		if begun := occupy(t, 10, file).Load(); begun != 3 {
			t.Errorf("%d are read at once, want 3", begun)
		}
		time.Sleep(time.Hour)
	})
}
