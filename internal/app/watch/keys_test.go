package watch

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/raster"
)

// started returns a session that has its game, and has opened no source, window or page.
func started(tb testing.TB, o Options) *session {
	tb.Helper()
	o.Warn = func(err error) { tb.Error(err) }
	if o.Out == nil {
		o.Out = io.Discard
	}
	s := newSession(tb.Context(), o)
	options, err := s.gameOptions()
	if err == nil {
		s.game, err = running.Start(reader, options)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// see follows a film on a clock that is finer than the log's.
func (s *session) see(tb testing.TB, f *film.Film) {
	f.Play(tb, func(frame raster.Image, at time.Duration) { s.look(video.Frame{Image: frame, Time: at + at/3001}) })
}

// typeKeys presses keys, and returns all the words that the window would then show.
func typeKeys(t *testing.T, s *session, keys string) string {
	for _, key := range keys {
		s.press(window.Key(key))
	}
	c := s.content()
	return fmt.Sprint(c.Scene.Title, "|", len(c.Scene.Sets), " drawn|", c.Status, "|", c.Verdict.Headline, "|", c.Verdict.Detail, "|", c.Message, "|", c.Banner)
}

func TestTheWindowsKeys(t *testing.T) {
	s, f := started(t, Options{}), opening()
	f.Take(noSet...)
	f.Deal(noSet...)
	s.see(t, f)
	for _, step := range []struct{ keys, want, not string }{
		{"", "Not a set|count: two have", "|0 drawn"},
		{"-←-←-", "12 cards read|0 drawn", "sets among"},
		{"+", "sets among these 12 cards|0 drawn", "is in a set"},
		{"→", "is in a set|1 drawn", "reveal count"},
		{"--d", "there is a set", "sets among"},
		{"l", "which has 69", "the last card is"},
		{"c1", "Correct which card? 1|", "What is"}, // it may become 11 or 12
		{"\n", "What is card 1?", "Correct which"},
		{"\x1bc7", "2 red striped ovals|What is card 7?", "Correct which"},
		{"122", "3 purple striped ovals|What", "2 red"},
		{"\n", "take 1 is revised: not a set: 1 green solid diamond, 1 red striped oval, 3 purple striped ovals", "What is"}, // it was in that
		{"c70", "11 cards read", "12 cards read"},
		{"uc7", "3 purple striped ovals|What", "11 cards read"},
		{"\x1buc7", "2 red striped ovals|What", "11 cards read"},
		{"\x1bc0", "there is no card 0", "What is"},
		{" ", "Paused", "ended"},
	} {
		if got := typeKeys(t, s, step.keys); !strings.Contains(got, step.want) || strings.Contains(got, step.not) {
			t.Fatalf("after %q: want %q and not %q in %s", step.keys, step.want, step.not, got)
		}
	}
}

func TestARecordingOfAGameHasItsScores(t *testing.T) {
	s := started(t, Options{Players: []string{"Ana"}, Source: video.Source{Kind: video.KindFile}})
	s.see(t, taking(deck[:3]...))
	if got := typeKeys(t, s, ""); !strings.Contains(got, "|Ana 1  ·") || !strings.Contains(got, "Set: Ana") {
		t.Errorf("got %s", got)
	}
}

func TestTheNextCameraTakesOverOnlyIfItOpens(t *testing.T) {
	f, _ := shortGame()
	stream := func(shot int) video.Source {
		return video.Source{Kind: video.KindStream, Address: videotest.NewCamera(t, 10, f.Shots[shot].Picture).URL}
	}
	s := started(t, Options{Source: stream(0)})
	if err := s.openLive(); err != nil {
		t.Fatal(err)
	}
	defer s.close()
	wantCamera := func(address, news string) {
		t.Helper()
		s.switching.Lock()
		defer s.switching.Unlock()
		if open, told := s.camera.Load().Source().Address, s.notice.Load().text; open != address || !strings.Contains(told, news) {
			t.Fatalf("%s is open, and the notice is %q", open, told)
		}
	}
	first, second := s.options.Source, stream(2)
	s.nextCamera(nil)
	wantCamera(first.Address, "there is no other camera")
	missing := []video.Camera{{Device: filepath.Join(t.TempDir(), "video0")}}
	for _, news := range []string{"video0: ", "there is no other camera", "video0: "} { // the cause depends on the build
		s.nextCamera(missing)
		wantCamera(first.Address, news)
	}

	s.started = s.started.Add(-time.Hour)
	s.switchTo(second)
	wantCamera(second.Address, "watching "+second.Address)
	go func() { _ = s.playLive() }() // it never fails
	frame := <-s.looks
	defer frame.Release()
	if frame.Time < time.Hour {
		t.Errorf("time went back from an hour to %v", frame.Time)
	}
}
