package serve

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/tiff"

	"github.com/setcv/setcv/internal/dev/render"
)

func TestPage(t *testing.T) {
	s, b := start(t, withToken), newBrowser(t)
	page := strings.Replace(s.url, "127.0.0.1", phoneHost, 1) + "/?token=SECRET"
	for _, step := range []struct {
		name string
		run  func(*browser)
	}{
		{"hints", hints}, {"calls", calls}, {"corrections", corrections}, {"junk", junk},
		{"doubt", doubt}, {"no HTTPS", noHTTPS}, {"other ways in", otherWaysIn}, {"laptop", laptop},
	} {
		t.Run(step.name, func(t *testing.T) {
			b := &browser{t, b.ctx}
			b.do(chromedp.Navigate(page))
			step.run(b)
		})
	}
}

func (b *browser) chooseTable() {
	b.t.Helper()
	b.choose("table.jpg", tableJPEG())
	b.see("#summary", "12 cards read")
}

func hints(b *browser) {
	b.shoot("welcome")
	b.chooseTable()
	b.outlines(0)
	b.shoot("read")
	set := setsOf(faces)[0]
	for i, hint := range []struct {
		text     string
		outlines int
	}{
		{"3 sets among these 12 cards", 0},
		{fmt.Sprintf("card %d is in a set", set[0]), 1},
		{fmt.Sprintf("cards %d and %d are in one set", set[0], set[1]), 2},
		{fmt.Sprintf("cards %d, %d and %d are a set", set[0], set[1], set[2]), 3},
		{"3 sets among these 12 cards", 9},
	} {
		b.tap("#hint")
		b.see("#summary", hint.text)
		b.outlines(hint.outlines)
		b.shoot(fmt.Sprint("hint-", i+1))
	}
	b.tap(`[data-alone="B"]`)
	b.outlines(3)
	b.tap("#back")
	b.see("#summary", "12 cards read")
	b.outlines(0)
}

func calls(b *browser) {
	b.chooseTable()
	b.tapCards(1, 2, 3)
	b.see("#summary", "not a set")
	b.see(`#reasons [data-verdict="fails"]`, "and one")
	b.shoot("wrong-call")
	b.tap("#back")
	b.tapCards(setsOf(faces)[1][:]...)
	b.see("#summary", "it is a set")
	b.shoot("right-call")
	b.tap("#back")
	b.tap("#no-set")
	b.see("#summary", "there are 3 sets")
	b.outlines(0)
}

// correct names a card that was tapped, or adds one.
func (b *browser) correct(button, name string) {
	b.t.Helper()
	b.tap(button)
	for word := range strings.FieldsSeq(name) {
		b.tap(fmt.Sprintf(`#editor input[value="%s"]`, strings.TrimSuffix(word, "s")))
	}
	b.shoot("editor")
	b.tap("#save")
}

func corrections(b *browser) {
	b.chooseTable()
	b.tap("#hint")
	b.see("#summary", "3 sets")
	id, changed := setsOf(faces)[0][0], slices.Clone(faces)
	for _, changed[id-1] = range undealt {
		if len(setsOf(changed)) > 3 {
			break
		}
	}
	b.tapCards(id)
	b.see("#chosen", faces[id-1].String())
	b.shoot("chosen")
	b.correct("#chosen [data-edit]", changed[id-1].String())
	b.see("#summary", fmt.Sprintf("%d sets among these 12 cards", len(setsOf(changed))))

	b.tapCards(id)
	b.tap("#chosen [data-edit]")
	b.tap("#remove")
	b.see("#summary", "these 11 cards")
	b.tap("#reading summary")
	b.correct("#add", faces[id-1].String())
	b.see("#summary", "3 sets among these 12 cards")
	b.see("#cards li:last-child", "13"+faces[id-1].String())
}

func junk(b *browser) {
	const name = "<img src=x id=planted>.jpg"
	b.choose(name, []byte("not a picture at all"))
	b.see("#error", name+": not a picture")
	b.wait(`!document.getElementById("planted")`)
	b.shoot("junk")
	b.choose("empty.jpg", photoOf(render.Table(1, nil, 640, 480)))
	b.see("#summary", "no cards")
	b.wait(`document.getElementById("error").textContent === ""`)
}

func doubt(b *browser) {
	scene := render.Table(1, faces, 1280, 960)
	scene.Covers = []render.Thing{render.HalfCover(1, scene.Cards[6])}
	b.choose("covered.jpg", photoOf(scene))
	b.see("#reasons li", "card 7 is")
	b.shoot("doubt")
}

func noHTTPS(b *browser) {
	b.tap("#live")
	b.see("#error", "--tls")
	b.shoot("no-https")
}

// otherWaysIn drops and pastes a photo, and chooses one that Chromium cannot show.
func otherWaysIn(b *browser) {
	b.chooseTable()
	for _, event := range []string{`new DragEvent("drop", {dataTransfer: data})`, `new ClipboardEvent("paste", {clipboardData: data})`} {
		name := strings.Split(event, `"`)[1] + ".png"
		b.eval(`await (async () => {
			const canvas = new OffscreenCanvas(1280, 960), data = new DataTransfer(), picture = document.getElementById("picture");
			await picture.decode();
			canvas.getContext("2d").drawImage(picture, 0, 0, 1280, 960);
			data.items.add(new File([await canvas.convertToBlob()], %q));
			document.dispatchEvent(%s);
		})()`, name, event)
		b.see("#source", name)
		b.see("#summary", "12 cards read")
	}
	var encoded bytes.Buffer
	picture, _ := render.Table(1, faces[:9], 960, 720).Draw()
	if err := tiff.Encode(&encoded, picture, nil); err != nil {
		b.t.Fatal(err)
	}
	b.choose("scan.tif", encoded.Bytes())
	b.see("#summary", "9 cards read")
	b.eval(`await document.getElementById("picture").decode()`) // it throws if there is no preview
}

func laptop(b *browser) {
	b.do(chromedp.EmulateViewport(1280, 720))
	b.shoot("laptop-welcome")
	b.chooseTable()
	b.do(chromedp.Focus(chromedp.CSS(`polygon[data-pick="1"]`)), chromedp.KeyEvent(kb.Enter+kb.Tab+" "+kb.Tab+kb.Enter))
	b.see("#summary", "not a set")
	b.wait(`document.activeElement.getAttribute("aria-label") === %q`, "Card 3, "+faces[2].String())
	b.shoot("laptop")
}

func TestPageLive(t *testing.T) {
	// The film is a file of JPEG frames, which the fake camera plays at 30 a
	// second, in a loop: a table, and then that table without its last card.
	var film []byte
	scene := render.Table(1, faces, 1280, 720)
	for _, cards := range []int{12, 11} {
		scene.Cards = scene.Cards[:cards]
		film = append(film, bytes.Repeat(photoOf(scene), 5*30)...)
	}
	s := start(t)
	b := newBrowser(t, chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-video-capture", writeFile(t, "table.mjpeg", film)))
	b.do(chromedp.Navigate(s.url))
	b.tap("#live")
	b.see("#summary", "12 cards read")
	b.outlines(0)
	first := b.eval(`document.querySelector("polygon").ariaLabel`)
	for range 5 {
		b.tap("#hint")
	}
	b.see("#summary", "3 sets among these 12 cards")
	b.shoot("live")
	b.see("#summary", "these 11 cards")
	b.wait(`document.querySelector("polygon").ariaLabel === %q`, first)

	b.tapCards(1)
	other := undealt[0].String()
	b.correct("#chosen [data-edit]", other)
	b.see("#summary", "these 12 cards")
	b.wait(`document.querySelector("polygon").ariaLabel === %q`, "Card 1, "+other)
	b.tap("#live")
	b.see("#welcome", "Is there a set?")
	b.wait(`document.getElementById("camera").srcObject === null`)
}
