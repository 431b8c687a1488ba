package watch

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/media/video"
)

// gauge notes the most memory that the process holds when anything is written to it.
type gauge struct{ pages int }

func (g *gauge) Write(p []byte) (int, error) {
	text, err := os.ReadFile("/proc/self/statm")
	var size, resident int
	if err == nil {
		_, err = fmt.Sscan(string(text), &size, &resident)
	}
	g.pages = max(g.pages, resident)
	return len(p), err
}

// BenchmarkMemory compares the peak memory over a 720p game and over one ten times as long, with the pictures of their takes.
func BenchmarkMemory(b *testing.B) {
	const takes = 10
	f := film.New(1280, deck[:12]...)
	f.Hold(film.Pause)
	f.Gather(noSet...)
	f.Hold(film.Pause)
	f.Deal(noSet...)
	round := f.Shots
	peak := func(takes int) float64 {
		debug.FreeOSMemory()
		var g gauge
		s := started(b, Options{Window: true, Players: []string{"Ana"}, Source: video.Source{Kind: video.KindFile}, Out: &g})
		f.Shots = slices.Repeat(round, takes)
		s.see(b, f)
		if s.game.Pictures(takes).Hand == nil {
			b.Fatalf("take %d has no picture", takes)
		}
		return float64(g.pages*os.Getpagesize()) / (1 << 20)
	}
	for b.Loop() {
		first := peak(takes)
		b.ReportMetric(first, "short-MB")
		b.ReportMetric(peak(10*takes)/first, "long/short")
	}
}
