package batch

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/vision"
)

// DebugNames returns a Job.Debug in one folder for each input, no two alike.
func DebugNames(inputs []files.Input, folder string) ([]string, error) {
	if folder == "" {
		return make([]string, len(inputs)), nil
	}
	names, err := files.OverlayPaths(inputs, folder+string(filepath.Separator))
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".sets.jpg")
	}
	return names, err
}

// writeStages writes photo.1-decode.jpg and so on, and photo.times.txt.
func writeStages(prefix string, stages []vision.Stage) error {
	var times []byte
	var total time.Duration
	line := func(name string, took time.Duration) {
		times = fmt.Appendf(times, "%-14s %8.1f ms\n", name, took.Seconds()*1000)
	}
	for i, stage := range stages {
		line(stage.Name, stage.Time)
		total += stage.Time
		if stage.Picture == nil || stage.Picture.Bounds().Empty() {
			continue
		}
		path := fmt.Sprintf("%s.%d-%s.jpg", prefix, i+1, strings.ReplaceAll(stage.Name, " ", "-"))
		if err := files.WritePicture(path, stage.Picture); err != nil {
			return err
		}
	}
	line("total", total)
	return files.WriteAtomic(prefix+".times.txt", times)
}
