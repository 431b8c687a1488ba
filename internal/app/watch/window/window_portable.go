//go:build !cgo

package window

import (
	"fmt"
	"time"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

var errNoWindow = fmt.Errorf("%w, and --no-window follows an MJPEG stream", opencv.Needed("the window"))

// Window stands for the window that this build cannot open.
type Window struct{}

// Display says that no window can open, and what to do.
func Display() (string, error) { return "", errNoWindow }

// Open fails as Display does.
func Open(string) (*Window, error) { return nil, errNoWindow }

// Show fails as Display does.
func (*Window) Show(raster.Image) error { return errNoWindow }

// Key returns Closed.
func (*Window) Key(time.Duration) Key { return Closed }

// ToggleFullScreen fails as Display does.
func (*Window) ToggleFullScreen() error { return errNoWindow }

// Close does nothing.
func (*Window) Close() {}
