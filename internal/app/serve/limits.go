package serve

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/media/photo"
)

const (
	// maxUploadBytes is the largest request. A 50 MP phone photo takes about 20 MB.
	maxUploadBytes = 64_000_000
	// uploadsInMemory is how many of the largest one client may hold at once. There is room for one more, for the others.
	uploadsInMemory = 3
	// queueLength is how many of one client's pictures may wait to be read: a wait of a few seconds on two cores.
	queueLength = 24
	// slowQueueLength is how many very large pictures may wait, of all clients. Each takes seconds.
	slowQueueLength = 4
)

var errBusy = api.Refuse(http.StatusServiceUnavailable, "the server is busy with other pictures: try again in a moment")

// limits bounds the uploads that are in memory and the pictures that are being read.
type limits struct {
	maxUpload int64
	all       share
	clients   sync.Map // each one's share, by its address
	slow      queue
}

// share is the room of one client, or of all together.
type share struct {
	bytes *semaphore.Weighted
	queue queue
}

func newLimits(maxUpload int64) *limits {
	const clientsAtOnce = 10
	all := share{semaphore.NewWeighted((uploadsInMemory + 1) * maxUpload), newQueue(runtime.GOMAXPROCS(0), clientsAtOnce*queueLength)}
	return &limits{maxUpload: maxUpload, all: all, slow: newQueue(1, slowQueueLength)}
}

func (l *limits) shareOf(client string) share {
	own, _ := l.clients.LoadOrStore(client, share{semaphore.NewWeighted(uploadsInMemory * l.maxUpload), newQueue(runtime.GOMAXPROCS(0), queueLength)})
	return own.(share)
}

// inTurn calls work once a core is free. A client's pictures wait in its own
// queue first, so that no more than one for each core is ever ahead of another client's.
func (l *limits) inTurn(ctx context.Context, client string, work func() error) error {
	return l.shareOf(client).queue.do(ctx, func() error { return l.all.queue.do(ctx, work) })
}

// queue lets a few work at once, and a bounded number wait for that in order.
type queue struct{ places, workers *semaphore.Weighted }

func newQueue(workers, length int) queue {
	return queue{semaphore.NewWeighted(int64(workers + length)), semaphore.NewWeighted(int64(workers))}
}

func (q queue) do(ctx context.Context, work func() error) error {
	if !q.places.TryAcquire(1) {
		return errBusy
	}
	defer q.places.Release(1)
	if err := q.workers.Acquire(ctx, 1); err != nil {
		return err
	}
	defer q.workers.Release(1)
	return work()
}

// meter takes room for a body as it arrives, so that a stalled client holds no more than it has sent.
type meter struct {
	body         io.Reader
	room         *semaphore.Weighted
	limit, taken int64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.body.Read(p)
	switch {
	case m.taken+int64(n) > m.limit:
		return 0, tooLarge(m.limit)
	case !m.room.TryAcquire(int64(n)):
		return 0, errBusy
	}
	m.taken += int64(n)
	return n, err
}

func (m *meter) release() { m.room.Release(m.taken) }

func tooLarge(limit int64) error {
	return fmt.Errorf("%w: the limit of an upload is %d MB", photo.ErrTooLarge, limit/1_000_000)
}
