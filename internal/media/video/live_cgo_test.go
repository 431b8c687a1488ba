//go:build cgo

package video

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/media/video/videotest"
)

func plain(level uint8) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 48))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{Y: level}), image.Point{}, draw.Src)
	return picture
}

func TestALiveSourceGivesTheNewestFrameAndIsReopened(t *testing.T) {
	camera := videotest.NewCamera(t, 30, plain(0))
	live, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: camera.URL})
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
	camera.Show(t, plain(255))
	time.Sleep(200 * time.Millisecond)
	camera.Stalled.Store(true)
	videotest.Eventually(t, "the stall to be noticed", live.Lost)
	if receive() < 200 || len(live.Frames()) > 0 {
		t.Error("a stale frame was kept")
	}
	camera.Stalled.Store(false)
	videotest.Eventually(t, "the source after a stall", func() bool { return !live.Lost() })

	camera.HangUp()
	camera.Show(t, plain(0))
	videotest.Eventually(t, "the source after it hung up", func() bool { return len(live.Frames()) > 0 && receive() < 50 })
}

func TestAnAddressWithNoVideo(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	if _, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: server.URL}); !errors.Is(err, errNoStream) {
		t.Errorf("got %v", err)
	}
}
