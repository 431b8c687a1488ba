package doctor

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

const fullOpenCV = "install a full build of OpenCV 4, such as Debian's libopencv-dev, and build setcv again"

// buildInformation is OpenCV's account of its build, in lines of "key: value". The portable build's is empty.
type buildInformation string

// value returns what the build says of a key, or "" if the key is missing or its value is NO or NONE.
func (b buildInformation) value(key string) string {
	for line := range strings.Lines(string(b)) {
		if value, ok := strings.CutPrefix(strings.TrimSpace(line), key+":"); ok {
			if value = strings.TrimSpace(value); !strings.HasPrefix(strings.ToUpper(value), "NO") {
				return value
			}
		}
	}
	return ""
}

func (b buildInformation) summary() Finding {
	if b == "" {
		return Finding{"back end", OK, fmt.Sprintf("%s, with the %s kernel: this is the portable build", raster.Backend(), cnn.Kernel())}
	}
	orNone := func(key string) string { return cmp.Or(b.value(key), "none") }
	return Finding{"OpenCV", OK, fmt.Sprintf("%s; CPU baseline %s; threads %s; windows %s",
		opencv.Version(), orNone("Baseline"), orNone("Parallel framework"), orNone("GUI"))}
}

func (b buildInformation) checkVideo() Finding {
	if b == "" {
		return Finding{"video", Missing, "MJPEG files and streams play; " + opencv.Needed("other video").Error()}
	}
	return Finding{"video", OK, "files, streams and recordings, through FFmpeg"}
}

func (b buildInformation) checkDisplay(display string, err error) Finding {
	switch {
	case b != "" && b.value("GUI") == "":
		return Finding{"display", Missing, "this OpenCV has no windows: add --no-window to watch, or " + fullOpenCV}
	case err != nil:
		return Finding{"display", Missing, "for the window of watch, " + err.Error()}
	}
	return Finding{"display", OK, display}
}

// checkCameras tries the cameras that the build can open.
func (b buildInformation) checkCameras(cameras []video.Camera) Report {
	if b == "" {
		return Report{{"camera", Missing, opencv.Needed("a camera").Error()}}
	}
	if len(cameras) == 0 && runtime.GOOS != "linux" {
		return Report{{"camera", Missing, `cameras can be listed only on Linux: "setcv watch" tries each`}}
	}
	if len(cameras) == 0 {
		return Report{{"camera", Missing, video.ErrNoCamera.Error()}}
	}
	var report Report
	for _, camera := range cameras {
		finding := Finding{"camera", OK, fmt.Sprintf("%s (%s)", camera.Device, camera.Name)}
		if err := camera.Check(); err != nil {
			finding.Status, finding.Detail = Missing, finding.Detail+": "+err.Error()
		}
		report = append(report, finding)
	}
	return report
}
