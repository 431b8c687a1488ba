package page_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/app/page"
	"github.com/setcv/setcv/internal/dev/testenv"
)

// patience is how long anything may take on a slow, loaded machine.
const patience = 50 * time.Second

// browser is Chromium at a phone's size, which can reach nothing but loopback.
type browser struct {
	t    testing.TB
	ctx  context.Context
	taps int
}

func newBrowser(t testing.TB, flags ...chromedp.ExecAllocatorOption) *browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		// The first two are chromedp's. The others would draw parts of a window that nobody sees.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("accept-lang", "en-US"),
	}, flags)
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	return open(t, ctx)
}

// device returns a page that shares no cookies and no storage with this one, as another device would.
func (b *browser) device(size [2]int64) *browser {
	other := open(b.t, b.ctx, chromedp.WithNewBrowserContext())
	other.turn(size)
	return other
}

func open(t testing.TB, parent context.Context, options ...chromedp.ContextOption) *browser {
	ctx, cancel := chromedp.NewContext(parent, options...)
	b, console, listened := &browser{t: t, ctx: ctx}, chromedp.Console(ctx), make(chan struct{})
	t.Cleanup(func() { _ = chromedp.Cancel(ctx); cancel(); <-listened })
	go func() {
		defer close(listened)
		for message, err := range console {
			// A refused request is logged too, and some tests make those. One that the page's policy blocks is an error.
			if err == nil && (message.IsException() || message.Type == "error" && message.Source != "network") {
				t.Errorf("in the console: %v", message)
			}
		}
	}()
	// On a loaded machine any reading may come late, so what is stale stays in view, until a test drops this sheet.
	b.beforeEachPage(`document.adoptedStyleSheets = [new CSSStyleSheet()];
		document.adoptedStyleSheets[0].replaceSync(".stale * { visibility: visible !important } #waiting { display: none }");`)
	// What would be heard is written down in heard. A browser with no display grants no wake lock, so those held are in awake.
	b.beforeEachPage(`window.heard = [];
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (at) { heard.push(this.type); start.call(this, at); };
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		Object.assign(speechSynthesis, {getVoices: () => ["en", "de"].map((lang) => ({localService: true, lang})), speak: ({text}) => heard.push(text)});
		window.awake = new Set();
		if (navigator.wakeLock) navigator.wakeLock.request = async () => { const lock = {release: async () => awake.delete(lock), get released() { return !awake.has(lock); }}; awake.add(lock); return lock; };`)
	b.beforeEachPage(guardTaps)
	// The language can be changed while the server is away.
	words := map[string]string{}
	for _, file := range must(fs.Glob(page.Files(), "words/*.ftl"))(t) {
		words[file] = string(must(fs.ReadFile(page.Files(), file))(t))
	}
	b.beforeEachPage(fmt.Sprintf(`window.speak = async (language) => {
		const {useLanguage} = await import("./words.js"), real = window.fetch;
		window.fetch = async (file) => { window.fetch = real; return new Response(%s[file]); };
		await useLanguage(language);
		(await import("./state.js")).update();
	};`, must(json.Marshal(words))(t)))
	b.turn(upright)
	return b
}

// The smallest screens that the page is made for, and the largest.
var upright, sideways, projector = [2]int64{360, 640}, [2]int64{844, 390}, [2]int64{1920, 1080}

// state is an expression for the page's state.
const state = `(await import("./state.js")).state`

func (b *browser) turn(size [2]int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.drawn()
}

func (b *browser) drawn() {
	b.t.Helper()
	b.eval(`await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))`)
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// beforeEachPage runs a script in every later page, before the page's own.
func (b *browser) beforeEachPage(script string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.t.Fatal(err)
	}
}

// shown is an expression for the elements that match a selector, and can be seen.
func shown(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility({visibilityProperty: true}))`, selector)
}

// guardTaps swallows a tap that misses the selector in the global "aimedAt", and clears that once one hits.
const guardTaps = `for (const type of ["pointerdown", "click"]) addEventListener(type, (event) => {
	if (!window.aimedAt) return;
	if (!event.target.closest(aimedAt)) return event.stopPropagation(), event.preventDefault();
	if (type === "click") window.aimedAt = undefined;
}, {capture: true});`

// tap touches the middle of a control, once it is enabled and nothing hides it. If the page changes under
// the finger, it tries again. It does not wait out the moment in which a tap would count as a double one.
func (b *browser) tap(selector string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		b.wait(`(document.body.removeAttribute("data-holding"), %s.some((e) => {
			e.closest(".scroll, #home") && e.scrollIntoView({block: "nearest"});
			const box = e.getBoundingClientRect();
			window.spot = [box.x + box.width / 2, box.y + box.height / 2];
			return e.ariaDisabled !== "true" && e.contains(document.elementFromPoint(...spot));
		}))`, shown(selector))
		var x, y float64
		if _, err := fmt.Sscanf(b.eval("(window.aimedAt = %q, spot)", selector), "%g,%g", &x, &y); err != nil {
			b.t.Fatal(err)
		}
		b.do(chromedp.MouseClickXY(x, y))
		if missed, _ := b.try("Boolean(window.aimedAt)"); missed != "true" { // it fails if the tap loads another page
			b.taps++
			return
		}
	}
	b.t.Fatalf("no tap hits %s", selector)
}

// press taps the buttons that have some names, one after another.
func (b *browser) press(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.tap(fmt.Sprintf(`[data-do=%q], [data-go=%[1]q]`, name))
	}
}

// keys types on the keyboard.
func (b *browser) keys(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// doubleTap taps twice in one place, with no wait between.
func (b *browser) doubleTap(name string) {
	b.t.Helper()
	b.eval(`addEventListener("click", () => setTimeout(() => document.elementFromPoint(...spot).click()), {once: true})`)
	b.press(name)
}

func (b *browser) tapCards(ids ...int) {
	b.t.Helper()
	for _, id := range ids {
		b.tap(fmt.Sprintf(`polygon[data-pick="%d"]`, id))
	}
}

// nameCard fills in the open sheet, and taps Save.
func (b *browser) nameCard(name string) {
	b.t.Helper()
	for word := range strings.FieldsSeq(name) {
		b.press(strings.TrimSuffix(word, "s"))
	}
	b.press("save")
}

// eval returns what an expression gives, as text.
func (b *browser) eval(format string, args ...any) string {
	b.t.Helper()
	text, err := b.try(fmt.Sprintf(format, args...))
	if err != nil {
		b.t.Fatal(err)
	}
	return text
}

// evalJSON decodes what an expression gives.
func evalJSON[T any](b *browser, format string, args ...any) (value T) {
	b.t.Helper()
	if err := json.Unmarshal([]byte(b.eval("JSON.stringify("+format+")", args...)), &value); err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b *browser) try(expression string) (string, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String("+expression+"))()", chromedp.EvalAwaitPromise))
}

// wait waits until an expression is true. It may fail meanwhile, as it does while a page loads.
func (b *browser) wait(format string, args ...any) {
	b.t.Helper()
	expression := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		got, err := b.try("!!(" + expression + ")")
		if got == "true" {
			return
		}
		if time.Now().After(deadline) {
			b.screenshot("failure")
			b.t.Fatalf("never true (%v): %s\nThe page says:\n%s", err, expression, b.eval("document.body.innerText"))
		}
	}
}

// see waits until an element shows a text.
func (b *browser) see(selector, text string) {
	b.t.Helper()
	b.wait(`%s.some((e) => e.textContent.replace(/\s+/g, " ").includes(%q))`, shown(selector), text)
}

func (b *browser) seeNo(selector string) {
	b.t.Helper()
	b.wait(`%s.length === 0`, shown(selector))
}

// outlines waits for a number of outlines round cards. Each is two lines.
func (b *browser) outlines(want int) {
	b.t.Helper()
	b.wait(`document.querySelectorAll("#marks polyline").length === %d`, 2*want)
}

// choose gives a file to one of the page's inputs, and returns its path.
func (b *browser) choose(input, name string, data []byte) string {
	b.t.Helper()
	path := writeFile(b.t, name, data)
	b.wait(`document.querySelector(%q)`, input)
	b.do(chromedp.SetUploadFiles(chromedp.CSS(input), []string{path}))
	return path
}

// download taps a control, and returns the file that the browser saves.
func (b *browser) download(selector string) []byte {
	b.t.Helper()
	folder := b.t.TempDir()
	if _, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}); err != nil {
		b.t.Fatal(err)
	}
	b.tap(selector)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(80 * time.Millisecond) {
		if saved, _ := filepath.Glob(filepath.Join(folder, "setcv-*[lp]")); len(saved) > 0 { // .html, .jsonl or .zip, once it is whole
			if data, err := os.ReadFile(saved[0]); err == nil && len(data) > 0 {
				return data
			}
		}
	}
	b.t.Fatal("nothing was saved")
	return nil
}

func writeFile(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// look checks, upright and sideways, that the page fits the screen, and that no fixed control
// or message lies off it or over the table. For screenshots it does so in every language.
func (b *browser) look(name string) {
	b.t.Helper()
	own := b.eval(`document.documentElement.lang`)
	languages := []string{own}
	if os.Getenv("SETCV_SCREENSHOTS") != "" {
		languages = append(slices.DeleteFunc(b.languages(), func(one string) bool { return one == own }), own)
	}
	for _, size := range [][2]int64{sideways, upright} {
		b.turn(size)
		for _, language := range languages {
			if off := b.eval(`(await speak(%q), %s.filter((e) => {
				const box = e.getBoundingClientRect(), table = document.getElementById("stage")?.getBoundingClientRect() ?? {};
				const covers = box.left < table.right - 1 && box.top < table.bottom - 1 && box.bottom > table.top + 1 && !e.matches("main, .tall, .tall *, .full, .full *");
				return covers || box.left < -1 || box.top < -1 || box.right > %d || box.bottom > %d;
			}).map((e) => e.id || e.textContent))`, language, shown("main, :is(nav, footer, header) button, #notices, #status, #summary, #banner-line, #scores, #sheet"), size[0]+1, size[1]+1); off != "" {
				b.t.Errorf("%s at %v in %s: off the screen, or over the table: %s", name, size, language, off)
			}
			b.screenshot(fmt.Sprint(name, "-", size[0], "-", language))
		}
	}
}

func (b *browser) languages() []string {
	return strings.Split(b.eval(`(await import("./words.js")).LANGUAGES`), ",")
}

// screenshot saves one into the folder that SETCV_SCREENSHOTS names, if any.
func (b *browser) screenshot(name string) {
	b.t.Helper()
	if folder := os.Getenv("SETCV_SCREENSHOTS"); folder != "" {
		b.do(chromedp.Sleep(50 * time.Millisecond)) // for pictures and frames to be drawn
		png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name+".png"), png, 0o600)
		}
		if err != nil {
			b.t.Error(err)
		}
	}
}
