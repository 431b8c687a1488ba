package watch

import (
	"sync"

	"github.com/setcv/setcv/internal/media/video"
)

// lookQueue is how many of a file's looks may wait for the follower: a second of them, which outlasts a read.
const lookQueue = 8

// follower looks at frames on a goroutine of its own, and releases them.
type follower struct {
	looks   chan video.Frame
	pending sync.WaitGroup // counts the frames that it has not finished with
}

func startFollower(look func(video.Frame)) *follower {
	f := &follower{looks: make(chan video.Frame, lookQueue)}
	go func() {
		for frame := range f.looks {
			look(frame)
			frame.Release()
			f.pending.Done()
		}
	}()
	return f
}

// send hands over a frame. That of a live source replaces any that is still waiting, and that of a file waits for room.
func (f *follower) send(frame video.Frame, live bool) {
	if live {
		select {
		case old := <-f.looks:
			old.Release()
			f.pending.Done()
		default:
		}
	}
	f.pending.Add(1)
	f.looks <- frame
}

// stop lets the follower finish what it was given.
func (f *follower) stop() {
	close(f.looks)
	f.pending.Wait()
}
