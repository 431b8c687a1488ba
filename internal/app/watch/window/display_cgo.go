//go:build cgo

package window

/*
#cgo linux LDFLAGS: -ldl
#include <dlfcn.h>
#include <stddef.h>

// x_refuses asks the X server that DISPLAY names, as the window's toolkit will.
// It loads libxcb when called, so that building needs no X headers.
static int x_refuses(void) {
	void *xcb = dlopen("libxcb.so.1", RTLD_LAZY);
	if (!xcb) {
		return 1;
	}
	void *(*connect)(const char *, int *) = dlsym(xcb, "xcb_connect");
	int (*has_error)(void *) = dlsym(xcb, "xcb_connection_has_error");
	void (*disconnect)(void *) = dlsym(xcb, "xcb_disconnect");
	void *connection = connect(NULL, NULL);
	int refused = has_error(connection);
	disconnect(connection);
	return refused;
}
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

const withoutDisplay = "run it from a desktop session or through `ssh -X`, or add --no-window"

// Display names the display on which a window would open, or says why none can
// and what to do. It opens no window: with no display, trying ends the process.
func Display() (string, error) {
	if runtime.GOOS == "darwin" {
		return "macOS", nil
	}
	if name := os.Getenv("DISPLAY"); name != "" {
		if C.x_refuses() != 0 {
			return "", fmt.Errorf("the display %q does not answer or refuses this user: %s", name, withoutDisplay)
		}
		return "X11 " + name, nil
	}
	if name := os.Getenv("WAYLAND_DISPLAY"); name != "" {
		socket := name
		if !filepath.IsAbs(socket) {
			socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), name)
		}
		if _, err := os.Stat(socket); err == nil {
			return "Wayland " + name, nil
		}
	}
	return "", errors.New("there is no display: " + withoutDisplay)
}
