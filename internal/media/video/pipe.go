package video

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/setcv/setcv/internal/media/files"
)

// OpenPipe opens the video that another program writes to standard input or a named
// pipe. It ends when ctx is done. An error says the cause and not the name.
func OpenPipe(ctx context.Context, name string) (*File, error) {
	r, w := io.Pipe() // unlike a read of standard input, a read of this can be interrupted
	context.AfterFunc(ctx, func() { r.Close() })
	timer := &waitTimer{}
	go func() { w.CloseWithError(copyPipe(w, name, timer)) }()

	in := bufio.NewReader(r)
	head, err := in.Peek(sniffBytes)
	var file *File
	switch {
	case len(head) == 0 && errors.Is(err, io.EOF):
		return nil, errors.New("no video came: the program that writes it ended first")
	case len(head) == 0:
		return nil, files.Cause(err)
	case isMJPEG(head):
		file = newMJPEGFile(head, in, r)
	default:
		if file, err = openFFmpegPipe(ctx, in); err != nil {
			return nil, err
		}
	}
	file.clock.waitedUntil = timer.waitedUntil
	return file, nil
}

func copyPipe(to io.Writer, name string, timer *waitTimer) error {
	timer.in = os.Stdin
	if name != files.Stdin {
		file, err := os.Open(name) // waits for a writer
		if err != nil {
			return err
		}
		defer file.Close()
		timer.in = file
	}
	_, err := io.Copy(to, timer)
	return err
}

// waitTimer notes the last read that had to wait longer than a frame usually
// lasts. That happens with a slow camera, and not with a program that copies a file.
type waitTimer struct {
	in    io.Reader
	until atomic.Value
}

func (t *waitTimer) Read(p []byte) (int, error) {
	asked := time.Now()
	n, err := t.in.Read(p)
	if n > 0 && time.Since(asked) > time.Second/usualRate {
		t.until.Store(time.Now())
	}
	return n, err
}

func (t *waitTimer) waitedUntil() time.Time {
	until, _ := t.until.Load().(time.Time)
	return until
}
