package batch

import (
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestInOrderRunsInParallelAndNotFarAhead(t *testing.T) {
	// The stream pools its channels, and none may enter or leave the bubble. Two collections empty a pool.
	emptyPools := func() { runtime.GC(); runtime.GC() }
	emptyPools()
	defer emptyPools()
	synctest.Test(t, func(t *testing.T) {
		const n, workers = 200, 4
		var begun atomic.Int64
		start, next := time.Now(), 0
		work := func(i int) int {
			begun.Add(1)
			time.Sleep(time.Duration(1+i%3) * time.Second) // 400 s in all
			return -i
		}
		err := InOrder(n, workers, work, func(i, result int) error {
			if i != next || result != -i || int(begun.Load()) > i+workers*(lookAhead+1) {
				t.Errorf("result %d came as %d of %d begun, want %d", result, i, begun.Load(), next)
			}
			if next++; i == 0 {
				time.Sleep(50 * time.Second) // a reader of the output that stalls
			}
			return nil
		})
		if took := time.Since(start); err != nil || next != n || took > 150*time.Second {
			t.Errorf("%d results in %v, %v", next, took, err)
		}
	})
}

func TestInOrderStopsAtAnError(t *testing.T) {
	var begun atomic.Int64
	full := errors.New("full")
	err := InOrder(1000, 2, func(int) int64 { return begun.Add(1) }, func(int, int64) error { return full })
	if !errors.Is(err, full) || begun.Load() > 4*lookAhead {
		t.Errorf("%d jobs began, and the error is %v", begun.Load(), err)
	}
}
