package page_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/geom"
)

// soloVideo films a set being taken. It is stored on its side, as a phone stores one.
func soloVideo(t *testing.T) []byte {
	folder, set := t.TempDir(), setsOf(faces)[0]
	scene := render.Table(1, faces, 800, 450)
	hand := render.Hand(1, scene.Cards[set[0]-1].At.Sub(geom.Pt(0, 60)), math.Pi/2)
	frames := bytes.Repeat(photoOf(scene), 16)
	scene.Covers = []render.Thing{hand}
	frames = append(frames, bytes.Repeat(photoOf(scene), 3)...)
	scene.Covers, scene.Cards = nil, slices.DeleteFunc(scene.Cards, func(card render.Placed) bool {
		return slices.ContainsFunc(set[:], func(id int) bool { return faces[id-1] == card.Face })
	})
	frames = append(frames, bytes.Repeat(photoOf(scene), 24)...)
	testenv.Run(t, folder, "ffmpeg", strings.Fields("-v error -r 8 -i "+writeFile(t, "frames.mjpeg", frames)+" -vf transpose=cclock -preset ultrafast -crf 16 -pix_fmt yuv420p take.mp4")...)
	video := must(os.ReadFile(filepath.Join(folder, "take.mp4")))(t)
	const matrixOffset, one = 44, 1 << 16 // in the track's header, where no option writes it in every version of FFmpeg
	must(binary.Encode(video[bytes.LastIndex(video, []byte("tkhd"))+matrixOffset:], binary.BigEndian, []int32{0, one, 0, -one, 0}))(t)
	return video
}

func TestCamerasRecordingsAndLogs(t *testing.T) {
	video, s, b := soloVideo(t), newServeSite(t), newBrowser(t, chromedp.Flag("use-fake-device-for-media-stream", "device-count=2"))
	b.beforeEachPage(`navigator.wakeLock.request = async () => ({release() {}})`) // a browser with no screen grants none
	b.do(chromedp.Navigate(s.url + "#setup"))
	b.tap(`[aria-label="Remove player 2"]`)
	b.look("setup-solo")
	chooseCamera(b)
	playRecording(b, video)
	b.cameraIs("denied")
	playBlind(b)
	settleTakes(b)
}

// playBlind starts a game with no camera and no storage.
func playBlind(b *browser) {
	b.listen()
	b.beforeEachPage(`indexedDB.open = () => { throw new DOMException("", "SecurityError"); }`)
	b.eval(`location.hash = "setup"`)
	b.do(chromedp.Reload())
	b.tap("#to-aim")
	b.tap("#start")
	b.see("#banner", "not being read")
	b.see("#notices", "refuses to store anything, so a reload would lose the game")
	b.see("#notices", "not allowed")
	b.tap("#scores button")
	b.tap("#charge")
	b.see("#scores b", "−1")
	for range 2 { // the second time as after a phone call
		b.wait(`heard.includes("The table is not being read")`)
		b.eval(`(heard.length = 0, document.dispatchEvent(new Event("visibilitychange")))`)
	}
	b.look("game-two-notices")
	for _, size := range [][2]int64{sideways, upright} {
		b.turn(size)
		b.wait(`%s.some((e) => e.scrollHeight <= e.clientHeight)`, shown("#notices"))
	}
	b.tap(`[data-topic="storage"] button`)
}

func (b *browser) cameraIs(setting cdpbrowser.PermissionSetting) {
	camera := &cdpbrowser.PermissionDescriptor{Name: "camera"}
	must(chromedp.CallBrowser(b.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{Permission: camera, Setting: setting}))(b.t)
}

func chooseCamera(b *browser) {
	b.cameraIs("denied")
	b.tap("#to-aim")
	b.see(`[data-topic="source"]`, "not allowed")
	b.look("no-camera")
	b.cameraIs("granted")
	b.tap(`[data-topic="source"] button`)
	b.see("#sheet button", "fake_device_1")
	b.look("sources")
	b.tap("#sheet-body button:nth-child(2)")
	const second = `document.getElementById("camera").srcObject.getTracks()[0].label === "fake_device_1"`
	b.wait(second)
	b.seeNo("#sheet")
	b.do(chromedp.Reload())
	b.wait(second)
	b.see("#aim-verdict", "no cards")
	b.look("aim-no-cards")
}

func playRecording(b *browser, video []byte) {
	b.choose("#video-file", "notes.mp4", []byte("no video"))
	b.see("#notices", "cannot play notes.mp4")
	b.choose("#video-file", "take.mp4", video)
	b.see("#aim-verdict", "Ready")
	b.wait(`document.querySelector('[data-pick="2"]').ariaLabel === %q`, "Card 2, "+faces[1].String())
	b.tap("#start")
	b.see("#banner", "Set: Player 1")
	b.see("#notices", "the video has ended")
	b.look("solo")

	b.do(chromedp.Reload())
	b.see("#notices", "choose take.mp4 again")
	b.choose("#video-file", "take.mp4", video)
	b.see("#notices", "the video has ended")
	b.wait(`document.querySelector("#scores b").textContent === "1"`)
	b.tap("#game-menu")
	b.tap("#end")
	b.wait(`document.getElementById("report").srcdoc.includes("Player 1")`)
}
