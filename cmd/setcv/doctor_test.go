package main

import (
	"regexp"
	"testing"

	"github.com/setcv/setcv/internal/raster/opencv"
)

func TestDoctorPassesAMachineWithNoDisplay(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	p := spawn(t, t.TempDir(), nil, "doctor")
	for _, line := range []string{`ok +(OpenCV +` + opencv.Version() + `|back end +pure Go)`, `ok +decoders +JPEG, PNG, AVIF, WebP, TIFF, BMP, GIF`, `\w+ +camera`, `\w+ +display`, `ok +reading`} {
		if p.code != 0 || !regexp.MustCompile(`(?m)^`+line).MatchString(p.stdout) {
			t.Errorf("exit %d, and want a line like %q in:\n%s", p.code, line, p.stdout)
		}
	}
}
