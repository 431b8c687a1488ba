package match

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

var (
	threePlayers = Options{Players: []string{"Ana", "Bo", "Cy"}, Seats: []game.Side{"left", "top", "right"}}
	theirSeats   = []float64{left - 12, top + 8, right - 5}
)

// tally counts how a game was told, against its script.
type tally struct{ takes, missed, wrong, credited, miscredited int }

func (sum *tally) add(script *film.Game, s game.Standing) {
	told := slices.DeleteFunc(slices.Clone(s.Takes), func(t game.Take) bool { return t.Struck })
	for _, truth := range script.Takes {
		sum.takes++
		i := slices.IndexFunc(told, func(t game.Take) bool { return sameFaces(t.Cards, truth.Cards) })
		if i < 0 {
			sum.missed++
			continue
		}
		if told[i].Presumed == truth.Player {
			sum.credited++
		} else if told[i].Presumed != game.Nobody {
			sum.miscredited++
		}
		told = slices.Delete(told, i, i+1)
	}
	sum.wrong += len(told)
}

func TestNoisyObservationsOfAnyGameAccountForEveryCardAndTheLogAgrees(t *testing.T) {
	var sum tally
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			script, tb := film.NewGame(seed, theirSeats, 0, film.Mixed...), begin(t, threePlayers)
			for frame := range script.Observations(seed) {
				tb.do(tb.Observe(frame))
			}
			tb.do(tb.Finish())
			tb.wantLogToAgree()
			s := tb.Snapshot()
			accounted := len(s.Table) + s.Undealt
			for _, take := range s.Takes {
				if take.Outcome != game.Returned && !take.Struck {
					accounted += len(take.Cards)
				}
			}
			if sum.add(script, s.Standing); accounted != solver.DeckSize || s.Undealt != 0 || s.End == nil {
				t.Errorf("%d cards are accounted for, %d of them in the deck, and the end is %v", accounted, s.Undealt, s.End)
			}
		})
	}
	if t.Logf("%+v", sum); 50*(sum.missed+sum.wrong+sum.miscredited) > sum.takes || 10*sum.credited < 9*sum.takes {
		t.Error("more than 2% of the takes are wrong, or fewer than 90% are credited")
	}
}

// BenchmarkALongGame reports the time for a frame and the memory in use after ten times the takes, against after a game's worth.
func BenchmarkALongGame(b *testing.B) {
	follow := func(takes int) (perFrame, memory float64) {
		m, _, _ := New(nil, threePlayers)
		frames := slices.Collect(film.NewGame(1, theirSeats, takes, film.WrongCall).Observations(1))
		start := time.Now()
		for _, frame := range frames {
			if _, err := m.Observe(frame); err != nil {
				b.Fatal(err)
			}
		}
		perFrame = float64(time.Since(start)) / float64(len(frames))
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(m)
		return perFrame, float64(stats.HeapAlloc)
	}
	for b.Loop() {
		shortTime, shortMemory := follow(27)
		longTime, longMemory := follow(270)
		b.ReportMetric(longTime/shortTime, "x-time/frame")
		b.ReportMetric(longMemory/shortMemory, "x-memory")
		b.Logf("the long game takes %.2f ms a frame, and %.1f MB", longTime/1e6, longMemory/1e6)
	}
}
