package doctor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/media/video"
)

func check(t *testing.T, got Finding, status Status, words string) {
	t.Helper()
	if got.Status != status || !strings.Contains(got.Detail, words) {
		t.Errorf("got %v, want %s with %q", got, status, words)
	}
}

func TestAWrongReadingIsBroken(t *testing.T) {
	file, faces := sampleTable()
	check(t, checkReading(file, faces), OK, "all 12 cards")
	check(t, checkReading(file[:len(file)/2], faces), Broken, "truncated")
	faces[0], faces[1] = faces[1], faces[0]
	misread := checkReading(file, faces)
	check(t, misread, Broken, "misread")
	if !(Report{{Status: OK}, misread}).Broken() || (Report{{Status: Missing}}).Broken() {
		t.Error("only a broken finding should break the report")
	}
}

const (
	full     buildInformation = "  GUI:   QT5\n"
	bare     buildInformation = "  GUI:  NONE\n"
	portable buildInformation = ""
)

func TestWhatTheBuildLacksIsNamed(t *testing.T) {
	check(t, full.checkVideo(), OK, "FFmpeg")
	check(t, full.checkDisplay("X11 :0", nil), OK, "X11 :0")
	check(t, full.checkDisplay("", errors.New("there is none")), Missing, "there is none")
	check(t, bare.checkDisplay("X11 :0", nil), Missing, "--no-window")
	check(t, portable.summary(), OK, "portable build")
	check(t, portable.checkVideo(), Missing, "setcv serve")
	check(t, portable.checkCameras([]video.Camera{{}})[0], Missing, "setcv serve")
}

func TestEachCameraIsListed(t *testing.T) {
	device := filepath.Join(t.TempDir(), "video0")
	if err := os.WriteFile(device, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	report := full.checkCameras([]video.Camera{{Device: device, Name: "Desk\x1b[2J"}, {Device: device + "-gone", Name: "Old"}})
	check(t, report[0], OK, device)
	check(t, report[1], Missing, "plug it in")
	if !strings.Contains(report.String(), `Desk\x1b[2J`) {
		t.Errorf("a camera's name is not escaped in %q", report.String())
	}
	check(t, full.checkCameras(nil)[0], Missing, "camera")
}
