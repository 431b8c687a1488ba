//go:build cgo

package window

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/setcv/setcv/internal/raster/opencv"
)

const (
	withoutDisplay = "run it from a desktop session or through `ssh -X`, or add --no-window"
	// trialVariable, in the environment, has this program only try to open a window.
	trialVariable = "SETCV_WINDOW_TRIAL"
	// trialWait is how long a display may take to answer.
	trialWait = 30 * time.Second
)

// The trial ends before the window is drawn.
func init() {
	if os.Getenv(trialVariable) == "" {
		return
	}
	if opencv.OpenWindow("setcv") != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// Display names the display on which a window would open, or says why none can and what to do.
func Display() (string, error) {
	x11, wayland := os.Getenv("DISPLAY"), os.Getenv("WAYLAND_DISPLAY")
	switch {
	case onMacOS:
		return "macOS", nil
	case x11 == "" && wayland == "":
		return "", errors.New("there is no display: " + withoutDisplay)
	}
	switch opens := windowOpens(); {
	case opens && x11 != "":
		return "X11 " + x11, nil
	case opens:
		return "Wayland " + wayland, nil
	case os.Getenv("QT_QPA_PLATFORM") != "":
		return "", fmt.Errorf("no window opens with QT_QPA_PLATFORM=%s: unset it, or add --no-window", os.Getenv("QT_QPA_PLATFORM"))
	case x11 != "":
		return "", fmt.Errorf("the display %q does not answer or refuses this user: %s", x11, withoutDisplay)
	}
	return "", fmt.Errorf("no window opens on the Wayland display %q: install Xwayland or Qt's Wayland plugin (qtwayland5), or add --no-window", wayland)
}

// triedWith holds the settings with which a window has opened, since a trial costs as much as starting the program.
var triedWith sync.Map

// windowOpens tries in a copy of this process. Qt and GTK end a process in which they cannot start,
// and only they know all the reasons: a display that refuses, a missing plugin, a setting.
func windowOpens() bool {
	settings := [...]string{os.Getenv("DISPLAY"), os.Getenv("WAYLAND_DISPLAY"), os.Getenv("QT_QPA_PLATFORM")}
	if _, opened := triedWith.Load(settings); opened {
		return true
	}
	program, err := os.Executable()
	if err != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), trialWait)
	defer cancel()
	trial := exec.CommandContext(ctx, program)
	trial.Env = append(os.Environ(), trialVariable+"=1")
	if trial.Run() != nil {
		return false
	}
	triedWith.Store(settings, true)
	return true
}
