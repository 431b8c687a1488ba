//go:build unix

package report

import (
	"io"
	"syscall"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/present/schema"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkTenTimesTheGames gives the CPU time for a log of 1,000 games over that for 100, from bytes to all three forms.
func BenchmarkTenTimesTheGames(b *testing.B) {
	var hundred, thousand []byte
	for seed := range uint64(1000) {
		thousand = append(thousand, simulate(seed, "Ana", "Bo", "Cy").log.Bytes()...)
		if seed < 100 {
			hundred = thousand
		}
	}
	timed := func(log []byte) time.Duration {
		start := cpuTime(b)
		r := reportOf(b, log)
		if err := schema.WriteLine(io.Discard, NewData(r)); err != nil || len(Page(r))+len(Text(r)) == 0 {
			b.Fatal(err)
		}
		return cpuTime(b) - start
	}
	var few, many time.Duration
	for b.Loop() {
		before := timed(hundred)
		many += timed(thousand)
		few += (before + timed(hundred)) / 2
	}
	b.ReportMetric(many.Seconds()/few.Seconds(), "times")
}
