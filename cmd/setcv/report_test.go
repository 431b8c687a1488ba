package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/play/saved"
)

// amongLogs moves the test into a new folder that holds game.jsonl, and returns its bytes.
func amongLogs(t *testing.T) []byte {
	t.Helper()
	log, err := os.ReadFile("../../internal/present/events/testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	putFile(t, "game.jsonl", log)
	return log
}

func anotherGame(log []byte) []byte { return bytes.ReplaceAll(log, []byte("Ana"), []byte("Cy")) }

func TestReportCountsAGameOnceInItsLongestVersion(t *testing.T) {
	log := amongLogs(t)
	putFile(t, "copy.jsonl", log)
	putFile(t, "backup.jsonl", log[:len(log)/2])
	want := exits(t, 0, "report", "game.jsonl").stdout
	for _, logs := range [][]string{{"backup.jsonl", "game.jsonl", "copy.jsonl"}, {"game.jsonl", "backup.jsonl"}} {
		if got := exits(t, 0, append([]string{"report"}, logs...)...).stdout; got != want {
			t.Errorf("%v give\n%s\nwant\n%s", logs, got, want)
		}
	}
}

func TestReportWithNoLogReadsTheSavedGames(t *testing.T) {
	log := amongLogs(t)
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	exits(t, 2, "report").complains("no game is saved in " + saved.Folder())
	save := func(content []byte) string {
		path, err := saved.NewLog(time.Unix(0, 0))
		if err != nil {
			t.Fatal(err)
		}
		putFile(t, path, content)
		return path
	}
	save(log)
	save(anotherGame(log))
	save(nil)
	exits(t, 0, "report").says("games  wins", "Ana", "Cy")
	damaged := save([]byte("some words\n"))
	exits(t, 2, "report").complains(damaged).says("games  wins")
}

func TestReportWritesAPageAndNeverChangesALog(t *testing.T) {
	log := amongLogs(t)
	torn := append(anotherGame(log), `{"format":"setcv`...)
	putFile(t, "torn", torn)
	exits(t, 0, "report", "game.jsonl", "./game.jsonl", "-o", "out/game.html").says("points", "page: out/game.html").omits("games")
	if page, err := os.ReadFile("out/game.html"); err != nil || !bytes.HasPrefix(page, []byte("<!doctype html>")) {
		t.Errorf("%.40s, %v", page, err)
	}
	exits(t, 0, "report", "game.jsonl", "torn", "-o", "out/game.html").says("games  wins")
	exits(t, 2, "report", "game.jsonl", "-o", "game.jsonl").complains("game.jsonl", "replace")
	exits(t, 2, "report", "-o", "torn", "game.jsonl").complains("torn", "replace")
	damaged := append(bytes.Clone(log), "some words\n"...)
	putFile(t, "damaged", damaged)
	exits(t, 2, "report", "-o", "damaged", "game.jsonl").complains("damaged", "replace")
	for name, want := range map[string][]byte{"game.jsonl": log, "torn": torn, "damaged": damaged} {
		if got, err := os.ReadFile(name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s was changed: %v", name, err)
		}
	}
}

func TestReportNamesWhatIsNoLog(t *testing.T) {
	amongLogs(t)
	putFile(t, "folder/notes.txt", []byte("some words\n"))
	putFile(t, "empty.jsonl", nil)
	for name, cause := range map[string]string{
		"folder/notes.txt": "not a setcv game log", "-": "not a setcv game log", "empty.jsonl": "no game", "absent.jsonl": "no such file", "folder": "directory",
	} {
		exits(t, 2, "report", "game.jsonl", name, "-o", "game.html").complains(name+": ", cause)
	}
	wantFiles(t, "*.html")
}

func TestReportOnReleasedLogs(t *testing.T) {
	for name, want := range map[string]string{
		"v1-solo.jsonl": "[Ana] [{Ana 18 21 3}] 27", "v1-three-players.jsonl": "[Bo] [{Ana 5 9 4} {Bo 6 6 0} {Cy 4 5 1}] 26",
	} {
		var got struct {
			Games []struct {
				Winners []string
				Players []struct {
					Player      string
					Score, Sets int
					WrongCalls  int `json:"wrong_calls"`
				}
				Takes []struct{}
			}
		}
		said := exits(t, 0, "report", "--json", filepath.Join(testenv.Shared(t), "released", name))
		if err := json.Unmarshal([]byte(said.stdout), &got); err != nil {
			t.Fatal(err)
		}
		if game := got.Games[0]; fmt.Sprint(game.Winners, game.Players, len(game.Takes)) != want {
			t.Errorf("%s: got %v", name, game)
		}
	}
}

func TestReportNamesAGapInALog(t *testing.T) {
	log, _, _ := bytes.Cut(amongLogs(t), []byte(`{"format":"setcv-game","version":1,"event":"stopped"`))
	for line, want := range map[string]struct {
		status    int
		complaint string
	}{`"take":1,"cards"`: {2, "take 1"}, `"event":"charged"`: {0, "a line may be missing"}} {
		putFile(t, "gap.jsonl", regexp.MustCompile(`.*`+line+`.*\n`).ReplaceAll(log, nil))
		exits(t, want.status, "report", "gap.jsonl").complains("gap.jsonl: ", want.complaint)
	}
}
