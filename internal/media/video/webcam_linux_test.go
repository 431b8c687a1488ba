//go:build cgo

package video

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// yuyvOf returns a picture as a webcam without MJPG sends it: in BT.601, with two pixels to each color sample.
func yuyvOf(picture image.Image) (frame []byte) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			red, green, blue, _ := picture.At(x, y).RGBA()
			r, g, b := int(red>>8), int(green>>8), int(blue>>8)
			chroma := [2]int{-38*r - 74*g + 112*b, 112*r - 94*g - 18*b}[x%2]
			frame = append(frame, byte(16+(66*r+129*g+25*b)>>8), byte(128+chroma>>8))
		}
	}
	return frame
}

// The pretend webcam must be loaded before OpenCV, so each case runs in a process of its own.
func TestAWebcamThroughV4L2(t *testing.T) {
	size := image.Pt(320, 240)
	if os.Getenv("WEBCAM_FORMAT") != "" {
		watchWebcam(t, size)
		return
	}
	t.Parallel()
	library := filepath.Join(t.TempDir(), "webcam.so")
	testenv.Run(t, "testdata", "cc", "-shared", "-fPIC", "-Wall", "-Werror", "-o", library, "webcam.c", "-ldl")
	whole := jpegOf(t, corner(size))
	for name, c := range map[string]struct {
		frames      [][]byte
		environment []string
	}{
		"empty and cut frames": {[][]byte{nil, whole, nil, whole[:len(whole)*3/4], []byte("junk"), whole}, []string{"WEBCAM_FORMAT=MJPG"}},
		"unplugged":            {[][]byte{whole}, []string{"WEBCAM_FORMAT=MJPG", "WEBCAM_UNPLUG=5"}},
		"no MJPG":              {[][]byte{yuyvOf(corner(size))}, []string{"WEBCAM_FORMAT=YUYV"}},
		"no camera":            {nil, []string{"WEBCAM_FORMAT=NONE"}},
	} {
		folder := t.TempDir()
		for i, frame := range c.frames {
			if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), frame, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(append(os.Environ(), "LD_PRELOAD="+library, "WEBCAM_FRAMES="+folder), c.environment...)
		if output, err := child.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}

func watchWebcam(t *testing.T, size image.Point) {
	source, err := Parse("/dev/zero")
	if err != nil {
		t.Fatal(err)
	}
	source.Size = size
	live, err := OpenLive(t.Context(), source, ignore)
	if os.Getenv("WEBCAM_FORMAT") == "NONE" {
		if !errors.Is(err, errCameraBusy) {
			t.Errorf("got %v", err)
		}
		return
	} else if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	for range 8 {
		awaitSizes(t, live, size)
	}
}
