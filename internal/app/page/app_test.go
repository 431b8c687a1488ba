package page_test

import (
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/testenv"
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
	if b.see("#summary", "12 cards read"); b.eval(version) != old {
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

// firefoxDriver opens the app in a frame, asks for its sample, and posts what it then says.
const firefoxDriver = `<!doctype html><iframe src="` + appPath + `" width="360" height="640"></iframe><script>
onload = () => {
	const page = frames[0].document;
	let asked = false;
	const timer = setInterval(() => {
		const sample = page.querySelector('[data-do="sample"]');
		if (sample && !asked) sample.click(), (asked = true);
		const text = page.querySelector('[role="alert"], #summary')?.textContent;
		if (!text || text.endsWith("…")) return;
		clearInterval(timer);
		fetch("/result", {method: "POST", body: text});
	}, 200);
};
</script>`

func TestFirefoxReadsAPhoto(t *testing.T) {
	firefox, result, mux := testenv.Program(t, "firefox-esr"), make(chan string, 1), http.NewServeMux()
	mux.Handle(appPath, host(t, appFiles(t)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, firefoxDriver) })
	mux.HandleFunc("/result", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		result <- string(text)
	})
	s := newSite(t, "/", mux)
	// With no name resolved, it can reach nothing but the test's server.
	profile := filepath.Dir(writeFile(t, "user.js", []byte(`user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`)))
	command := exec.Command(firefox, "--headless", "--no-remote", "--profile", profile, s.url)
	command.Env, command.Stdout, command.WaitDelay = append(os.Environ(), "HOME="+profile), io.Discard, patience // so that Wait waits for its children
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = command.Process.Kill(); _ = command.Wait() }()
	select {
	case got := <-result:
		if got != "12 cards read" {
			t.Errorf("Firefox says %q", got)
		}
	case <-time.After(patience):
		t.Error("Firefox says nothing")
	}
}
