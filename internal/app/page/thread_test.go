//go:build unix

package page_test

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// traceEvent is an event of Chromium's trace. Its times are in microseconds.
type traceEvent struct {
	Name string
	TID  int
	Wall float64 `json:"dur"`
	CPU  float64 `json:"tdur"`
	Args struct{ Name string }
}

// longestTask returns how long the page's thread is blocked at most during some work, in milliseconds:
// by the clock, which needs a machine that does nothing else, and by the thread's CPU time.
func (b *browser) longestTask(work func()) (wall, cpu float64) {
	var events []traceEvent
	ctx, complete := context.WithCancel(b.ctx)
	defer complete()
	must(0, chromedp.Listen(ctx, func(message any) {
		switch message := message.(type) {
		case *tracing.EventDataCollected:
			for _, text := range message.Value {
				var e traceEvent
				_ = json.Unmarshal(text, &e) // the events that matter fit
				events = append(events, e)
			}
		case *tracing.EventTracingComplete:
			complete()
		}
	}))(b.t)
	config := &tracing.TraceConfig{IncludedCategories: []string{"disabled-by-default-devtools.timeline"}, ExcludedCategories: []string{"*"}}
	must(chromedp.Call(b.ctx, tracing.Start, tracing.StartParams{TraceConfig: config}))(b.t)
	work()
	must(chromedp.Call(b.ctx, tracing.End, cdp.Empty{}))(b.t)
	<-ctx.Done()
	threads := map[int]string{}
	for _, e := range events {
		if e.Name == "thread_name" {
			threads[e.TID] = e.Args.Name
		}
	}
	for _, e := range events {
		if e.Name == "RunTask" && threads[e.TID] == "CrRendererMain" {
			wall, cpu = max(wall, e.Wall/1000), max(cpu, e.CPU/1000)
		}
	}
	if cpu == 0 {
		b.t.Fatal("the trace holds no task of the page")
	}
	return wall, cpu
}

// neverBlocked holds some work to the bar, and to a quarter of it in CPU time, as for a phone that is four times slower.
func neverBlocked(b *testing.B, page *browser, work func()) {
	wall, cpu := page.longestTask(work)
	atMost(b, wall, 100, "ms-blocked")
	atMost(b, cpu, 25, "ms-blocked-CPU")
}

// BenchmarkLargeInputs gives the page a 50 MP photo of 30 MB, and a 4K video.
func BenchmarkLargeInputs(b *testing.B) {
	folder, table := b.TempDir(), writeFile(b, "table.jpg", tableJPEG())
	for _, options := range []string{"-vf scale=8160:6120,noise=alls=12 -q:v 1 -qmin 1 -frames:v 1 photo.jpg", "-t 8 -r 4 -vf scale=3840:2160 -preset ultrafast -pix_fmt yuv420p video.mp4"} {
		testenv.Run(b, folder, "ffmpeg", append([]string{"-v", "error", "-loop", "1", "-i", table}, strings.Fields(options)...)...)
	}
	for mode, newSite := range modes {
		s := newSite(b)
		run := func(name string, work func(*browser)) {
			b.Run(mode+"/"+name, func(b *testing.B) {
				page := newBrowser(b)
				page.do(chromedp.Navigate(s.url))
				page.press("sample")
				page.see("#summary", "12 cards read")
				neverBlocked(b, page, func() { work(page) })
			})
		}
		run("photo", func(page *browser) {
			page.do(chromedp.SetUploadFiles(chromedp.CSS("#choose-file"), []string{filepath.Join(folder, "photo.jpg")}))
			page.see("#title", "photo.jpg")
			page.see("#summary", "12 cards read")
			page.press("home")
			page.tap(`[data-go^="photo/"]`)
			page.see("#summary", "12 cards read")
		})
		run("video", func(page *browser) {
			page.press("live")
			page.see("#no-source", "camera")
			page.do(chromedp.SetUploadFiles(chromedp.CSS("#video-file"), []string{filepath.Join(folder, "video.mp4")}))
			page.see("#summary", "12 cards read")
			page.see("#notices", "The video has ended")
		})
	}
}
