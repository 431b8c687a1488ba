package events_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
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
	file, past, err := events.Open(path, func(error) {})
	if err != nil {
		return "", err
	}
	defer file.Close()
	m, happened, err := match.New(nil, match.Options{Past: past})
	if err := errors.Join(err, events.NewLog(file).Append(happened)); err != nil {
		return "", err
	}
	s := m.Snapshot()
	return fmt.Sprint(s.Scoreboard(), len(s.Questions)), nil
}

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	text, err := encoding.ReplaceUnsupported(e.NewEncoder()).String(text)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// withoutLine returns a log less the last line that holds some text.
func withoutLine(log, text string) string {
	at := strings.LastIndex(log, text)
	return log[:strings.LastIndex(log[:at], "\n")] + log[at+strings.Index(log[at:], "\n"):]
}

const standing = "[{Ana 1} {Бо -1}] 1"

func TestALogOpensAsItWasWrittenOrSaved(t *testing.T) {
	text := firstVersion(t)
	for name, text := range map[string]string{
		"as written":               text,
		"by an editor":             "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n",
		"as UTF-16":                encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text),
		"as UTF-16, big end first": encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text),
		"with CR line ends":        strings.ReplaceAll(text, "\n", "\r"),
		"torn, then blanks":        text + `{"format":"setcv-game","vers` + "\n\n \r\n",
		"no last newline":          strings.TrimSpace(text),
		"zeros at the end":         text + "\x00\x00\x00",
		"a torn line, ended":       text + `{"format":"setcv-game","vers` + "\n",
		"a later event":            text + `{"format":"setcv-game","version":1,"event":"applause","time":99,"loud":true}` + "\n",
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
		"milk\neggs\n": "not a setcv game log",
		encoded(t, charmap.Windows1252, strings.ReplaceAll(ours, "Ana", "Zoë")):  "line 1 is in another encoding",
		encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), ours): "line 1 is in another encoding",
		withoutLine(ours, `"take":2,"cards"`):                                    "the line of take 2 is missing",
		ours + ours[strings.Index(ours, "\n")+1:]:                                "take 1 comes again",
		"no newline":                   "not a setcv game log",
		`{"event":"taken","time":1}`:   "not a setcv game log",
		`{"half":`:                     "not a setcv game log",
		strings.Repeat("x", 2_000_000): "not a setcv game log",
		ours + "{\n" + ours:            "is damaged",
		ours + `{"my":"notes`:          "is damaged",
		ours + `{"format":"setcv-game","cards":[` + ours[:strings.Index(ours, "\n")]: "is damaged",
		strings.ReplaceAll(ours, "\n", ""):                                           "not a setcv game log",
		"\x00\x00\x00":                                                               "not a setcv game log",
		ours + "my notes":                                                            "is damaged",
		strings.Replace(ours, `"version":1`, `"version":99`, 1):                      "newer setcv",
		ours[strings.Index(ours, "\n")+1:]:                                           "no game has started",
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

func TestAMissingLineThatChangesTheScoresIsNamed(t *testing.T) {
	whole, _, _ := strings.Cut(firstVersion(t), `{"format":"setcv-game","version":1,"event":"stopped"`)
	for text, wantGap := range map[string]bool{whole: false, withoutLine(whole, `"event":"charged"`): true} {
		var warning error
		file, _, err := events.Open(write(t, text), func(err error) { warning = err })
		if err != nil {
			t.Fatal(err)
		}
		file.Close()
		games, err := events.Histories(strings.NewReader(text))
		if err != nil || (games[0].Gap != nil) != wantGap || (warning != nil) != wantGap {
			t.Errorf("with a gap %v: got %v, %v and %v", wantGap, err, games[0].Gap, warning)
		}
	}
}

func TestNoEventIsLostWhateverAnEditorDoesDuringTheGame(t *testing.T) {
	start := firstVersion(t)
	const line = `{"format":"setcv-game","version":2,"event":"applause"}` + "\n"
	byRenaming := func(path, text string) error { return os.Rename(write(t, text), path) }
	inPlace := func(path, text string) error { return os.WriteFile(path, []byte(text), 0o600) }
	edited := strings.ReplaceAll(start, "Ana", "Anna")
	for name, c := range map[string]struct {
		save func(path, text string) error
		text string
	}{
		"renames the same text over it": {byRenaming, start + line},
		"renames an older text over it": {byRenaming, start},
		"renames an edited one over it": {byRenaming, edited},
		"writes an edited one into it":  {inPlace, edited},
		"deletes it":                    {func(path, _ string) error { return os.Remove(path) }, ""},
	} {
		for later := range 2 { // events
			path, told := write(t, start), 0
			file, _, err := events.Open(path, func(error) { told++ })
			if err != nil {
				t.Fatal(err)
			}
			_, err = file.Write([]byte(line))
			err = errors.Join(err, c.save(path, c.text))
			if later > 0 && err == nil {
				_, err = file.Write([]byte(line))
			}
			if _, second := resume(path); second == nil {
				t.Errorf("after an editor %s, a second setcv may write the log", name)
			}
			err = errors.Join(err, file.Close())
			now, _ := os.ReadFile(path)
			if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
				t.Errorf("after an editor %s, the log is no longer private: %v", name, err)
			}
			aside, _ := os.ReadFile(path + ".edited")
			if err != nil || told != 1 || string(now) != start+strings.Repeat(line, 1+later) || (string(aside) == edited) != (c.text == edited) {
				t.Errorf("an editor %s: %v, %d warnings, %d bytes in the log and %d aside", name, err, told, len(now), len(aside))
			}
		}
	}
}

func TestOnlyOneProgramWritesALog(t *testing.T) {
	path := write(t, "")
	log, _, err := events.Open(path, func(error) {})
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if _, err := resume(path); err == nil || !strings.Contains(err.Error(), "another setcv") {
		t.Errorf("got %v", err)
	}
}

func TestTheReleasedLogsResumeUnchanged(t *testing.T) {
	for name, want := range map[string]string{
		"v1-solo.jsonl":          "[{Ana 18}] 27 takes, deck 0, game over: Ana wins",
		"v1-three-players.jsonl": "[{Ana 5} {Bo 6} {Cy 4}] 26 takes, deck 1, game over: Bo wins",
	} {
		text, err := os.ReadFile(filepath.Join(testenv.Shared(t), "released", name))
		if err != nil {
			t.Fatal(err)
		}
		past, err := events.Read(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		m, told, err := match.New(nil, match.Options{Past: past})
		if err != nil {
			t.Fatal(err)
		}
		s := m.Snapshot()
		if got := fmt.Sprintf("%v %d takes, deck %d, %s", s.Scoreboard(), len(s.Takes), s.Undealt, s.End.Text); got != want || len(told) != 2 {
			t.Errorf("%s: %s after %d events, want %s after resumed and scores", name, got, len(told), want)
		}
	}
}

func TestAnOldTakeThatCouldNotBeToldStillScoresAsItDid(t *testing.T) {
	text := strings.Replace(firstVersion(t), `"valid":true,"verdict":"stands"`, `"valid":true,"verdict":"cannot tell"`, 1)
	if got, err := resume(write(t, text)); text == firstVersion(t) || got != standing || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

// damage does to a log one of the things that crashes, editors and mistakes do.
func damage(text string, random *rand.Rand) string {
	at := random.IntN(len(text) + 1)
	if random.IntN(2) == 0 { // the end is where a log may be cut
		at = max(0, len(text)-random.IntN(3000))
	}
	later := min(len(text), at+random.IntN(2000))
	junk := []string{"\n", "\r", "\n\n", " ", "\x00\x00\x00", "\ufeff", "\x1a", `"`, "{", "}", "[", "notes", `{"format":"setcv-game"`}[random.IntN(13)]
	ends := []string{"\r", "\r\n", "\n\r", "\n\n", "", " ", "\u2028", "\x00"}[random.IntN(8)]
	return []string{
		text[:at], text[:at], text[:at] + text, text[at:], text + junk, text + junk,
		text[:at] + junk + text[at:], text[:at] + text[later:], text[:later] + text[at:],
		text[:at] + strings.Repeat("\x00", later-at) + text[later:],
		strings.ReplaceAll(text, "\n", ends), text[:at] + strings.ReplaceAll(text[at:], "\n", ends),
	}[random.IntN(12)]
}

func TestNoDamageEverLosesAWholeRecord(t *testing.T) {
	clean := firstVersion(t)
	random := rand.New(rand.NewPCG(14, 0))
	path, refused, mended := write(t, ""), 0, 0
	for trial := range 400 {
		text := clean
		for range 1 + random.IntN(3) {
			text = damage(text, random)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		first, err := resume(path)
		after, _ := os.ReadFile(path)
		if err != nil {
			if refused++; string(after) != text {
				t.Fatalf("trial %d: refused with %v, and changed", trial, err)
			}
			continue
		}
		for record := range strings.Lines(clean) {
			record = strings.TrimSpace(record)
			if had, has := strings.Count(text, record), strings.Count(string(after), record); has < had {
				t.Fatalf("trial %d: lost %.80s", trial, record)
			}
		}
		if !bytes.HasPrefix(after, gamelog.Whole([]byte(text))) {
			t.Fatalf("trial %d: a file and a log in memory are mended differently", trial)
		}
		if again, err := resume(path); again != first || err != nil {
			t.Fatalf("trial %d: %s, and then %s, %v", trial, first, again, err)
		}
		mended++
	}
	if refused < 80 || mended < 80 {
		t.Errorf("%d logs were refused and %d resumed; want many of each", refused, mended)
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
