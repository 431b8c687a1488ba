//go:build cgo

package opencv

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gocv.io/x/gocv"
)

func TestWhatWouldAbortIsAnError(t *testing.T) {
	empty, small := gocv.NewMat(), gocv.NewMatWithSize(4, 4, gocv.MatTypeCV8UC3)
	defer empty.Close()
	defer small.Close()
	encode := func(m gocv.Mat, extension string) error {
		_, err := Encode(m, extension, 90)
		return err
	}
	for what, err := range map[string]error{
		"a vast header":        Decode([]byte("P6 60000 60000 255 "), gocv.IMReadColor, nil, &empty),
		"an empty picture":     encode(empty, ".png"),
		"an unknown extension": encode(small, ".txt"),
	} {
		if err == nil || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %q, want an error of one line", what, err)
		}
	}
}

func TestNothingAndJunkAreNoPicture(t *testing.T) {
	m := gocv.NewMat()
	defer m.Close()
	for _, file := range []string{"", "junk"} {
		if err := Decode([]byte(file), gocv.IMReadColor, nil, &m); !errors.Is(err, ErrNoPicture) {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestVersionIsThatOfTheLibrary(t *testing.T) {
	if Version() != gocv.OpenCVVersion() || !strings.Contains(BuildInformation(), Version()) {
		t.Errorf("got %q, and GoCV says %q", Version(), gocv.OpenCVVersion())
	}
}

// Quiet cannot be undone, so each case runs in a process of its own.
func TestQuietSilencesTheLibrariesButNotGo(t *testing.T) {
	const mode, fromGo = "SETCV_TEST_QUIET", "from Go"
	if os.Getenv(mode) != "" {
		if os.Getenv(mode) == "on" {
			Quiet()
		}
		decodeHalfAPNG(t)
		fmt.Fprint(os.Stderr, fromGo)
		return
	}
	for _, setting := range []string{"on", "off"} {
		var stderr strings.Builder
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env, child.Stderr = append(os.Environ(), mode+"="+setting), &stderr
		if err := child.Run(); err != nil {
			t.Fatal(err, stderr.String())
		}
		if (stderr.String() == fromGo) != (setting == "on") {
			t.Errorf("with Quiet %s, standard error holds %q", setting, stderr.String())
		}
	}
}

func decodeHalfAPNG(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 400, 400))); err != nil {
		t.Fatal(err)
	}
	m := gocv.NewMat()
	defer m.Close()
	if Decode(file.Bytes()[:file.Len()/2], gocv.IMReadColor, nil, &m) == nil {
		t.Fatal("half a PNG was decoded")
	}
}
