package batch

import "sync"

// lookAhead is how many results a worker may be ahead of the slowest file. It
// keeps the cores busy past a slow one, and memory flat over any number.
const lookAhead = 8

// InOrder calls work for 0 to n-1 on some goroutines, and emit with each result,
// in order, on the caller's. It stops at the first error that emit returns.
func InOrder[T any](n, workers int, work func(i int) T, emit func(i int, result T) error) error {
	results := make([]chan T, workers*lookAhead)
	for i := range results {
		results[i] = make(chan T, 1)
	}
	jobs := make(chan int, len(results))
	var running sync.WaitGroup
	for range min(workers, n) {
		running.Go(func() {
			for i := range jobs {
				results[i%len(results)] <- work(i)
			}
		})
	}
	defer func() {
		close(jobs)
		for range jobs { // drops the jobs that have not begun
		}
		running.Wait()
	}()
	next := 0
	for i := range n {
		for ; next < min(n, i+len(results)); next++ {
			jobs <- next
		}
		if err := emit(i, <-results[i%len(results)]); err != nil {
			return err
		}
	}
	return nil
}
