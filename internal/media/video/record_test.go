package video

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// forEachRecording runs a test with a path for each kind of recording that the build makes.
func forEachRecording(t *testing.T, test func(t *testing.T, path string)) {
	for _, extension := range []string{".mjpeg", ".mp4", ".mov", ".mkv", ".avi"} {
		if opencv.Available || extension == mjpegExtension {
			t.Run(extension, func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "game"+extension)) })
		}
	}
}

// startRecording writes some seconds of a white corner, at 10 frames a second.
func startRecording(t *testing.T, path string, seconds int, warn func(error)) *Recorder {
	t.Helper()
	picture, err := photo.FromImage(corner(small))
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := NewRecorder(path, 10, warn)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 10 * seconds {
		_ = recorder.Write(Frame{picture.Clone(), time.Duration(i) * time.Second / 10}) // Close returns the same error
	}
	return recorder
}

func TestARecordingNeverReplacesAFile(t *testing.T) {
	forEachRecording(t, func(t *testing.T, path string) {
		var told warnings
		for seconds := 1; seconds <= 3; seconds++ {
			if err := startRecording(t, path, seconds, told.add).Close(); err != nil {
				t.Fatal(err)
			}
		}
		for i, name := range []string{"game.", "game-2.", "game-3."} {
			frames := readAll(t, open(t, strings.Replace(path, "game.", name, 1)))
			checkCorner(t, frames[0].Image)
			if len(frames) != 10*(i+1) || !strings.Contains(told.String(), name) {
				t.Errorf("%s has %d frames, and the user is told %q", name, len(frames), &told)
			}
		}
	})
}

func TestARecordingThatIsNeverClosedPlaysUpToItsLastSeconds(t *testing.T) {
	forEachRecording(t, func(t *testing.T, path string) {
		defer startRecording(t, path, 4, ignore).Close()
		videotest.Eventually(t, "three seconds to play", func() bool {
			soFar, _ := os.ReadFile(path) // what kill -9 would leave
			file, err := OpenFile(write(t, filepath.Base(path), soFar))
			if err != nil {
				return false
			}
			defer file.Close()
			var last time.Duration
			for frame, err := file.NextLook(); err == nil; frame, err = file.NextLook() {
				last = frame.Time
			}
			return last > 2*time.Second
		})
	})
}

func TestAFullDiskIsToldBeforeTheRecordingIsClosed(t *testing.T) {
	const fullDisk = "/dev/full"
	if _, err := os.Stat(fullDisk); err != nil {
		testenv.Lacks(t, fullDisk)
	}
	forEachRecording(t, func(t *testing.T, path string) {
		if err := os.Symlink(fullDisk, path); err != nil {
			t.Fatal(err)
		}
		var told warnings
		recorder := startRecording(t, path, 3, told.add)
		videotest.Eventually(t, "the warning", func() bool { return strings.Contains(told.String(), "no space left") })
		if err := recorder.Close(); !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) {
			t.Errorf("at the end: %v", err)
		}
	})
}

func TestAFrameOfAnotherSizeEndsARecordingThatStillPlays(t *testing.T) {
	forEachRecording(t, func(t *testing.T, path string) {
		recorder := startRecording(t, path, 1, ignore)
		err := errors.Join(recorder.Write(Frame{raster.New(small.Div(2), raster.BGR), time.Second}), recorder.Close())
		if frames := readAll(t, open(t, path)); len(frames) != 10 || err == nil || !strings.Contains(err.Error(), "size") {
			t.Errorf("got %d frames, and %v", len(frames), err)
		}
	})
}

func TestARecordingThatCannotBeginLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"out.txt", "missing/out.mjpeg"} {
		if _, err := NewRecorder(filepath.Join(folder, name), 30, ignore); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	err := startRecording(t, filepath.Join(folder, "no-frames.mjpeg"), 0, ignore).Close()
	if left, _ := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("%v are left: %v", left, err)
	}
}
