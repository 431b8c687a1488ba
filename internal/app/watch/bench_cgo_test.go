//go:build cgo

package watch

import (
	"image"
	"io"
	"math"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/windowtest"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/media/video"
)

// cost returns the time that work takes, on the clock and of all threads.
func cost(b *testing.B, work func()) (wall, cpu time.Duration) {
	b.Helper()
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start, before := time.Now(), used()
	work()
	return time.Since(start), used() - before
}

// BenchmarkHeadless follows the filmed game in SETCV_PHOTOS, against only decoding it.
func BenchmarkHeadless(b *testing.B) {
	path := filmedGame(b)
	for b.Loop() {
		decodeWall, decodeCPU := cost(b, func() {
			capture, err := gocv.VideoCaptureFileWithAPI(path, gocv.VideoCaptureFFmpeg)
			if err != nil {
				b.Fatal(err)
			}
			defer capture.Close()
			frame := gocv.NewMat()
			defer frame.Close()
			for more := true; more; {
				more = capture.Read(&frame)
			}
		})
		wall, cpu := cost(b, func() {
			if err := Run(b.Context(), reader, Options{Source: video.Source{Kind: video.KindFile, Address: path}, JSON: true, Out: io.Discard}); err != nil {
				b.Fatal(err)
			}
		})
		b.ReportMetric(decodeWall.Seconds(), "decode-s")
		b.ReportMetric(decodeCPU.Seconds(), "decode-cpu-s")
		b.ReportMetric(float64(wall)/float64(decodeWall), "x-decode")
		b.ReportMetric(float64(cpu)/float64(decodeCPU), "x-decode-cpu")
	}
}

// BenchmarkWindow plays 720p MJPG, as a webcam sends it, from a camera that never
// holds still, so that the cards are read and the overlay is painted all along.
// The file has 60 frames a second and none is dropped, so 60 is the most it can report.
// Qt can start only once in a process: run it with -benchtime 1x.
func BenchmarkWindow(b *testing.B) {
	const rate, frames = 60, 1200
	windowtest.Desktop(b)
	f := film.New(1440, deck[:12]...)
	f.Hold(0)
	still, err := photo.FromImage(f.Shots[0].Picture)
	if err != nil {
		b.Fatal(err)
	}
	path := filepath.Join(b.TempDir(), "moving.avi")
	recorder, err := video.NewRecorder(path, rate, func(error) {})
	for i := 0; i < frames && err == nil; i++ {
		sin, cos := math.Sincos(float64(i) / 15)
		view := still.Crop(image.Rect(0, 0, 1280, 720).Add(image.Pt(int(35+35*sin), int(45+45*cos))))
		err = recorder.Write(video.Frame{Image: view, Time: time.Duration(i) * time.Second / rate})
	}
	if err != nil || recorder.Close() != nil {
		b.Fatal("cannot write the film: ", err)
	}
	for b.Loop() {
		wall, cpu := cost(b, func() { watchFile(b, path, Options{Window: true}) })
		b.ReportMetric(frames/wall.Seconds(), "frames/s")
		b.ReportMetric(cpu.Seconds()*1000/frames, "cpu-ms/frame")
	}
}
