package page_test

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

// stallLarge sends half of any file over a megabyte, and the rest when ctx ends.
func stallLarge(ctx context.Context, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		if size := answer.Body.Len(); size > 1_000_000 {
			_, _ = w.Write(answer.Body.Next(size / 2))
			<-ctx.Done()
		}
		_, _ = answer.Body.WriteTo(w)
	})
}

func TestTheAppWorksOfflineAndUpdatesWhenAsked(t *testing.T) {
	t.Parallel()
	loading, finish := context.WithCancel(t.Context())
	s, b := newSite(t, appPath, stallLarge(loading, host(t, appFiles(t)))), newBrowser(t)
	b.do(chromedp.Navigate(s.url))
	b.wait(`%s.some(({value}) => value > 0.4 && value < 0.6)`, shown("#notices progress"))
	b.look("loading")
	finish()
	b.seeNo("#notices progress")
	b.see("#privacy", "Works offline")
	b.wait(`navigator.serviceWorker.controller`)
	s.become(down)
	b.do(chromedp.Reload())
	b.press("sample")
	b.see("#summary", "12 cards read")

	next := must(theProgram())(t)
	next.Loader = append(slices.Clip(next.Loader), "// another version\n"...)
	s.become(host(t, must(next.Files())(t)))
	const version = `(await import("./build.js")).app.cache`
	old := b.eval(version)
	b.eval(`await (await navigator.serviceWorker.ready).update()`)
	b.wait(`(await navigator.serviceWorker.ready).waiting`)
	b.do(chromedp.Reload())
	b.see("#summary", "12 cards read")
	if b.eval(version) != old {
		t.Error("the app changed in mid-use")
	}
	s.become(down)
	b.press("home")
	b.look("update")
	b.press("update")
	b.wait(version+` !== %q`, old)
	b.tap(`[data-go^="photo/"]`)
	b.see("#summary", "12 cards read")
	b.wait(`(await caches.keys()).length === 1`)
}
