// Package videotest gives tests a live source to watch.
package videotest

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

// Camera is an MJPEG server on loopback, as a phone's webcam app would be.
type Camera struct {
	URL string
	// Stalled, while true, keeps connections open and sends nothing.
	Stalled atomic.Bool
	// Sent counts the frames.
	Sent atomic.Int64

	server   *httptest.Server
	pictures atomic.Pointer[[][]byte]
}

// NewCamera starts a camera that sends rate frames a second until the test ends.
func NewCamera(tb testing.TB, rate int, pictures ...image.Image) *Camera {
	tb.Helper()
	c := &Camera{}
	c.Show(tb, pictures...)
	ended := tb.Context().Done()
	c.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "multipart/x-mixed-replace; boundary=frame")
		tick := time.NewTicker(time.Second / time.Duration(rate))
		defer tick.Stop()
		for n := 0; c.Stalled.Load() || c.send(w, n) == nil; n++ {
			select {
			case <-tick.C:
			case <-r.Context().Done():
				return
			case <-ended:
				return
			}
		}
	}))
	tb.Cleanup(c.server.Close)
	c.URL = c.server.URL + "/video"
	return c
}

func (c *Camera) send(w http.ResponseWriter, n int) error {
	pictures := *c.pictures.Load()
	picture := pictures[n%len(pictures)]
	_, err := fmt.Fprintf(w, "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%s\r\n", len(picture), picture)
	if err != nil {
		return err
	}
	c.Sent.Add(1)
	return http.NewResponseController(w).Flush()
}

// Show sets what the camera sees: one picture, or several in a loop.
func (c *Camera) Show(tb testing.TB, pictures ...image.Image) {
	tb.Helper()
	var encoded [][]byte
	for _, picture := range pictures {
		var b bytes.Buffer
		if err := jpeg.Encode(&b, picture, &jpeg.Options{Quality: 85}); err != nil {
			tb.Fatal(err)
		}
		encoded = append(encoded, b.Bytes())
	}
	c.pictures.Store(&encoded)
}

// HangUp drops every connection.
func (c *Camera) HangUp() { c.server.CloseClientConnections() }

// Eventually waits until a condition holds, and fails the test if it never does.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("waited in vain for %s", what)
		}
	}
}
