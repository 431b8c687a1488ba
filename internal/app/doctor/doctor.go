// Package doctor tries what setcv needs of a machine, and says how to mend what is missing.
package doctor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/app/about"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// Status is how a check came out.
type Status string

const (
	// OK means that it works.
	OK Status = "ok"
	// Missing means that some feature is unavailable, but photos can be solved.
	Missing Status = "missing"
	// Broken means that photos cannot be solved as they should be.
	Broken Status = "broken"
)

// Finding is the result of one check.
type Finding struct {
	Subject string
	Status  Status
	Detail  string // unless all is well, it ends in what to do
}

// Report is every finding, in the order to show them.
type Report []Finding

// Examine runs every check. It leaves no window open and takes no picture.
func Examine() Report {
	build := buildInformation(opencv.BuildInformation())
	return slices.Concat(
		Report{{"setcv", OK, about.Version()}, build.summary()},
		checkDecoders(),
		Report{checkHEIC(iphoneHEIC), build.checkVideo()},
		build.checkCameras(video.Cameras()),
		Report{build.checkDisplay(window.Display()), checkReading(sampleTable())},
	)
}

// Broken reports whether any check found that photos cannot be solved.
func (r Report) Broken() bool {
	return slices.ContainsFunc(r, func(f Finding) bool { return f.Status == Broken })
}

// String gives a line for each finding, safe for a terminal.
func (r Report) String() string {
	var text strings.Builder
	for _, f := range r {
		fmt.Fprintf(&text, "%-8s %-9s %s\n", f.Status, f.Subject, files.Printable(f.Detail))
	}
	return text.String()
}
