package page_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/film"
)

// phoneStandIn gives Chromium the faults of Safari on an iPhone, and the cameras of an Android phone.
const phoneStandIn = `
// A private tab stores no Blob.
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
	if (Object.values(Object(value)).some((one) => one instanceof Blob)) throw new DOMException("", "UnknownError");
	return put.call(this, value, key);
};

// Speech starts only in a tap, until it has once. Every voice is the default.
navigator.audioSession = {type: "auto"};
let speaks = false;
Object.assign(speechSynthesis, {
	getVoices: () => ["Bad News", "Samantha"].map((name) => ({name, lang: "en-US", localService: true, default: true})),
	speak(words) {
		if (!(speaks ||= window.event?.type === "click" && window.voicesAreLoaded)) return;
		heard.push(words.voice?.name ?? words.text);
		words.onstart();
	},
});
window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };

// A wake lock is granted only in a tap.
const request = navigator.wakeLock.request;
navigator.wakeLock.request = () => (window.event?.type === "click" ? request() : Promise.reject(new DOMException("", "NotAllowedError")));

// A video has no frame until it has played.
const readyState = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "readyState").get, play = HTMLMediaElement.prototype.play;
Object.defineProperty(HTMLMediaElement.prototype, "readyState", {get() { return Math.min(readyState.call(this), this.playedSource === this.src ? 4 : 1); }});
HTMLMediaElement.prototype.play = function () { this.playedSource = this.src; return play.call(this); };

navigator.canShare = () => true;
navigator.share = async (data) => (window.shared = Object.keys(data));

// The back camera that opens first is the ultra-wide one.
window.opened = [];
const cameras = {wide: "camera2 2, facing back", front: "camera2 1, facing front", main: "camera2 0, facing back"}, devices = navigator.mediaDevices;
const getUserMedia = devices.getUserMedia.bind(devices);
devices.enumerateDevices = async () => Object.entries(cameras).map(([deviceId, label]) => ({kind: "videoinput", deviceId, label}));
devices.getUserMedia = async ({video}) => {
	const stream = await getUserMedia({video: true}), deviceId = video.deviceId?.exact ?? (video.facingMode === "user" ? "front" : "wide");
	stream.getTracks()[0].getSettings = () => ({deviceId, facingMode: deviceId === "front" ? "user" : "environment"});
	opened.push(deviceId);
	return stream;
};
`

func TestAGameOnAPhoneWithTheFaultsOfSafari(t *testing.T) {
	t.Parallel()
	s, g := newServeSite(t), newTable(t)
	g.beforeEachPage(phoneStandIn)
	g.do(chromedp.Navigate(s.url))
	g.press("sample")
	g.see("#summary", "12 cards read")
	g.do(chromedp.Reload())
	g.see("#summary", "12 cards read")

	g.press("home", "setup", "aim")
	g.see("#reasons", "is it the Junior deck?")
	g.wait(`opened.join() === "wide,main"`)
	g.look("aim-wrong-deck")
	g.press("other-deck", "front")
	g.wait(`opened.at(-1) === "front" && document.querySelector(".mirrored")`)
	g.press("seat-left", "seat-top")
	g.start()
	g.wait(`%s.view.game.setup.seat == "right,top"`, state)

	t.Log("After a reload a tap brings back the wake lock and the voice, even if the first taps did not.")
	g.do(chromedp.Reload())
	g.see("#notices", "will not keep the screen awake")
	g.press("mute")
	g.eval(`window.voicesAreLoaded = true`)
	g.press("mute")
	g.seeNo("#notices")
	g.wait(`awake.size === 1 && navigator.audioSession.type === "playback"`)
	g.waitForDeck()
	g.keys("d")
	g.hear("There is a set")

	t.Log("A phone call interrupts the sound and mutes the camera.")
	g.eval(`(audio.suspend(), Object.defineProperty(%s.source.stream.getTracks()[0], "muted", {value: true}))`, state)
	g.see("#notices", "turn the sound on")
	g.wait(`opened.join() === "front,front"`)

	g.press("more", "report", "share")
	g.wait(`shared == "files"`)

	t.Log("On the home screen of iOS 17 the wake lock does nothing.")
	g.eval(`Object.defineProperties(navigator, {standalone: {value: true}, userAgent: {value: "iPhone OS 17_5 like"}})`)
	g.press("close", "home")
	g.tap(`[data-go^="game/"]`)
	g.tap("#title")
	g.see("#notices", "will not keep the screen awake")

	g.press("home", "setup", "aim")
	g.see("#aim-verdict", "Ready")
	g.film.Lift(junior[0])
	g.film.Hold(film.Pause)
	g.choose("#video-file", "still.mp4", asMP4(t, g.film.Write(t)))
	g.see("#aim-verdict", "8 cards")
}

func TestTheAppSaysThatItsReaderHasTrappedAndStartsItAgain(t *testing.T) {
	t.Parallel()
	program := must(theProgram())(t)
	program.Loader = append(slices.Clip(program.Loader), `
		const resume = Go.prototype._resume;
		Go.prototype._resume = function () {
			if (String(this._pendingEvent?.args[1]).includes("trap")) throw new WebAssembly.RuntimeError("unreachable");
			resume.call(this);
		};`...)
	s, b := newSite(t, appPath, host(t, must(program.Files())(t))), newBrowser(t)
	b.do(chromedp.Navigate(s.url))
	b.see("#privacy", "Works offline")
	b.wait(`await (await import("./api.js")).ask("GET", "trap").catch((error) => error.message.includes("stopped"))`)
	b.see("#notices", "The card reader stopped")
	b.choose("#choose-file", "game.mp4", []byte("\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00mp42isom"))
	b.see("#notices", "it is a video. Play it under Live")
	b.choose("#choose-file", "short.jpg", tableJPEG()[:len(tableJPEG())/2])
	b.see("#notices", "it is cut short")
}
