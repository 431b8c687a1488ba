package serve

import (
	"context"
	"net/http"
	"slices"
	"sync"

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
//
// It is a fair queue: it serves in rounds, and a client has one turn in each.
// When it is full, the client with most turns loses its last. So a client may
// fill it, but not against another that has at least two pictures fewer waiting.
type queue struct {
	length int

	mu      sync.Mutex
	idle    int     // workers
	round   int     // of the last turn that was served
	waiting []*turn // by round, and then by arrival
}

type turn struct {
	client string
	round  int
	called chan error // gets nil to begin, or errBusy
}

func newQueue(workers, length int) *queue { return &queue{length: length, idle: workers} }

// do calls work in its turn, unless that is refused or the client leaves first.
func (q *queue) do(ctx context.Context, client string, work func() error) error {
	t := q.join(client)
	defer context.AfterFunc(ctx, func() { q.leave(t, ctx.Err()) })()
	if err := <-t.called; err != nil {
		return err
	}
	defer q.finish()
	return work()
}

// refuses reports whether a client would get no turn now.
func (q *queue) refuses(client string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.full() && q.yielding(client) < 0
}

func (q *queue) full() bool { return q.idle == 0 && len(q.waiting) == q.length }

// yielding returns the place of the turn that gives way to a client's, or -1.
// It is the last of the client with most, if that has at least two more.
func (q *queue) yielding(client string) (place int) {
	turns, most := map[string]int{}, 0
	for i, t := range q.waiting {
		if turns[t.client]++; turns[t.client] >= most {
			place, most = i, turns[t.client]
		}
	}
	if most < turns[client]+2 {
		return -1
	}
	return place
}

// next returns a client's next turn, and its place among those that wait.
func (q *queue) next(client string) (t *turn, place int) {
	t = &turn{client, q.round + 1, make(chan error, 1)}
	for i, other := range q.waiting {
		if other.client == client {
			t.round = other.round + 1
		}
		if other.round <= t.round {
			place = i + 1
		}
	}
	return t, place
}

func (q *queue) join(client string) *turn {
	q.mu.Lock()
	defer q.mu.Unlock()
	if place := q.yielding(client); q.full() && place >= 0 {
		q.call(place, errBusy)
	}
	t, place := q.next(client)
	if q.full() {
		t.called <- errBusy
		return t
	}
	q.waiting = slices.Insert(q.waiting, place, t)
	q.serve()
	return t
}

// leave gives up a turn, unless it has been called.
func (q *queue) leave(t *turn, cause error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if place := slices.Index(q.waiting, t); place >= 0 {
		q.call(place, cause)
	}
}

func (q *queue) finish() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.idle++
	q.serve()
}

func (q *queue) serve() {
	if q.idle > 0 && len(q.waiting) > 0 {
		q.idle, q.round = q.idle-1, q.waiting[0].round
		q.call(0, nil)
	}
}

func (q *queue) call(place int, answer error) {
	q.waiting[place].called <- answer
	q.waiting = slices.Delete(q.waiting, place, place+1)
}
