package gamelog_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/referee"
)

// firstVersion is a log as the first release wrote it. It must never be edited.
func firstVersion(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// resume opens a log as the command does, and returns how the game stands.
func resume(path string) (string, error) {
	r := referee.New(referee.Options{})
	log, err := gamelog.Open(path, r.Replay)
	if err != nil {
		return "", err
	}
	defer log.Close()
	events, err := r.Begin()
	if err != nil {
		return "", err
	}
	s := r.Standing()
	return fmt.Sprint(s.Scores, len(s.Questions)), log.Append(events)
}

const standing = "[{Ana 1} {Бо -1}] 1"

func TestALogOpensAsItWasWrittenOrSaved(t *testing.T) {
	text := firstVersion(t)
	for name, text := range map[string]string{
		"as written":         text,
		"by an editor":       "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n",
		"no last newline":    strings.TrimSpace(text),
		"zeros at the end":   text + "\x00\x00\x00",
		"a torn line, ended": text + `{"format":"setcv-game","vers` + "\n",
		"a later event":      text + `{"format":"setcv-game","version":1,"event":"applause","time":99,"loud":true}` + "\n",
	} {
		path := write(t, text)
		for range 2 {
			if got, err := resume(path); got != standing || err != nil {
				t.Errorf("%s: %s, %v", name, got, err)
			}
		}
	}
}

func TestALogTornAnywhereResumes(t *testing.T) {
	text := firstVersion(t)
	for cut := 0; cut < len(text); cut += 1 + cut/12 {
		path := write(t, text[:cut])
		first, err := resume(path)
		if again, errAgain := resume(path); err != nil || errAgain != nil || again != first {
			t.Fatalf("cut at %d: %s, %v, and then %s, %v", cut, first, err, again, errAgain)
		}
		kept := text[:strings.LastIndex(text[:cut], "\n")+1]
		if now, _ := os.ReadFile(path); !strings.HasPrefix(string(now), kept) {
			t.Fatalf("cut at %d: whole lines were lost", cut)
		}
	}
}

func TestAnyOtherFileIsRefusedAndUntouched(t *testing.T) {
	ours := firstVersion(t)
	for text, want := range map[string]string{
		"milk\neggs\n":                 "not a setcv game log",
		"no newline":                   "not a setcv game log",
		`{"event":"taken","time":1}`:   "not a setcv game log",
		`{"half":`:                     "not a setcv game log",
		strings.Repeat("x", 2_000_000): "not a setcv game log",
		ours + "{\n" + ours:            "is damaged",
		ours + "my notes":              "is damaged",
		strings.Replace(ours, `"version":1`, `"version":2`, 1): "newer setcv",
		ours[strings.Index(ours, "\n")+1:]:                     "no game has started",
	} {
		path := write(t, text)
		if _, err := resume(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
		if now, _ := os.ReadFile(path); string(now) != text {
			t.Errorf("%.30q was changed", text)
		}
	}
	if _, err := resume(t.TempDir()); err == nil {
		t.Error("a folder was accepted")
	}
}

func TestOnlyOneProgramWritesALog(t *testing.T) {
	path := write(t, "")
	log, err := gamelog.Open(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if _, err := resume(path); err == nil || !strings.Contains(err.Error(), "another setcv") {
		t.Errorf("got %v", err)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(firstVersion(f))
	f.Fuzz(func(t *testing.T, text string) {
		path := write(t, text)
		first, err := resume(path)
		if now, _ := os.ReadFile(path); err != nil && string(now) != text {
			t.Fatalf("refused with %v, and changed", err)
		}
		if again, errAgain := resume(path); err == nil && (errAgain != nil || again != first) {
			t.Fatalf("%s, and then %s, %v", first, again, errAgain)
		}
	})
}
