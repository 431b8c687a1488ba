package video

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/setcv/setcv/internal/raster/opencv"
)

func TestParse(t *testing.T) {
	for argument, want := range map[string]Kind{
		"./7": KindFile, "x:y.mp4": KindFile, "a ! b": KindFile,
		"http://phone.test:8080/video": KindStream, "RTSP://phone.test/live": KindStream,
	} {
		if source, err := Parse(argument); err != nil || source.Kind != want {
			t.Errorf("%q is %+v, %v; want kind %d", argument, source, err, want)
		}
	}
	for _, argument := range []string{"7", "/dev/video7"} {
		source, err := Parse(argument)
		if opencv.Available && (err != nil || source.Kind != KindCamera) || !opencv.Available && !errors.Is(err, errCameraNeedsOpenCV) {
			t.Errorf("%q is %+v, %v", argument, source, err)
		}
	}
	for _, argument := range []string{"192.0.2.7", "192.0.2.7:8080/video", "phone.local/video?secret", "ana:secret@phone:4747", "[::1]:80/"} {
		if _, err := Parse(argument); err == nil || !strings.Contains(err.Error(), "http://") || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", argument, err)
		}
	}
	for _, argument := range []string{"ftp://phone.test/video", "http://", "rtsp://ana:secret@/", "rtsp://ana:secret#1@phone.test/"} {
		if _, err := Parse(argument); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", argument, err)
		}
	}
	for argument, want := range map[string]string{
		"rtsp://ana:secret@phone.test/live?token=secret":        "rtsp://phone.test/live",
		"rtsp://ana:12/secret@phone.test/live":                  "rtsp://ana:...",
		"rtsp://ana:12/sec?ret@phone.test":                      "rtsp://ana:...",
		"rtsp://ana:12#secret@phone.test/":                      "rtsp://ana:...",
		"rtsp://ana:s@ec/ret@phone.test/":                       "rtsp://ana:...",
		"http://phone.test:8080/video?token=sec@ret":            "http://phone.test:...",
		"http://phone.test:8080/video":                          "http://phone.test:8080/video",
		"http://camera.test/live@720p/x":                        "http://camera.test/live@720p/x",
		"http://[2001:db8::7]:80/live@720p":                     "http://[2001:db8::7]:80/live@720p",
		"http://camera.test/password=sec#r@et":                  "http://camera.test/password=",
		"rtsp://camera.test/user=ana&password=secret&channel=1": "rtsp://camera.test/user=ana&password=",
	} {
		if source, err := Parse(argument); err != nil || source.String() != want {
			t.Errorf("%s is named %q: %v", argument, source, err)
		}
	}
}

func TestCamerasAreListedOnceEachAndInTurn(t *testing.T) {
	folder := t.TempDir()
	for node, index := range map[string]string{"video2": "0\n", "video3": "1\n", "video10": "0\n"} {
		if err := errors.Join(os.Mkdir(filepath.Join(folder, node), 0o700),
			os.WriteFile(filepath.Join(folder, node, "index"), []byte(index), 0o600),
			os.WriteFile(filepath.Join(folder, node, "name"), []byte("Webcam\n"), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	cameras := camerasIn(folder)
	if want := []Camera{{"/dev/video2", "Webcam"}, {"/dev/video10", "Webcam"}}; !slices.Equal(cameras, want) {
		t.Fatalf("got %v, want %v", cameras, want)
	}
	next, ok := Source{Address: "/dev/video10"}.Next(cameras)
	if !ok || next != (Source{KindCamera, "/dev/video2", DefaultSize}) {
		t.Errorf("after the last camera comes %+v, %v", next, ok)
	}
	if _, ok := next.Next(cameras[:1]); ok {
		t.Error("the only camera has a next")
	}
}

func TestACameraIsFoundAgainUnderAnotherNumber(t *testing.T) {
	laptop, table, again := Camera{"/dev/video0", "Webcam"}, Camera{"/dev/video2", "Webcam"}, Camera{"/dev/video3", "Webcam"}
	for want, now := range map[string][]Camera{table.Device: {laptop, {"/dev/video4", "Other"}}, again.Device: {laptop, again}} {
		if got := currentDevice(table.Device, []Camera{laptop, table}, now); got != want {
			t.Errorf("among %v: got %s, want %s", now, got, want)
		}
	}
}

func TestEachCameraFailureSaysWhatToDo(t *testing.T) {
	for errno, advice := range map[syscall.Errno]string{
		syscall.ENOENT: "plug it in", syscall.EACCES: "usermod", syscall.EBUSY: "close any other program",
	} {
		if err := cameraError(&fs.PathError{Err: errno}); !strings.Contains(err.Error(), advice) {
			t.Errorf("%v: got %q", errno, err)
		}
	}
	if _, err := OpenLive(t.Context(), Source{Address: filepath.Join(t.TempDir(), "video0")}, ignore); opencv.Available && !errors.Is(err, errCameraMissing) {
		t.Errorf("a missing device: %v", err)
	}
}
