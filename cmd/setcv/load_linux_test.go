package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

const (
	loadClients = 20
	loadTime    = time.Minute
	// junkEvery is how often a client sends junk instead of a photo.
	junkEvery = 5
	// batchFiles is enough to make the start of the process a small part of a batch.
	batchFiles = 200
)

// loadPhoto is a 12 MP photo, and the cards in it.
type loadPhoto struct {
	path    string
	encoded []byte
	faces   []solver.Card
}

// BenchmarkServeLoad sets the server under load against a batch of solve, each a process of its own.
func BenchmarkServeLoad(b *testing.B) {
	program := filepath.Join(b.TempDir(), "setcv")
	testenv.Run(b, ".", "go", "build", "-o", program, ".")
	var photos []loadPhoto
	for seed := range uint64(4) {
		p := loadPhoto{path: filepath.Join(b.TempDir(), "photo.jpg"), faces: render.Shuffled(seed)[:12]}
		picture, _ := render.Table(seed, p.faces, 4032, 3024).Draw()
		p.encoded = render.JPEG(picture, 92)
		putFile(b, p.path, p.encoded)
		photos = append(photos, p)
	}
	for b.Loop() {
		before := batchRate(b, program, photos)
		served, busy, peak := serveRate(b, program, photos)
		after := batchRate(b, program, photos)
		b.ReportMetric(served.wall, "photos/s")
		b.ReportMetric(2*served.wall/(before.wall+after.wall), "served/batch")
		b.ReportMetric(2*served.cpu/(before.cpu+after.cpu), "served/batch-by-CPU")
		b.ReportMetric(busy, "503s")
		b.ReportMetric(peak, "peak-MB")
	}
}

// loadRate is photos a second, by the clock and by the CPU time of the process.
type loadRate struct{ wall, cpu float64 }

func rateOf(photos float64, took time.Duration, process *os.ProcessState) loadRate {
	return loadRate{photos / took.Seconds(), photos / (process.UserTime() + process.SystemTime()).Seconds()}
}

func batchRate(b *testing.B, program string, photos []loadPhoto) loadRate {
	args := []string{"solve", "--json"}
	for i := range batchFiles {
		args = append(args, photos[i%len(photos)].path)
	}
	start, batch := time.Now(), exec.CommandContext(b.Context(), program, args...)
	if err := batch.Run(); err != nil {
		b.Fatal(err)
	}
	return rateOf(batchFiles, time.Since(start), batch.ProcessState)
}

func serveRate(b *testing.B, program string, photos []loadPhoto) (rate loadRate, busy, peakMB float64) {
	server := exec.CommandContext(b.Context(), program, "serve", "--addr", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		b.Fatal("cannot start the server", err)
	}
	address, start := pageAddress(b, output), time.Now()
	var right, refused atomic.Int64
	var clients sync.WaitGroup
	for client := range loadClients {
		clients.Go(func() {
			for turn := client; time.Since(start) < loadTime && !b.Failed(); turn++ {
				switch status, err := loadRequest(address, photos[turn%len(photos)], turn); {
				case err != nil:
					b.Error(err)
				case status == http.StatusOK:
					right.Add(1)
				case status == http.StatusServiceUnavailable:
					refused.Add(1)
					time.Sleep(time.Second)
				}
			}
		})
	}
	clients.Wait()
	took, peakMB := time.Since(start), peakOf(b, server.Process.Pid)
	if err := errors.Join(server.Process.Signal(syscall.SIGTERM), server.Wait()); err != nil {
		b.Error(err)
	}
	return rateOf(float64(right.Load()), took, server.ProcessState), float64(refused.Load()), peakMB
}

// loadRequest sends a photo or junk, and returns an error if the answer is neither right nor a 503.
func loadRequest(address string, p loadPhoto, turn int) (int, error) {
	body, junk := p.encoded, turn%junkEvery == 0
	if junk {
		body = [][]byte{body[:len(body)/2], body[1000:], nil, bytes.Repeat([]byte("junk"), 1000)}[turn%4]
	}
	status, text, err := postPhoto(address, body)
	var got schema.Table
	if err = errors.Join(err, json.Unmarshal(text, &got)); err != nil {
		return 0, err
	}
	right := got.Certain && slices.EqualFunc(got.Cards, p.faces, func(c schema.Card, face solver.Card) bool { return c.Name == face.String() })
	if status == http.StatusServiceUnavailable || junk && status/100 == 4 || !junk && right {
		return status, nil
	}
	return 0, fmt.Errorf("a wrong answer: %d %s", status, text)
}

// peakOf does not use getrusage, whose figure for a child starts at its parent's.
func peakOf(b *testing.B, pid int) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // Sscan fails if this does
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
		b.Fatal(err)
	}
	return kibibytes * 1024 / 1e6
}
