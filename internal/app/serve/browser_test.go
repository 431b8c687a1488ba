package serve

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// browser is Chromium at a phone's size, which can reach nothing but loopback.
type browser struct {
	t   *testing.T
	ctx context.Context
}

// phoneHost stands for an address in the local network: it is no secure context.
const phoneHost = "table.test"

func newBrowser(t *testing.T, flags ...chromedp.ExecAllocatorOption) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.DisableGPU, chromedp.StartTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+phoneHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(options, flags...)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	b, console, listened := &browser{t, ctx}, chromedp.Console(ctx), make(chan struct{})
	t.Cleanup(func() { cancel(); <-listened })
	go func() {
		defer close(listened)
		for message, err := range console {
			// A refused request is logged too, and some tests make those.
			if err == nil && (message.IsException() || message.Type == "error" && message.Source != "network") {
				t.Errorf("in the console: %v", message)
			}
		}
	}()
	b.do(chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *browser) tap(selector string) {
	b.t.Helper()
	b.wait(`document.querySelector(%q)?.checkVisibility()`, selector)
	b.do(chromedp.Tap(chromedp.CSS(selector)))
}

func (b *browser) tapCards(ids ...int) {
	b.t.Helper()
	for _, id := range ids {
		b.tap(fmt.Sprintf(`polygon[data-pick="%d"]`, id))
	}
}

// eval returns what an expression gives, as text.
func (b *browser) eval(format string, args ...any) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](
		"(async () => String("+fmt.Sprintf(format, args...)+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(err)
	}
	return text
}

// wait waits until an expression is true.
func (b *browser) wait(format string, args ...any) {
	b.t.Helper()
	for deadline := time.Now().Add(time.Minute); b.eval("!!("+format+")", args...) != "true"; time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.shoot("failure")
			b.t.Fatalf("never true: %s\nThe page says:\n%s", fmt.Sprintf(format, args...), b.eval("document.body.innerText"))
		}
	}
}

// see waits until an element shows a text.
func (b *browser) see(selector, text string) {
	b.t.Helper()
	b.wait(`[...document.querySelectorAll(%q)].some((e) => e.checkVisibility() && e.textContent.includes(%q))`, selector, text)
}

// outlines checks how many outlines are drawn round cards. Each is two lines.
func (b *browser) outlines(want int) {
	b.t.Helper()
	b.wait(`document.getElementById("marks").href.baseVal.split("polyline").length - 1 === %d`, 2*want)
}

func (b *browser) choose(name string, data []byte) {
	b.t.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#choose-file"), []string{writeFile(b.t, name, data)}))
}

func writeFile(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// shoot checks that the page fits the screen, and saves a screenshot into the
// folder that SETCV_SCREENSHOTS names, if any.
func (b *browser) shoot(name string) {
	b.t.Helper()
	if b.eval(`((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight)(document.documentElement)`) == "true" {
		b.t.Errorf("%s: the page is larger than the screen", name)
	}
	folder := os.Getenv("SETCV_SCREENSHOTS")
	if folder == "" {
		return
	}
	b.do(chromedp.Sleep(300 * time.Millisecond)) // for pictures to be decoded
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), png, 0o600)
	}
	if err != nil {
		b.t.Error(err)
	}
}
