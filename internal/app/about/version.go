// Package about tells what this build of setcv is.
package about

import (
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"

	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// Make sets these at link time. They serve where Go records nothing, as under -buildvcs=false.
var release, commit string

const commitLen = 12

// pseudoVersion matches the version that Go gives an untagged commit, which ends in its hash.
var pseudoVersion = regexp.MustCompile(`[.-]\d{14}-([0-9a-f]{12})`)

// Version returns the release, the commit, the back end, and the version of Go.
func Version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return describe(info, release, commit)
}

func describe(info *debug.BuildInfo, release, commit string) string {
	if release == "" {
		release = info.Main.Version
	}
	if release == "" || release == "(devel)" {
		release = "devel"
	}
	if commit == "" {
		commit = recordedCommit(info)
	}
	return fmt.Sprintf("%s (commit %s, %s, %s)", release, commit, backEnd(info), runtime.Version())
}

func backEnd(info *debug.BuildInfo) string {
	if !opencv.Available {
		return fmt.Sprintf("%s, %s kernel", raster.Backend(), cnn.Kernel())
	}
	for _, module := range info.Deps {
		if module.Path == "gocv.io/x/gocv" {
			return raster.Backend() + ", GoCV " + module.Version
		}
	}
	return raster.Backend()
}

func recordedCommit(info *debug.BuildInfo) string {
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	if revision := settings["vcs.revision"]; len(revision) >= commitLen {
		if settings["vcs.modified"] == "true" {
			return revision[:commitLen] + "-dirty"
		}
		return revision[:commitLen]
	}
	if match := pseudoVersion.FindStringSubmatch(info.Main.Version); match != nil {
		return match[1]
	}
	if info.Main.Sum != "" { // a tagged release from the module cache
		return "tagged " + info.Main.Version
	}
	return "not recorded"
}
