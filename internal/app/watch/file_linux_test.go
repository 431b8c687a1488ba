package watch

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/media/video"
)

func TestAStalledPipeHoldsUpNeitherKeysNorQuitting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "camera")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	camera, err := os.OpenFile(path, os.O_RDWR, 0) // which, unlike O_WRONLY, waits for no reader
	if err != nil {
		t.Fatal(err)
	}
	defer camera.Close()
	var picture bytes.Buffer
	err = jpeg.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 64, 48)), nil)
	if _, unwritten := picture.WriteTo(camera); err != nil || unwritten != nil {
		t.Fatal(err, unwritten)
	}
	source, err := video.Parse(path)
	if err != nil {
		t.Fatal(err)
	}
	opened, ended := make(chan string, 1), make(chan error, 1)
	go func() {
		ended <- Run(t.Context(), reader, Options{
			Source: source, Players: []string{"Ana"}, Window: true, Network: serve.Network{Addr: ":0"}, Out: io.Discard, Notes: io.Discard,
			Warn: func(err error) { t.Error(err) }, Browse: func(address string) error { opened <- address; return nil },
		})
	}()
	host := parse(t, <-opened)
	videotest.Eventually(t, "the first frame", func() bool {
		status, _ := askAbout(t, host, host.Port(), "GET", "/camera", "")
		return status == 200
	})
	for _, control := range []string{"pause", "quit"} {
		if status, _ := askAbout(t, host, host.Port(), "POST", "/camera", `{"do":"`+control+`"}`); status != 200 {
			t.Errorf("in the stall, %s gets %d", control, status)
		}
	}
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
