package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/vision"
)

var theReader = sync.OnceValues(vision.NewReader)

// testBody is text, a picture, or a fault of the transport.
type testBody struct {
	io.Reader
	picture image.Image
	fault   error
}

func text(s string) testBody { return testBody{Reader: strings.NewReader(s)} }

func (b testBody) WithPicture(work func(Picture) error) error {
	if b.fault != nil {
		return b.fault
	}
	return work(Picture{Image: b.picture})
}

func (b testBody) WithLog(work func([]byte) error) error {
	log, _ := io.ReadAll(b) // it is a string
	return work(log)
}

type reply struct {
	status int
	body   string
	view
	Error, Code string
}

// client sends a request such as "GET /api/tables/ID".
type client func(route string, body testBody) reply

func newService(t *testing.T, o Options) *Service {
	reader, err := theReader()
	if err != nil {
		t.Fatal(err)
	}
	return New(reader, o)
}

func newClient(t *testing.T) client { return clientOf(t, newService(t, Options{})) }

// clientOf returns a host of a service, or with ids a guest of those games.
func clientOf(t *testing.T, s *Service, guestOf ...string) client {
	return func(route string, body testBody) (got reply) {
		t.Helper()
		method, path, _ := strings.Cut(route, " ")
		path, rawQuery, _ := strings.Cut(path, "?")
		query, _ := url.ParseQuery(rawQuery) // the test's own
		answer := s.Handle(Request{Context: t.Context(), Method: method, Path: path, Query: query, Body: body, GuestOf: guestOf})
		got.status, got.body = answer.Status, string(answer.Body)
		if answer.Body[0] == '{' && json.Unmarshal(answer.Body, &got) != nil {
			t.Errorf("%s: %s", route, answer.Body)
		}
		return got
	}
}

// show gives a live table two seconds of one picture, and returns its view.
func (do client) show(id string, picture image.Image) reply {
	from := *do("GET /api/tables/"+id, text("")).Position
	for i := range 16 {
		do(fmt.Sprintf("POST /api/tables/%s/frames?quiet&at=%g", id, from+float64(i+1)/8), testBody{picture: picture})
	}
	return do("GET /api/tables/"+id+"?panel&since=0", text(""))
}

func pictureOf(scene render.Scene) image.Image {
	picture, _ := scene.Draw()
	return picture
}

// The table of these tests has three sets.
var (
	faces, undealt = render.Shuffled(9)[:12], render.Shuffled(9)[12:]
	tablePicture   = sync.OnceValue(func() image.Image { return pictureOf(render.Table(1, faces, 800, 450)) })
)

func TestAFaultOfOurOwnIs500(t *testing.T) {
	if got := newClient(t)("POST /api/solve", testBody{fault: errors.New("out of memory")}); got.status != 500 {
		t.Errorf("got %+v", got)
	}
	if got := newClient(t)("POST /api/logs", testBody{}); got.status != 500 || !strings.Contains(got.Error, "a bug") { // reading that body panics
		t.Errorf("got %+v", got)
	}
}

func TestWhatAClientGetsWrongIsToldAndChangesNothing(t *testing.T) {
	do := newClient(t)
	first := do("POST /api/games?player=Ana&player=Bo&since=0", text(""))
	at := "/api/tables/" + first.ID
	for _, c := range []struct {
		route, body string
		status      int
	}{
		{"POST /api/games?player=Ana&player=Ana", "", 400},
		{"POST /api/games?deck=tarot", "", 400},
		{"POST /api/games?player=Ana&call=600", "", 400},
		{"POST /api/games?player=Ana&id=../../notes", "", 400},
		{"POST /api/live?study=%7B", "", 400},
		{"GET /api/third?card=1+red+open+oval", "", 400},
		{"GET " + at + "/camera", "", 409},
		{"POST " + at + "/study", `{"do":"peek"}`, 400},
		{"POST " + at + "/moves", `{"do":"call","player":0}`, 400},
		{"POST /api/games", "no log\n", 400},
		{"POST /api/logs", "", 400},
		{"POST /api/report", "no log\n", 400},
		{"POST /api/standings", "no log\n", 400},
		{"POST " + at + "/frames?at=NaN", "", 400},
		{"POST " + at + "/frames?at=1e300", "", 400},
		{"GET " + at + "?since=soon", "", 400},
		{"GET " + at + "?found=1,2", "", 400},
		{"GET " + at + "/picture?take=1&of=hand", "", 404},
		{"POST " + at + "/undo", "", 400},
		{"POST " + at + "/fixes", `{"fix":"3=in"}`, 400},
		{"POST " + at + "/moves", `{"do":"cheat"}`, 400},
		{"POST " + at + "/moves", `{"do":"assign","take":1,"player":0}`, 400},
		{"POST " + at + "/moves", `{"do":"charge","player":2}`, 400},
		{"POST " + at + "/moves", `{"do":"charge"}`, 400},
		{"POST " + at + "/moves", `{"do":"adjust","player":-7,"points":1}`, 400},
		{"POST " + at + "/moves", `{"do":"add","cards":["1 red open oval"]}`, 400},
		{"POST " + at + "/moves", `{"do":"seat","seats":["roof",""]}`, 400},
		{"POST " + at + "/moves", `{"do":"seat","seats":["top","left","right"]}`, 400},
	} {
		if got := do(c.route, text(c.body)); got.status != c.status || got.Error == "" {
			t.Errorf("%s %s: got %d %q", c.route, c.body, got.status, got.Error)
		}
	}
	if got := do(fmt.Sprint("GET ", at, "?since=", first.Log.End), text("")); got.Log.Text != "" {
		t.Errorf("logged: %s", got.Log.Text)
	}
}

func TestALostAnswerLosesNoEventAndARepeatedHintGivesNoMore(t *testing.T) {
	do := newClient(t)
	first := do("POST /api/games?player=Ana&player=Bo&since=0", text(""))
	do.show(first.ID, pictureOf(render.Table(1, render.Shuffled(9)[:3], 640, 360)))
	moves := fmt.Sprintf("POST /api/tables/%s/moves?since=%d", first.ID, first.Log.End)
	do(moves, text(`{"do":"charge","player":1}`))
	do(moves, text(`{"do":"hint","reveal":"count"}`))
	last := do(moves, text(`{"do":"hint","reveal":"count"}`))
	log := first.Log.Text + last.Log.Text
	games, err := events.Histories(bytes.NewBufferString(log))
	if err != nil || games[0].Tallies[1].Charges != 1 || len(games[0].Hints) != 1 || last.Game.Reveal != "count" {
		t.Fatalf("%v: %s", err, log)
	}
	resumed := newClient(t)("POST /api/games?since=0", text(log))
	if resumed.Game.Players[1].Score != -1 || resumed.Game.Reveal != "count" {
		t.Errorf("resumed as %+v", resumed.Game)
	}
	if games, err := events.Histories(strings.NewReader(log + resumed.Log.Text)); err != nil || len(games) != 1 || len(games[0].Resumes) != 1 {
		t.Errorf("%v: the text to append is %s", err, resumed.Log.Text)
	}
}

func TestAnEditThatIsSentAgainCountsOnce(t *testing.T) {
	do := newClient(t)
	game := "POST /api/tables/" + do("POST /api/games?player=Ana&player=Bo", text("")).ID
	const charge = `{"do":"charge","player":1}`
	for i, c := range []struct {
		route, body string
		score       int
	}{
		{"/moves?key=a", charge, -1}, {"/moves?key=a", charge, -1}, {"/moves?key=b", charge, -2}, {"/moves?key=a", charge, -2},
		{"/undo?key=c", "", -1}, {"/undo?key=c", "", -1}, {"/moves", charge, -2}, {"/moves", charge, -3},
	} {
		if got := do(game+c.route, text(c.body)); got.Game == nil || got.Game.Players[1].Score != c.score {
			t.Fatalf("request %d: %+v, %s", i, got.Game, got.Error)
		}
	}
	photo := "POST /api/tables/" + do("POST /api/tables", testBody{picture: image.NewRGBA(image.Rect(0, 0, 64, 64))}).ID
	for range 2 {
		if got := do(photo+"/fixes?key=a", text(`{"fix":"+=1 red solid oval"}`)); len(got.Cards) != 1 || got.Key != "a" {
			t.Errorf("got %+v", got)
		}
	}
}

func TestALiveHintIsOfOneDealAndAGameTakesNoneFromTheQuery(t *testing.T) {
	do := newClient(t)
	follow := func(id string) (deal string) { return do.show(id, tablePicture()).Deal }
	live, game := do("POST /api/live", text("")).ID, do("POST /api/games?player=Ana", text("")).ID
	follow(game)
	for query, sets := range map[string]int{live + "?": 3, live + "?deal=" + follow(live): 3, live + "?deal=another": 0, game + "?": 0} {
		if got := do("GET /api/tables/"+query+"&reveal=all", text("")); len(got.Cards) != 12 || len(got.Sets) != sets || len(got.Legend) != sets {
			t.Errorf("%s: %+v", query, got.view)
		}
	}
}

func TestAimAdvisesOnlyWhenThereIsCause(t *testing.T) {
	do := newClient(t)
	for scale, want := range map[float64]string{1: "", 0.35: "the camera is too far"} {
		scene := render.Table(1, render.Shuffled(9)[:12], 960, 540)
		scene.View.Scale *= scale
		picture, _ := scene.Draw()
		got := do("POST /api/aim?reveal=all", testBody{picture: picture})
		advice, _, _ := strings.Cut(strings.Join(got.Aim, ""), ":")
		if len(got.Cards) != 12 || advice != want || len(got.Sets) > 0 || got.ID != "" || (len(got.Panel.Lines) == 0) != (want == "") || got.Panel.Verdict != "stands" || !got.Panel.Dealt {
			t.Errorf("at scale %g: %d cards, %d sets, id %q, advice %q", scale, len(got.Cards), len(got.Sets), got.ID, got.Aim)
		}
	}
}
