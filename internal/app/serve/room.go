package serve

import (
	"fmt"
	"io"
	"sync"

	"github.com/setcv/setcv/internal/media/photo"
)

const (
	// maxUploadBytes is the largest request. A 50 MP phone photo takes about 20 MB.
	maxUploadBytes = 64_000_000
	// uploadsInMemory is how many of the largest one client may hold at once. There is room for one more, for the others.
	uploadsInMemory = 3
)

// uploads bounds the bytes of one request, and those that are in memory: each client's, and all.
type uploads struct {
	limit int64

	mu    sync.Mutex
	total int64
	held  map[string]int64 // by client
}

func newUploads(limit int64) *uploads { return &uploads{limit: limit, held: map[string]int64{}} }

// take reports whether there was room for more bytes. A negative number gives room back.
func (u *uploads) take(client string, bytes int64) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.total+bytes > (uploadsInMemory+1)*u.limit || u.held[client]+bytes > uploadsInMemory*u.limit {
		return false
	}
	u.total += bytes
	if u.held[client] += bytes; u.held[client] == 0 {
		delete(u.held, client)
	}
	return true
}

// meter takes room for a body as it arrives, so that a stalled client holds no
// more than it has sent.
type meter struct {
	room         *uploads
	client       string
	body         io.Reader
	limit, taken int64
}

func (m *meter) tooLarge() error {
	return fmt.Errorf("%w: the limit of an upload is %d MB", photo.ErrTooLarge, m.limit/1_000_000)
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.body.Read(p)
	switch {
	case m.taken+int64(n) > m.limit:
		return 0, m.tooLarge()
	case !m.room.take(m.client, int64(n)):
		return 0, errBusy
	}
	m.taken += int64(n)
	return n, err
}

func (m *meter) release() { m.room.take(m.client, -m.taken) }
