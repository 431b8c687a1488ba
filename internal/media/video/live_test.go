package video

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/raster"
)

func TestALiveSourceGivesTheNewestFrameAndIsReopened(t *testing.T) {
	t.Parallel()
	camera := videotest.NewCamera(t, 30, plain(small, 0))
	live, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: camera.URL}, ignore)
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	var last time.Duration
	receive := func() uint8 {
		frame := <-live.Frames()
		defer frame.Release()
		if frame.Time < last {
			t.Errorf("time went back from %v to %v", last, frame.Time)
		}
		last = frame.Time
		return frame.Image.Pix[0]
	}

	time.Sleep(200 * time.Millisecond) // black frames that nobody receives
	camera.Show(t, plain(small, 255))
	for sent := camera.Sent.Load(); camera.Sent.Load() < sent+2; {
		time.Sleep(10 * time.Millisecond)
	}
	camera.Stalled.Store(true)
	videotest.Eventually(t, "the stall to be noticed", live.Lost)
	if receive() < 200 || len(live.Frames()) > 0 {
		t.Error("a stale frame was kept")
	}
	camera.Stalled.Store(false)
	videotest.Eventually(t, "the source after a stall", func() bool { return !live.Lost() })

	camera.HangUp()
	camera.Show(t, plain(small, 0))
	videotest.Eventually(t, "the source after it hung up", func() bool { return len(live.Frames()) > 0 && receive() < 50 })
}

// stillCamera gives one picture again and again, or the error that stands in for it.
type stillCamera struct{ damage error }

func (stillCamera) next() (time.Duration, error)     { time.Sleep(time.Millisecond); return untimed, nil }
func (stillCamera) close()                           {}
func (c stillCamera) picture() (raster.Image, error) { return raster.New(small, raster.BGR), c.damage }

func TestEachCameraIsTriedUntilOneGivesPictures(t *testing.T) {
	open := func(_ context.Context, s Source) (decoder, error) {
		switch s.Address {
		case "busy":
			return nil, errCameraBusy
		case "vast":
			return stillCamera{errFrameTooLarge}, nil
		}
		return stillCamera{}, nil
	}
	live, err := firstCamera(t.Context(), Source{Size: small}, []string{"busy", "vast", "good", "spare"}, 0, open, ignore)
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	if live.Source() != (Source{KindCamera, "good", small}) {
		t.Errorf("got %+v", live.Source())
	}
	_, err = firstCamera(t.Context(), Source{}, []string{"busy", "vast"}, 0, open, ignore)
	if err == nil || !strings.Contains(err.Error(), "busy: it is busy") || !strings.Contains(err.Error(), "vast: its frames") {
		t.Errorf("with no good camera: %v", err)
	}
}

func TestACameraIsTriedAgainWhileTheSystemAsksForPermission(t *testing.T) {
	t.Parallel()
	tries := 0
	open := func(context.Context, Source) (decoder, error) {
		if tries++; tries < 4 {
			return nil, errCameraBusy
		}
		return stillCamera{}, nil
	}
	if _, err := firstCamera(t.Context(), Source{Address: "0"}, []string{"0"}, 0, open, ignore); !errors.Is(err, errCameraBusy) {
		t.Fatalf("with no patience: %v", err)
	}
	live, err := firstCamera(t.Context(), Source{Address: "0"}, []string{"0"}, time.Hour, open, ignore)
	if err != nil {
		t.Fatal(err)
	}
	live.Close()
}

func TestOnlyLooksAreDecodedIfNothingIsShown(t *testing.T) {
	live, err := startLive(t.Context(), Source{}, func(context.Context, Source) (decoder, error) { return stillCamera{}, nil }, ignore)
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	live.OnlyLooks()
	var times []time.Duration
	for range 4 { // two may have been under way
		times = append(times, (<-live.Frames()).Time)
	}
	if times[3]-times[2] < LookSpacing {
		t.Errorf("frames came at %v", times)
	}
}

// awaitSizes receives frames of a white corner until each size has come, and checks every one.
func awaitSizes(t *testing.T, live *Live, sizes ...image.Point) {
	t.Helper()
	sizes = slices.Clone(sizes)
	videotest.Eventually(t, "frames of every size", func() bool {
		if len(live.Frames()) > 0 {
			frame := <-live.Frames()
			checkCorner(t, frame.Image)
			sizes = slices.DeleteFunc(sizes, func(size image.Point) bool { return size == frame.Image.Size() })
		}
		return len(sizes) == 0
	})
}
