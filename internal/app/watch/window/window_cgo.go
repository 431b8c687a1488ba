//go:build cgo

package window

import (
	"fmt"
	"image"
	"runtime"
	"time"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// largest is the size at which a window opens at most, so that it fits a laptop's screen.
var largest = image.Pt(1600, 900)

// macOS draws windows only from the main thread, to which this ties the main goroutine.
func init() {
	if runtime.GOOS == "darwin" {
		runtime.LockOSThread()
	}
}

// Window is a window on the desktop. Only the goroutine that opened it may use
// it; on macOS that must be the main one.
type Window struct {
	title string
	size  image.Point
	full  bool
	seen  bool // it has been visible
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
	if size := picture.Size(); w.size.X != size.X {
		w.size = size
		scale := min(1, float64(largest.X)/float64(size.X), float64(largest.Y)/float64(size.Y))
		if err := opencv.ResizeWindow(w.title, int(float64(size.X)*scale), int(float64(size.Y)*scale)); err != nil {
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
	visible := opencv.WindowVisible(w.title)
	if w.seen && !visible {
		return Closed
	}
	w.seen = visible
	return keyOf(code)
}

// keyOf translates an X11 key symbol or a character. The low byte alone would make the left arrow a Q.
func keyOf(code int) Key {
	const keypadZero, gtkModifiers = 0xffb0, 16
	if code < 0 {
		return None
	}
	switch code &= 1<<gtkModifiers - 1; {
	case code == '\r', code == '\n', code == 0xff0d, code == 0xff8d:
		return Enter
	case code == '\b', code == 0x7f, code == 0xff08:
		return Backspace
	case code == int(Escape), code == 0xff1b:
		return Escape
	case code == 0xff51, code == 0xf702:
		return Left
	case code == 0xff53, code == 0xf703:
		return Right
	case code == 0xff52, code == 0xf700:
		return Up
	case code == 0xff54, code == 0xf701:
		return Down
	case code == 0xffab:
		return '+'
	case code == 0xffad:
		return '-'
	case code >= keypadZero && code <= keypadZero+9:
		return Key('0' + code - keypadZero)
	case code >= 'A' && code <= 'Z':
		return Key(code - 'A' + 'a')
	case code >= ' ' && code <= '~':
		return Key(code)
	}
	return None
}

// ToggleFullScreen has the window fill the screen, or be a window again.
func (w *Window) ToggleFullScreen() error {
	w.full = !w.full
	return opencv.SetFullScreen(w.title, w.full)
}

// Close closes the window, if the user has not.
func (w *Window) Close() { opencv.CloseWindow(w.title) }
