//go:build cgo

package window

import (
	"fmt"
	"image"
	"runtime"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

const onMacOS = runtime.GOOS == "darwin"

// macOS draws windows only from the main thread, to which this ties the main goroutine.
func init() {
	if onMacOS {
		runtime.LockOSThread()
	}
}

// Window is a window on the desktop. Only the goroutine that opened it may use
// it; on macOS that must be the main one.
type Window struct {
	title string
	size  image.Point
	full  bool // it fills the screen
	seen  bool // it has been there
}

// Open opens a window, or says why it cannot and what to do.
func Open(title string) (*Window, error) {
	if _, err := Display(); err != nil {
		return nil, err
	}
	runtime.LockOSThread()
	if err := opencv.OpenWindow(title); err != nil {
		return nil, fmt.Errorf("this OpenCV cannot open a window, so add --no-window: %w", err)
	}
	return &Window{title: title}, nil
}

// Show shows a picture from the next call of Key.
func (w *Window) Show(picture raster.Image) error {
	// A window opens at 400 x 300, whatever it shows.
	if size := picture.Size(); w.size != size && !w.full {
		w.size = size
		if err := opencv.ResizeWindow(w.title, size.X, size.Y); err != nil {
			return err
		}
	}
	mat := picture.Mat()
	defer mat.Close()
	return opencv.ShowInWindow(w.title, mat)
}

// Key draws the window and waits for a key, no longer than it is told.
func (w *Window) Key(wait time.Duration) Key {
	code := opencv.WaitKey(max(1, int(wait.Milliseconds())))
	// This is the only moment at which a closed window shows: the next picture would open it again.
	there := isThere(opencv.WindowProperty(w.title, gocv.WindowPropertyVisible), opencv.WindowProperty(w.title, gocv.WindowPropertyAutosize), onMacOS)
	if w.seen && !there {
		return Closed
	}
	w.seen = there
	return keyOf(code, onMacOS)
}

// isThere tells from two properties whether the user has not closed a window. Qt hides one
// that is closed. GTK does not know what is visible, and macOS says that a minimised one is not;
// they answer -1 for any other property once the window is gone.
func isThere(visible, other float64, macOS bool) bool {
	if visible < 0 || macOS {
		return visible >= 0 || other >= 0
	}
	return visible >= 1
}

// ToggleFullScreen has the window fill the screen, or be a window again.
func (w *Window) ToggleFullScreen() error {
	w.full = !w.full
	return opencv.SetFullScreen(w.title, w.full)
}

// Close closes the window, if the user has not.
func (w *Window) Close() { opencv.CloseWindow(w.title) }
