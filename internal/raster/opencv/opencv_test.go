//go:build cgo

package opencv

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gocv.io/x/gocv"
)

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
	m, err := gocv.IMDecode(file.Bytes()[:file.Len()/2], gocv.IMReadColor)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	if !m.Empty() {
		t.Fatal("half a PNG was decoded")
	}
}
