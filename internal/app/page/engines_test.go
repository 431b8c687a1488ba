package page_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/windowtest"
)

// driver opens the app in a frame, takes the steps that are put into it, and posts "done" or what went wrong.
const driver = `<!doctype html><iframe src="` + appPath + `" width="360" height="640"></iframe><script type="module">
async function see(selector, text = "") {
	for (const deadline = Date.now() + %d; Date.now() < deadline; await new Promise((next) => setTimeout(next, 100))) {
		const element = frames[0].document.querySelector(selector);
		if (element?.textContent.replace(/\s/g, "").includes(text.replace(/\s/g, ""))) return element;
	}
	throw new Error(selector + " never says " + text + ". The page says: " + frames[0].document.body.innerText);
}
const press = async (name) => (await see("[data-do=" + name + "], [data-go=" + name + "]")).click();
async function reload() {
	await new Promise((loaded) => { document.querySelector("iframe").onload = loaded; frames[0].location.reload(); });
}
async function steps() { %s }
fetch("/result", {method: "POST", body: await steps().then(() => "done", String)});
</script>`

const readSample = `await press("sample"); await see("#summary", "12 cards read");`

// drive has a browser that no library controls take some steps. Its command line ends with the address.
func drive(t *testing.T, steps string, recording []byte, home string, commandLine ...string) {
	result, mux := make(chan string, 1), http.NewServeMux()
	mux.Handle(appPath, host(t, appFiles(t)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, driver, patience.Milliseconds(), steps) })
	mux.HandleFunc("/recording", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(recording) })
	mux.HandleFunc("/result", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		result <- string(text)
	})
	command := exec.Command(commandLine[0], append(commandLine[1:], newSite(t, "/", mux).url)...)
	command.Env, command.Stdout, command.WaitDelay = append(os.Environ(), "HOME="+home, "LC_ALL=C.UTF-8", "LANGUAGE="), io.Discard, patience // so that Wait waits for its children
	must(0, command.Start())(t)
	defer func() { _ = command.Process.Kill(); _ = command.Wait() }()
	select {
	case got := <-result:
		if got != "done" {
			t.Error(got)
		}
	case <-time.After(4 * patience):
		t.Error("the browser says nothing")
	}
}

func TestFirefoxReadsAPhoto(t *testing.T) {
	t.Parallel()
	// With no name resolved, it can reach nothing but the test's server.
	profile := filepath.Dir(writeFile(t, "user.js", []byte(`user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`)))
	drive(t, readSample, nil, profile, testenv.Program(t, "firefox-esr"), "--headless", "--no-remote", "--profile", profile)
}

func TestWebKitReadsAPhotoScoresAFilmAndReloads(t *testing.T) {
	t.Parallel()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // the pattern is valid
	if len(browsers) == 0 {
		testenv.Lacks(t, "WebKitGTK's MiniBrowser")
	}
	f := film.New(640, junior[:9]...)
	f.Hold(2 * film.Pause)
	f.Take(junior[:3]...)
	f.Take(junior[3:6]...)
	f.Hold(film.Pause)
	folder := filepath.Dir(f.Write(t))
	testenv.Run(t, folder, "ffmpeg", strings.Fields("-v error -r 8 -i game.mjpeg -c:v libvpx -deadline realtime -b:v 2M game.webm")...)
	drive(t, readSample+`
		await reload();
		await see("#summary", "12 cards read");
		for (const name of ["home", "setup", "close", "junior", "aim"]) await press(name);
		await see("#aim-verdict");
		const files = new DataTransfer();
		files.items.add(new File([await (await fetch("/recording")).blob()], "game.webm", {type: "video/webm"}));
		Object.assign(await see("#video-file"), {files: files.files}).onchange();
		await see("#aim-verdict", "Ready: 9 cards");
		await press("start");
		await see("#scores", "Player 1 2");
		await reload();
		await see("#scores", "Player 1 2");`,
		must(os.ReadFile(filepath.Join(folder, "game.webm")))(t), t.TempDir(), "env", "DISPLAY="+windowtest.Display(t), browsers[0])
}
