package page_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
	_ "github.com/setcv/setcv/vision/avif"
)

// Each step starts with a photo of its own, in the page as any other left it.
func TestAPhoto(t *testing.T) {
	t.Parallel()
	for mode, steps := range map[string][]func(*browser){
		"serve": {hintsAndCalls, doubtAndAside, everySet, puzzleAndLastCard, otherWaysIn, storageIsFull, everyLanguage},
		"app":   {corrections, otherWaysIn},
	} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			s, b := modes[mode](t), newBrowser(t)
			b.do(chromedp.Navigate(s.url))
			b.see("#welcome", "keeps the score")
			b.look("home")
			for _, step := range steps {
				step(b)
			}
		})
	}
}

func (b *browser) choosePhoto(name string, file []byte, summary string) {
	b.t.Helper()
	path := b.choose("#choose-file", name, file)
	b.see("#title", name)
	b.see("#summary", summary)
	must(0, os.Remove(path))(b.t) // as a phone does with a photo that was taken for the page
}

func hintsAndCalls(b *browser) {
	b.choosePhoto("hints.jpg", tableJPEG(), "12 cards read")
	b.outlines(0)
	b.look("photo")
	if astray := b.eval(`%s.filter((number) => {
		const box = number.getBoundingClientRect(), under = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		return box.height < 14 || under.dataset.pick !== number.textContent;
	}).length + " of " + document.getElementById("numbers").children.length`, shown("#numbers span")); astray != "0 of 12" {
		b.t.Errorf("%s numbers are small, or off their own card", astray)
	}
	for outlines, text := range []string{"3 sets among these 12 cards", "One card of a set: " + faces[setsOf(faces)[0][0]-1].String(), "Two cards", "A set: "} {
		b.doubleTap("hint")
		b.see("#summary", text)
		b.outlines(outlines)
	}
	b.look("one-set")
	b.press("hint")
	b.outlines(9)
	b.look("all-sets")
	b.press("clear")
	b.outlines(0)
	b.press("no-set")
	b.see("#summary", "There is a set")
	b.outlines(0)

	b.do(chromedp.Focus(chromedp.CSS(`polygon[data-pick="1"]`)), chromedp.KeyEvent(kb.Enter+kb.Tab+" "+kb.Tab+kb.Enter))
	for range 2 { // the verdict outlasts a reload
		b.see("#summary", "Not a set")
		b.see(`#reasons [data-verdict="fails"]`, "and one")
		b.look("wrong-call")
		b.do(chromedp.Reload())
	}
}

// edit opens the sheet of a card, which stays chosen.
func (b *browser) edit(id int) {
	b.t.Helper()
	b.tapCards(id)
	b.tap(fmt.Sprintf(`#chosen [aria-label$=" %d"]`, id))
}

func corrections(b *browser) {
	b.choosePhoto("corrections.jpg", tableJPEG(), "12 cards read")
	b.press("hint")
	b.see("#summary", "3 sets")
	id := setsOf(faces)[0][0]
	b.edit(id)
	b.look("editor")
	b.press("fix-none")
	b.see("#summary", "these 11 cards")
	b.tap("summary")
	b.press("add-card", "save")
	b.see("#sheet-error", "Choose a number")
	b.nameCard(faces[id-1].String())
	intact := func() {
		b.t.Helper()
		b.see("#summary", "3 sets among these 12 cards")
		b.wait(`%s.view.cards.at(-1).id === 13`, state)
	}
	intact()
	b.see("#added", "13")
	b.look("cards-as-read")
	b.do(chromedp.Reload())
	intact()

	const name = "<img src=x id=planted>.jpg"
	b.choose("#choose-file", name, []byte("not a picture at all"))
	b.see("#notices", name+": it is not a picture")
	b.wait(`!document.getElementById("planted")`)
	b.look("wrong-file")

	b.t.Log("Other photos do not replace it.")
	empty := photoOf(render.Table(1, nil, 640, 480))
	b.choosePhoto("empty-0.jpg", empty, "No cards")
	b.eval(`history.back()`)
	intact()
	for n := range 4 {
		b.choosePhoto(fmt.Sprintf("empty-%d.jpg", n+1), empty, "No cards")
	}
	b.press("other-photos")
	b.see("#sheet", "2 corrections")
	b.look("other-photos")
	b.tap("#sheet .take:last-of-type")
	intact()
	b.press("undo")
	b.see("#summary", "these 11 cards")
}

func doubtAndAside(b *browser) {
	scene := render.Table(1, faces, 1280, 960)
	scene.Covers = []render.Thing{render.HalfCover(2, scene.Cards[6])}
	b.choosePhoto("covered.jpg", photoOf(scene), "read")
	b.see("#reasons li", "Card 7 is")
	b.look("doubt")
	if got := b.eval(`await import("./state.js").then(async ({state: {view}, update}) => {
		const {id, corners} = view.cards[1], at = ({x, y, width, height}) => document.elementFromPoint(x + width / 2, y + height / 2);
		await update({view: {...view, unreadable: [{id: 99, corners, reason: "partly covered"}]}});
		const [card, number] = [document.querySelector("[data-pick='" + id + "']"), document.querySelector("#numbers [data-unreadable]")];
		return [card, number].map((one) => at(one.getBoundingClientRect()) === one);
	})`); got != "true,true" {
		b.t.Errorf("whether a card and a phantom under it can be tapped: %s", got)
	}
	b.edit(1)
	b.press("fix-out")
	b.see("#reasons li", "Card 1 is out of play")
	b.see("#numbers .aside", "1")
	b.tapCards(1)
	b.look("aside")
	b.press("fix-in")
	b.seeNo("#numbers .aside")
}

func everySet(b *browser) {
	crowded := solver.Deck()[:18]
	b.choosePhoto("crowded.jpg", photoOf(render.Table(1, crowded, 1280, 960)), "18 cards read")
	for _, level := range []string{"count", "one", "two", "set", "all"} {
		b.press("hint")
		b.wait(`%s.view.panel.reveal === %q`, state, level)
	}
	sets := setsOf(crowded)
	b.wait(`%s.length === %d`, shown("#legend button"), len(sets))
	b.outlines(3)
	b.look("crowded")
	b.press("set-" + solver.Letter(len(sets)-1))
	b.wait(`document.querySelector('#legend [aria-pressed="true"]')`)
	b.outlines(3)
}

func puzzleAndLastCard(b *browser) {
	b.choosePhoto("puzzle.jpg", tableJPEG(), "12 cards read")
	b.press("puzzle")
	b.see("#summary", "3 sets")
	for i, set := range setsOf(faces) {
		b.tapCards(set[:]...)
		b.see("#summary", fmt.Sprintf("%d of 3 found", i+1))
	}
	b.tapCards(setsOf(faces)[0][:]...)
	b.see("#summary", "found before")
	b.press("puzzle")
	b.see("#summary", "12 cards read")
	b.press("puzzle")
	b.see("#summary", "Solved")
	b.look("puzzle")

	b.choosePhoto("last.jpg", photoOf(render.Table(1, faces[:2], 640, 480)), "2 cards read")
	b.press("last-card")
	b.see("#sheet", solver.Third(faces[0], faces[1]).String())
	b.see("#sheet", "This assumes")
	b.look("last-card")
	b.press("close")
}

// otherWaysIn drops and pastes a photo, and chooses some that Chromium cannot show as they are.
func otherWaysIn(b *browser) {
	b.choosePhoto("first.jpg", photoOf(render.Table(1, faces[:2], 640, 480)), "2 cards read")
	for _, event := range []string{`new DragEvent("drop", {dataTransfer: data})`, `new ClipboardEvent("paste", {clipboardData: data})`} {
		name := strings.Split(event, `"`)[1] + ".png"
		b.eval(`await (async () => {
			const canvas = new OffscreenCanvas(640, 480), data = new DataTransfer(), picture = document.querySelector("#world img");
			while (!picture.naturalWidth) await new Promise(requestAnimationFrame);
			canvas.getContext("2d").drawImage(picture, 0, 0, 640, 480);
			data.items.add(new File([await canvas.convertToBlob()], %q));
			document.dispatchEvent(%s);
		})()`, name, event)
		b.see("#title", name)
		b.see("#summary", "2 cards read")
	}
	scene := render.Table(1, faces[:3], 640, 640)
	scene.View.Scale *= 0.7
	scene.View.Target = scene.View.Target.Add(geom.Pt(30, 30)) // so that no card lies where another would, upside down
	for _, form := range phototest.Orientations() {
		if !slices.Contains([]string{"orientation-3.webp", "orientation-6.jpg", "orientation-8.jpg", "orientation-3.avif"}, form.Name) {
			continue
		}
		file := form.Save(b.t, pictureOf(scene))
		if form.Name == "orientation-8.jpg" {
			file = append(file, make([]byte, 2_000_000)...) // so large that a copy is shown
		}
		b.choosePhoto(form.Name, file, "3 cards read")
		// Just inside a card's corner, the picture must be paper.
		if dark := b.eval(`await (async () => {
			const picture = document.querySelector("#world img"), pixels = new OffscreenCanvas(640, 640).getContext("2d");
			while (!picture.naturalWidth) await new Promise(requestAnimationFrame);
			pixels.drawImage(picture, 0, 0, 640, 640);
			return [...document.querySelectorAll("polygon")].filter(({points: [a, , c]}) =>
				pixels.getImageData(0.93 * a.x + 0.07 * c.x, 0.93 * a.y + 0.07 * c.y, 1, 1).data[2] < 150).length;
		})()`); dark != "0" {
			b.t.Errorf("%s: %s marks do not lie on their cards", form.Name, dark)
		}
	}
}

func storageIsFull(b *browser) {
	b.eval(`(window.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })`)
	b.press("home", "sample")
	b.see("#title", "Sample")
	b.see("#summary", "12 cards read")
	b.see("#notices", "storage is full, so a reload would lose what you do here")
	b.look("storage-full")
	b.eval(`IDBObjectStore.prototype.put = put`)
	b.press("hint")
	b.seeNo(`[data-topic="storage"]`)
}
