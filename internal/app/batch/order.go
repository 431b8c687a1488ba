package batch

import (
	"context"

	"github.com/sourcegraph/conc/stream"
	"golang.org/x/sync/semaphore"
)

// lookAhead is how many results a worker may be ahead of the slowest file. It
// keeps the cores busy past a slow one, and memory flat over any number.
const lookAhead = 8

// InOrder calls work for 0 to n-1 on some goroutines, and emit with each result,
// in order and one at a time. It stops at the first error that emit returns.
func InOrder[T any](n, workers int, work func(i int) T, emit func(i int, result T) error) error {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	results, cores := stream.New().WithMaxGoroutines(workers*lookAhead), semaphore.NewWeighted(int64(workers))
	for i := 0; i < n && cores.Acquire(ctx, 1) == nil; i++ {
		results.Go(func() stream.Callback {
			defer cores.Release(1)
			result := work(i)
			return func() {
				if ctx.Err() != nil {
					return
				}
				if err := emit(i, result); err != nil {
					stop(err)
				}
			}
		})
	}
	results.Wait()
	return context.Cause(ctx)
}
