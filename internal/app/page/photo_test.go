package page_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo/phototest"
	"github.com/setcv/setcv/solver"
)

// Each step starts with a photo of its own, in the page as any other left it.
func TestAPhoto(t *testing.T) {
	for mode, newSite := range modes {
		t.Run(mode, func(t *testing.T) {
			s, b := newSite(t), newBrowser(t)
			b.do(chromedp.Navigate(s.url))
			b.see("#welcome", "keeps the score")
			b.look("home")
			for name, step := range map[string]func(*browser){
				"hints": hints, "calls": calls, "corrections": corrections, "doubt": doubtAndAside, "every set": everySet,
				"puzzle": puzzleAndLastCard, "other ways in": otherWaysIn, "keyboard": keyboard, "full storage": storageIsFull,
			} {
				t.Run(name, func(t *testing.T) { step(&browser{t, b.ctx}) })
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

func hints(b *browser) {
	b.choosePhoto("hints.jpg", tableJPEG(), "12 cards read")
	b.outlines(0)
	b.look("photo")
	if astray := b.eval(`%s.filter((number) => {
		const box = number.getBoundingClientRect(), under = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		return box.height < 14 || under.dataset.pick !== number.textContent;
	}).length + " of " + document.getElementById("numbers").children.length`, shown("#numbers span")); astray != "0 of 12" {
		b.t.Errorf("%s numbers are small, or off their own card", astray)
	}
	set := setsOf(faces)[0]
	for outlines, text := range []string{
		"3 sets among these 12 cards",
		fmt.Sprintf("card %d is in a set", set[0]),
		fmt.Sprintf("cards %d and %d are in one set", set[0], set[1]),
		fmt.Sprintf("cards %d, %d and %d are a set", set[0], set[1], set[2]),
	} {
		b.tapRapidly("#hint", 4)
		b.see("#summary", text)
		b.outlines(outlines)
	}
	b.tap("#hint")
	b.outlines(9)
	b.look("all-sets")
	b.choose("#choose-file", "slip.jpg", photoOf(render.Table(1, nil, 640, 480)))
	b.tap(`[data-topic="screen"] button`)
	b.see("#summary", "3 sets")
	b.tap("#clear")
	b.see("#summary", "12 cards read")
	b.outlines(0)
}

func calls(b *browser) {
	b.choosePhoto("calls.jpg", tableJPEG(), "12 cards read")
	b.tapCards(1, 2, 3)
	b.see("#summary", "not a set")
	b.see(`#reasons [data-verdict="fails"]`, "and one")
	b.look("wrong-call")
	b.tap("#clear")
	b.tapCards(setsOf(faces)[1][:]...)
	b.see("#summary", "it is a set")
	b.tapRapidly("#no-set", 2)
	b.see("#summary", "there are 3 sets")
	b.outlines(0)
}

func (b *browser) edit(id int) {
	b.t.Helper()
	b.tapCards(id)
	b.tap("#chosen [data-edit]")
}

func corrections(b *browser) {
	b.choosePhoto("corrections.jpg", tableJPEG(), "12 cards read")
	b.tap("#hint")
	b.see("#summary", "3 sets")
	id, changed := setsOf(faces)[0][0], slices.Clone(faces)
	for _, changed[id-1] = range undealt {
		if len(setsOf(changed)) > 3 {
			break
		}
	}
	b.edit(id)
	b.look("editor")
	b.wait(`document.getElementById("stage").getBoundingClientRect().bottom <= document.getElementById("sheet").getBoundingClientRect().top + 1`)
	b.nameCard(changed[id-1].String())
	b.see("#summary", fmt.Sprintf("%d sets among these 12 cards", len(setsOf(changed))))

	for _, undo := range []bool{true, false} {
		b.edit(id)
		b.tap(`[data-fix="none"]`)
		if b.see("#summary", "these 11 cards"); undo {
			b.tap("#undo")
			b.see("#summary", "these 12 cards")
		}
	}
	b.tap("#reading summary")
	b.tap("#add")
	b.tap("#save")
	b.see("#sheet-error", "choose its count")
	b.nameCard(faces[id-1].String())
	b.see("#summary", "3 sets among these 12 cards")
	b.see("#cards li:last-child", "13"+faces[id-1].String())
	b.look("cards-as-read")
	b.eval(`await (async () => { // as a browser may in the background
		const begin = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) {
			IDBDatabase.prototype.transaction = begin;
			this.close();
			return this.transaction(...args);
		};
		if (!(await (await import("./photo.js")).hasPhoto())) throw new Error("a closed database loses the photo");
	})()`)
	nothingIsLost(b)
}

// nothingIsLost goes on from corrections.
func nothingIsLost(b *browser) {
	intact := func() {
		b.t.Helper()
		b.see("#summary", "3 sets among these 12 cards")
		b.wait(`document.querySelector('#cards [data-pick="13"]')`)
	}
	b.do(chromedp.Reload())
	intact()
	b.eval(`history.back()`)
	b.tap("#last-photo")
	intact()

	const name = "<img src=x id=planted>.jpg"
	b.eval(`document.getElementById("panel").scrollTo(0, 1000)`)
	b.choose("#choose-file", name, []byte("not a picture at all"))
	b.see("#notices", name+": not a picture")
	b.wait(`!document.getElementById("planted")`)
	b.look("wrong-file")
	intact()
	b.choose("#choose-file", "empty.jpg", photoOf(render.Table(1, nil, 640, 480)))
	b.see("#summary", "no cards")
	b.seeNo(`[data-topic="error"]`)
	b.tap(`[data-topic="screen"] button`)
	intact()
}

func doubtAndAside(b *browser) {
	scene := render.Table(1, faces, 1280, 960)
	scene.Covers = []render.Thing{render.HalfCover(1, scene.Cards[6])}
	b.choosePhoto("covered.jpg", photoOf(scene), "read")
	b.see("#reasons li", "card 7 is")
	b.look("doubt")
	b.edit(1)
	b.tap(`[data-fix="out"]`)
	b.see("#reasons li", "card 1 is out of play")
	b.see("#numbers .aside", "1")
	b.tapCards(1)
	b.look("aside")
	b.tap(`[data-fix="in"]`)
	b.seeNo("#numbers .aside")
}

func everySet(b *browser) {
	crowded := solver.Deck()[:18]
	b.choosePhoto("crowded.jpg", photoOf(render.Table(1, crowded, 1280, 960)), "18 cards read")
	for range 5 {
		b.tap("#hint")
	}
	sets := setsOf(crowded)
	b.wait(`%s.length === %d`, shown("[data-alone]"), len(sets))
	b.outlines(3)
	b.look("crowded")
	b.tap(fmt.Sprintf(`[data-alone=%q]`, solver.Letter(len(sets)-1)))
	b.wait(`document.querySelector('[data-alone][aria-pressed="true"]')`)
	b.outlines(3)
}

func puzzleAndLastCard(b *browser) {
	b.choosePhoto("puzzle.jpg", tableJPEG(), "12 cards read")
	b.tap("#puzzle")
	b.see("#summary", "3 sets")
	sets := setsOf(faces)
	for i, set := range sets {
		if i == 2 {
			b.tap("#hint")
			b.see("#summary", fmt.Sprintf("card %d is in a set", set[0]))
			b.look("puzzle")
		}
		b.tapCards(set[:]...)
		b.see("#summary", fmt.Sprintf("%d of 3 sets found", i+1))
	}
	b.see("#summary", "solved")

	b.choosePhoto("last.jpg", photoOf(render.Table(1, faces[:2], 640, 480)), "2 cards read")
	b.tap("#last-card")
	b.see("#sheet", solver.Third(faces[0], faces[1]).String())
	b.look("last-card")
	b.tap("#sheet-close")
}

// otherWaysIn drops and pastes a photo, and chooses some that Chromium cannot show as they are.
func otherWaysIn(b *browser) {
	b.choosePhoto("first.jpg", photoOf(render.Table(1, faces[:2], 640, 480)), "2 cards read")
	for _, event := range []string{`new DragEvent("drop", {dataTransfer: data})`, `new ClipboardEvent("paste", {clipboardData: data})`} {
		name := strings.Split(event, `"`)[1] + ".png"
		b.eval(`await (async () => {
			const canvas = new OffscreenCanvas(640, 480), data = new DataTransfer(), picture = document.getElementById("picture");
			await picture.decode();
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
			const picture = document.getElementById("picture"), pixels = new OffscreenCanvas(640, 640).getContext("2d");
			await picture.decode();
			pixels.drawImage(picture, 0, 0, 640, 640);
			return [...document.querySelectorAll("polygon")].filter(({points: [a, , c]}) =>
				pixels.getImageData(0.93 * a.x + 0.07 * c.x, 0.93 * a.y + 0.07 * c.y, 1, 1).data[2] < 150).length;
		})()`); dark != "0" {
			b.t.Errorf("%s: %s marks do not lie on their cards", form.Name, dark)
		}
	}
}

func keyboard(b *browser) {
	b.choosePhoto("keyboard.jpg", tableJPEG(), "12 cards read")
	b.do(chromedp.Focus(chromedp.CSS(`polygon[data-pick="1"]`)), chromedp.KeyEvent(kb.Enter+kb.Tab+" "+kb.Tab+kb.Enter))
	b.see("#summary", "not a set")
	b.wait(`document.activeElement.getAttribute("aria-label") === %q`, "Card 3, "+faces[2].String())
}

func storageIsFull(b *browser) {
	b.eval(`(window.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })`)
	b.eval(`location.hash = "home"`)
	b.tap(`[data-do="sample"]`)
	b.see("#title", "Sample")
	b.see("#summary", "12 cards read")
	b.see("#notices", "storage is full, so a reload would lose what you do here")
	b.look("storage-full")
	b.choosePhoto("unstored.jpg", photoOf(render.Table(1, faces[:3], 640, 480)), "3 cards read")
	b.tap(`#bar [data-go="home"]`)
	b.tap("#last-photo")
	b.see("#summary", "3 cards read")
	b.eval(`IDBObjectStore.prototype.put = put`)
	b.tap("#hint")
	b.seeNo(`[data-topic="storage"]`)
}
