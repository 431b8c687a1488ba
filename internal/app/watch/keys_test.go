package watch

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/media/video/videotest"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/raster"
)

// afterTwoTakes returns a session without a window that has seen a set and a wrong call.
func afterTwoTakes(t *testing.T, players ...string) *session {
	t.Helper()
	f, handLeft := shortGame()
	follower, err := startFollower(reader, "", Options{Players: players, Window: true, Out: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := follower.stop(); err != nil {
			t.Error(err)
		}
	})
	s := &session{follower: follower}
	f.Play(t, func(frame raster.Image, at time.Duration) {
		if at < handLeft[2]-time.Second/2 {
			s.take(video.Frame{Image: frame.Clone(), Time: at}, true, false)
		}
	})
	follower.catchUp(s.looks)
	return s
}

// typeKeys presses keys, and returns all the words that the window would then show.
func typeKeys(t *testing.T, s *session, keys string) string {
	t.Helper()
	for _, key := range keys {
		s.press(t.Context(), window.Key(key))
		obeyed := make(chan struct{})
		s.follower.order(func(*follower) ([]game.Event, error) { close(obeyed); return nil, nil })
		<-obeyed
	}
	c := s.content(s.follower.latest.Load())
	return fmt.Sprint(c.Scene.Title, "|", len(c.Scene.Sets), " drawn|", c.Scores, c.Status, c.Verdict.Headline, "|", c.Verdict.Detail, "|", c.Message, "|", c.Banner)
}

type keyStep struct{ keys, want, not string }

func pressAll(t *testing.T, s *session, steps []keyStep) {
	t.Helper()
	for _, step := range steps {
		if got := typeKeys(t, s, step.keys); !strings.Contains(got, step.want) || strings.Contains(got, step.not) {
			t.Fatalf("after %q: want %q and not %q in %s", step.keys, step.want, step.not, got)
		}
	}
}

func TestKeys(t *testing.T) {
	s := afterTwoTakes(t, strings.Split("abcdefghijkl", "")...)
	for _, group := range []struct {
		name  string
		steps []keyStep
	}{
		{"a number answers for the take that is shown", []keyStep{
			{"", "Not a set: whose?|Take 2", "sets among"},
			{"1", "1_", "{a -1}"}, // it may become 10, 11 or 12
			{"\n", "Set: whose?|Take 1", "{a 0}"},
			{"12", "{l 1}", "whose?"},
			{"x\x1b3", "no take is waiting", "{c -1}"},
			{"x3", "{c -1}", "Charge whom"},
			{"j4++", "d +2", "{d 2}"},
			{"\n", "{d 2}", "That makes"},
			{"u", "{d 0}", "{d 2}"},
		}},
		{"only + gives a set away", []keyStep{
			{"→→→→→←", "|0 drawn", "sets among"},
			{"+", "sets among these 12 cards|0 drawn", "is in a set"},
			{"+", "is in a set|1 drawn", "reveal count"},
			{"---", "12 cards read|0 drawn", "sets among"},
			{"d", "there is a set", "sets among"},
			{"l", "which has 66", "the last card is"},
		}},
		{"an earlier take is looked at and put right", []keyStep{
			{"↑", "Take 2: just before", "no picture"},
			{"↑→", "Take 1: the hand", "no picture"},
			{"2", "{b 1}", "{l 1}"},
			{"x", "Struck out", "{b 1}"},
			{"x", "{b 1}", "Struck out"},
			{"c→2", "As shown, not a set", "{b -1}"},
			{"\n", "{b -1}", "As shown"},
			{"c→t\n", "{b 1}", "{b -1}"},
			{"↓↓", "12 cards read", "just before"},
			{"a", "Which cards were taken? As shown, it is a set", "Take 3"},
			{"\n", "Set: whose?|Take 3", "Which cards"},
			{"5", "{e 1}", "whose?"},
			{"uu", "deck 66", "Take 3"},
		}},
		{"a card on the table is corrected", []keyStep{
			{"c7", "2 red striped ovals|What is card 7?", "Correct which"},
			{"122", "3 purple striped ovals|What", "2 red"},
			{"\n", "card 7 is 3 purple striped ovals", "What is"},
			{"c70", "11 cards read", "12 cards read"},
			{"uc7", "3 purple striped ovals|What", "11 cards read"},
			{"\x1buc7", "2 red striped ovals|What", "11 cards read"},
			{"\x1bc0", "there is no card 0", "What is"},
		}},
		{"the game is paused and ended", []keyStep{
			{" ", "Paused", "ended"},
			{" e", "b wins", "Paused"},
			{"u", "undone: the players ended the game", "wins"},
		}},
	} {
		t.Run(group.name, func(t *testing.T) { pressAll(t, s, group.steps) })
	}
}

func TestTheNextCameraTakesOverOnlyIfItOpens(t *testing.T) {
	f, _ := shortGame()
	stream := func(shot int) video.Source {
		return video.Source{Kind: video.KindStream, Address: videotest.NewCamera(t, 10, f.Shots[shot].Picture).URL}
	}
	s := afterTwoTakes(t)
	var err error
	if s.feed, err = openFeed(t.Context(), Options{Source: stream(0)}); err != nil {
		t.Fatal(err)
	}
	defer s.feed.close()
	await := func(news string) {
		videotest.Eventually(t, news, func() bool {
			s.finishSwitch(s.feed.(*liveFeed))
			return strings.Contains(s.follower.latest.Load().news, news)
		})
	}
	s.nextCamera(t.Context(), nil)
	await("there is no other camera")
	s.nextCamera(t.Context(), []video.Camera{{Device: filepath.Join(t.TempDir(), "video0")}})
	await("video0: ") // and the cause, which depends on the build
	second := stream(2)
	s.open(t.Context(), second)
	await("watching " + second.Address)
	frame, _, err := s.feed.next(time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer frame.Release()
	if at := s.follower.latest.Load().at; frame.Time < at {
		t.Errorf("time went back from %v to %v", at, frame.Time)
	}
}
