package serve

import (
	"context"
	"net/http"

	"github.com/setcv/setcv/internal/app/api"
)

const (
	// queueLength is how many pictures may wait to be read: one from each player
	// of the largest game, and a wait of a few seconds on two cores.
	queueLength = 24
	// slowQueueLength is the same for very large pictures.
	slowQueueLength = 4
)

var errBusy = api.Refuse(http.StatusServiceUnavailable, "the server is busy with other pictures: try again in a moment")

// queue lets a few pictures be read at once, and a bounded number wait their turn.
type queue struct {
	places, workers chan struct{}
}

func newQueue(workers, waiting int) *queue {
	return &queue{make(chan struct{}, workers+waiting), make(chan struct{}, workers)}
}

func (q *queue) full() bool { return len(q.places) == cap(q.places) }

// do calls work in its turn, unless the queue is full or the client leaves first.
func (q *queue) do(ctx context.Context, work func() error) error {
	select {
	case q.places <- struct{}{}:
		defer func() { <-q.places }()
	default:
		return errBusy
	}
	select {
	case q.workers <- struct{}{}:
		defer func() { <-q.workers }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}
