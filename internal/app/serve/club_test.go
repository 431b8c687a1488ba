package serve

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/saved"
	"github.com/setcv/setcv/internal/present/events"
)

const clubTables, clubScreens, clubGames = 3, 20, 10

// screenView is what a screen of the benchmark reads of a view.
type screenView struct {
	Revision int
	Log      struct{ End int }
	Game     struct {
		Players []struct{ Score int }
		Takes   []struct{}
		End     string
	}
}

// startClub starts a server whose games are saved in a folder of the test's own.
func startClub(tb testing.TB) *running {
	tb.Cleanup(testenv.OwnHome())
	return start(tb, func(s *Server) {
		s.api.Options = api.Options{Archive: &DataFolder{Warn: func(err error) { tb.Error(err) }}}
	})
}

// follow is a screen. It hands each view to see, until that returns false or ctx ends.
func (r *running) follow(ctx context.Context, id string, see func(screenView) bool) {
	for v := (screenView{Revision: -1}); ; {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprintf("%s/api/tables/%s?marks=page&after=%d&since=%d", r.url, id, v.Revision, v.Log.End), nil)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return
		}
		err = json.NewDecoder(response.Body).Decode(&v)
		response.Body.Close()
		if err != nil || !see(v) {
			return
		}
	}
}

// stall is a screen that asks for many views and never reads one, so that the server's writes to it block.
func (r *running) stall(id string) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
	if err != nil {
		r.t.Fatal(err)
	}
	fmt.Fprint(conn, strings.Repeat("GET /api/tables/"+id+"?since=0 HTTP/1.1\r\nHost: localhost\r\n\r\n", 200))
	return conn
}

// juniorFrames films a whole Junior game.
func juniorFrames() (frames [][]byte) {
	cards := game.Junior.Cards() // each three are a set
	f := film.New(640, cards[:9]...)
	f.Hold(film.Pause)
	for n := 0; n < len(cards); n += 3 {
		f.Take(cards[n : n+3]...)
		if n+9 < len(cards) {
			f.Deal(cards[n+9 : n+12]...)
		}
	}
	for _, shot := range f.Shots {
		frames = append(frames, slices.Repeat([][]byte{render.JPEG(shot.Picture, 85)}, shot.Frames)...)
	}
	return frames
}

// playAtTable plays one game before some screens, one of which has stalled. It fails unless all the others see its end.
func (r *running) playAtTable(frames [][]byte, screens int) (id string) {
	id = r.do("POST /api/games?player=Ana&deck=junior", nil).ID
	ctx, giveUp := context.WithCancel(r.t.Context())
	defer giveUp()
	var watching sync.WaitGroup
	for range screens - 1 {
		watching.Go(func() {
			var last screenView
			r.follow(ctx, id, func(v screenView) bool { last = v; return v.Game.End == "" })
			if len(last.Game.Takes) != 9 || last.Game.End == "" {
				r.t.Errorf("a screen last saw %+v", last.Game)
			}
		})
	}
	for i, frame := range frames {
		r.do(fmt.Sprintf("POST /api/tables/%s/frames?quiet&at=%g", id, float64(i)/film.Rate), bytes.NewReader(frame))
		if i == len(frames)/2 {
			defer r.stall(id).Close()
		}
	}
	defer time.AfterFunc(time.Minute, giveUp).Stop()
	watching.Wait()
	return id
}

// delay returns how long a move takes to reach the last of a table's screens.
func (r *running) delay(id string, screens int) time.Duration {
	var before screenView
	r.follow(r.t.Context(), id, func(v screenView) bool { before = v; return false })
	var waiting, told sync.WaitGroup
	for range screens {
		waiting.Add(1)
		ready := sync.OnceFunc(waiting.Done)
		told.Go(func() {
			r.follow(r.t.Context(), id, func(v screenView) bool { ready(); return v.Game.Players[0].Score == before.Game.Players[0].Score })
		})
	}
	waiting.Wait()
	start := time.Now()
	r.do("POST /api/tables/"+id+"/moves?quiet", strings.NewReader(`{"do":"charge","player":0}`))
	told.Wait()
	return time.Since(start)
}

func heapMB() float64 {
	runtime.GC()
	runtime.GC() // the first only moves what pools hold
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkClub plays ten games at each of three tables before twenty screens, as the page does: a table's
// last game is freed when its next one starts. It then times a move to the screens, with and without stalled ones.
func BenchmarkClub(b *testing.B) {
	s, frames := startClub(b), juniorFrames()
	var ids [clubTables]string
	var heap []float64
	for range clubGames {
		var tables sync.WaitGroup
		for table := range ids {
			tables.Go(func() {
				s.do("DELETE /api/tables/"+ids[table], nil)
				ids[table] = s.playAtTable(frames, (clubScreens+table)/clubTables)
			})
		}
		tables.Wait()
		heap = append(heap, heapMB())
	}
	if logs, err := saved.Logs(); len(logs) != clubTables*clubGames {
		b.Errorf("%d games are saved: %v", len(logs), err)
	}
	const rounds = 41
	var ratios []float64
	for range rounds {
		alone, stalled := s.delay(ids[0], clubScreens-1), s.stall(ids[0])
		time.Sleep(200 * time.Millisecond) // until its buffers are full
		ratios = append(ratios, float64(s.delay(ids[0], clubScreens-1))/float64(alone))
		stalled.Close()
	}
	slices.Sort(ratios)
	b.ReportMetric(heap[0], "first-MB")
	b.ReportMetric(heap[clubGames-1]/heap[0], "last/first-heap")
	b.ReportMetric(ratios[rounds/2], "stalled/unstalled-delay")
	if growth := heap[clubGames-1] / heap[0]; growth > 1.1 || ratios[rounds/2] > 1.5 {
		b.Errorf("the heap grew %.2f times, and a stalled screen made a move take %.2f times as long", growth, ratios[rounds/2])
	}
}

func TestAGameReachesItsScreensPastAStalledOneAndIsSavedForTheReport(t *testing.T) {
	startClub(t).playAtTable(juniorFrames(), 3)
	logs, err := saved.Logs()
	if len(logs) != 1 {
		t.Fatalf("the saved games are %v: %v", logs, err)
	}
	log, err := os.ReadFile(logs[0])
	if games, errLog := events.Histories(bytes.NewReader(log)); err != nil || errLog != nil || games[0].Scores[0] != 9 || games[0].End == nil {
		t.Errorf("%v, %v: the log holds %+v", err, errLog, games)
	}
}
