package serve

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnUploadPastTheLimitIsRefused(t *testing.T) {
	s := start(t, func(s *Server) { s.limits = newLimits(1_000_000) })
	large := append(bytes.Clone(tableJPEG()), make([]byte, 5_000_000)...)
	wantError(t, s.do("POST /api/solve", bytes.NewReader(large)), 413, "1 MB")
	wantError(t, s.do("POST /api/solve", io.MultiReader(bytes.NewReader(large))), 413, "1 MB") // with no length stated
	body, header, value := form(t, "large.jpg", large)
	wantError(t, s.do("POST /api/solve", io.MultiReader(body), header, value), 413, "1 MB")

	if !s.limits.shareOf("127.0.0.1").bytes.TryAcquire(3_000_000) || !s.limits.all.bytes.TryAcquire(3_000_000) {
		t.Fatal("a lone client has no room for three of the largest uploads")
	}
	wantError(t, s.do("POST /api/solve", table()), 503, "busy")
	if got := s.from("192.0.2.1", "/api/solve", table()); got != http.StatusOK {
		t.Errorf("another client gets %d", got)
	}
	if !s.limits.all.bytes.TryAcquire(1_000_000) || s.from("192.0.2.1", "/api/solve", table()) != http.StatusServiceUnavailable {
		t.Error("the room for all clients is not as stated")
	}
}

// from hands the server a request as if it came from another address, and returns its status.
func (r *running) from(client, path string, body io.Reader) int {
	request, answer := httptest.NewRequestWithContext(r.t.Context(), http.MethodPost, r.url+path, body), httptest.NewRecorder()
	request.RemoteAddr = client + ":1234"
	r.ServeHTTP(answer, request)
	return answer.Code
}

func TestOneClientCannotHoldAllLiveViews(t *testing.T) {
	s := start(t)
	for range 20 {
		s.do("POST /api/live", nil)
	}
	if got := s.from("192.0.2.1", "/api/live", nil); got != http.StatusCreated {
		t.Errorf("another client gets %d", got)
	}
}

func TestAFullQueueAsksToRetry(t *testing.T) {
	s := start(t, func(s *Server) { s.limits.all.queue = newQueue(1, 0) })
	_ = s.limits.inTurn(t.Context(), "another", func() error { // holds the only place
		got := s.do("POST /api/solve", table())
		wantError(t, got, 503, "busy")
		if got.header.Get("Retry-After") == "" {
			t.Error("there is no Retry-After")
		}
		return nil
	})
	if got := s.do("POST /api/solve", table()); got.status != http.StatusOK {
		t.Errorf("afterwards: %s", got.body)
	}
}

func TestAClientThatFillsItsQueueDelaysAnotherByOneRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, read := newLimits(1), func() error { time.Sleep(time.Second); return nil }
		var refused atomic.Int32
		for range runtime.GOMAXPROCS(0) + queueLength + 1 {
			go func() {
				if l.inTurn(t.Context(), "greedy", read) != nil {
					refused.Add(1)
				}
			}()
		}
		synctest.Wait()
		start := time.Now()
		if err := l.inTurn(t.Context(), "modest", read); err != nil || time.Since(start) != 2*time.Second || refused.Load() != 1 {
			t.Errorf("it took %v, with %v; %d were refused", time.Since(start), err, refused.Load())
		}
		time.Sleep(time.Minute)
	})
}

// beginUpload sends half of a photo once the server is reading it. Calling finish sends the rest.
func (r *running) beginUpload() (finish func(), status func() int) {
	conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { conn.Close() })
	answers, jpeg := bufio.NewReader(conn), tableJPEG()
	status = func() int {
		response, err := http.ReadResponse(answers, nil)
		if err != nil {
			r.t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode
	}
	fmt.Fprintf(conn, "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(jpeg))
	if got := status(); got != http.StatusContinue {
		r.t.Fatalf("got %d", got)
	}
	fmt.Fprintf(conn, "%s", jpeg[:len(jpeg)/2])
	return func() { fmt.Fprintf(conn, "%s", jpeg[len(jpeg)/2:]) }, status
}

func TestASlowClientTimesOut(t *testing.T) {
	tableJPEG()
	_, status := start(t, func(s *Server) { s.patience = 500 * time.Millisecond }).beginUpload()
	if got := status(); got != http.StatusRequestTimeout {
		t.Errorf("got %d", got)
	}
}

func TestAStalledClientHoldsUpNobodyAndStoppingWaitsForIt(t *testing.T) {
	s := start(t, func(s *Server) { s.limits.all.queue = newQueue(1, 0) })
	finish, status := s.beginUpload()
	if got := s.do("POST /api/solve", table()); got.status != http.StatusOK {
		t.Errorf("beside a stalled client: %s", got.body)
	}
	stopped := make(chan error, 1)
	go func() { stopped <- s.stop() }()
	select {
	case err := <-stopped:
		t.Fatalf("it stopped during a request: %v", err)
	case <-time.After(100 * time.Millisecond):
	}
	finish()
	if got := status(); got != http.StatusOK {
		t.Errorf("got %d", got)
	}
}

func TestVeryLargePicturesHoldUpOnlyEachOther(t *testing.T) {
	var large bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&large, image.NewGray(image.Rect(0, 0, 6000, 5000))); err != nil {
		t.Fatal(err)
	}
	s := start(t, func(s *Server) { s.limits.all.queue, s.limits.slow = newQueue(1, 0), newQueue(1, 0) })
	_ = s.limits.slow.do(t.Context(), func() error { // as one that is being read
		wantError(t, s.do("POST /api/solve", &large), 503, "busy")
		if got := s.do("POST /api/solve", table()); got.status != http.StatusOK {
			t.Errorf("beside a large picture: %s", got.body)
		}
		return nil
	})
}
