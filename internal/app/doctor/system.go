package doctor

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/raster/opencv"
)

const fullOpenCV = "install a full build of OpenCV 4, such as Debian's libopencv-dev, and build setcv again"

// buildInformation is OpenCV's account of its build, in lines of "key: value". The portable build's is empty.
type buildInformation string

// value returns what the build says of a key, or "" if that is nothing or no.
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
		return Finding{"OpenCV", Missing, "this is the portable build, which reads photos in pure Go; docs/install.md tells how to get the other"}
	}
	or := func(key string) string { return cmp.Or(b.value(key), "none") }
	return Finding{"OpenCV", OK, fmt.Sprintf("%s; CPU baseline %s; threads %s; windows %s",
		opencv.Version(), or("Baseline"), or("Parallel framework"), or("GUI"))}
}

func (b buildInformation) checkVideo() Finding {
	if b == "" {
		return Finding{"video", Missing, opencv.Needed("any video but MJPEG").Error()}
	}
	if b.value("FFMPEG") == "" {
		return Finding{"video", Missing, "this OpenCV has no FFmpeg, so watch opens no file or stream: " + fullOpenCV}
	}
	return Finding{"video", OK, "files and streams, through FFmpeg"}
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

func checkCameras(cameras []video.Camera) Report {
	if len(cameras) == 0 && !opencv.Available {
		return Report{{"camera", Missing, opencv.Needed("a camera").Error()}}
	}
	if len(cameras) == 0 && runtime.GOOS != "linux" {
		return Report{{"camera", Missing, `cameras can be listed only on Linux: try "setcv watch 0"`}}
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
