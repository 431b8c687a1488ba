package api

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/setcv/setcv/internal/dev/render"
)

func TestAScreenIsAnsweredAtTheNextChangeOrAfterAWhile(t *testing.T) {
	s := newService(t, Options{})
	synctest.Test(t, func(t *testing.T) {
		do := clientOf(t, s)
		first := do("POST /api/games?player=Ana&player=Bo", text(""))
		at, start := "/api/tables/"+first.ID, time.Now()
		wait := fmt.Sprint("GET ", at, "?after=", first.Revision)
		if got := do(wait, text("")); time.Since(start) != longestWait || got.Revision != first.Revision {
			t.Errorf("with no change, revision %d came after %v", got.Revision, time.Since(start))
		}
		start = time.Now()
		var screens sync.WaitGroup
		for range 3 {
			screens.Go(func() {
				if got := do(wait, text("")); got.Game.Players[1].Score != -1 || time.Since(start) != longestWait/4 {
					t.Errorf("after %v: %+v", time.Since(start), got.Game)
				}
			})
		}
		time.Sleep(longestWait / 4)
		do("POST "+at+"/moves", text(`{"do":"charge","player":1}`))
		screens.Wait()
		time.Sleep(time.Minute)
		if got := do(wait, text("")); got.Game.Players[1].Score != -1 || !got.Blind {
			t.Errorf("a screen that was away gets %s", got.body)
		}
	})
}

func TestOfCallsAtOnceExactlyOneWinsAndTheWinnerIsChargedForNotPickingUp(t *testing.T) {
	s := newService(t, Options{})
	do := clientOf(t, s)
	id := do("POST /api/games?player=a&player=b&player=c&player=d&call=1.5", text("")).ID
	seen, guest := do.show(id, tablePicture()).Log.End, clientOf(t, s, id)
	replies := make([]reply, 4)
	var phones sync.WaitGroup
	for player := range replies {
		phones.Go(func() {
			replies[player] = guest("POST /api/tables/"+id+"/moves", text(fmt.Sprintf(`{"do":"call","player":%d}`, player)))
		})
	}
	phones.Wait()
	winner := slices.IndexFunc(replies, func(r reply) bool { return r.status == 200 })
	for player, r := range replies {
		if player != winner && r.Code != "table-taken" {
			t.Fatalf("player %d won, and player %d got %s", winner, player, r.body)
		}
	}
	if g := replies[winner].Game; g.Call.Player != winner || g.Call.Seconds != 2 || g.Banner.Kind != "call" {
		t.Errorf("got %+v", g)
	}
	for range 3 { // the referee waits a little for a take that began in time
		do.show(id, tablePicture())
	}
	got := guest(fmt.Sprint("GET /api/tables/", id, "?since=", seen), text(""))
	if news := got.Log.News; len(news) != 2 || news[0].Say.Key != "called" || news[1].Say.Key != "too-slow" || got.Game.Players[winner].Score != -1 {
		t.Errorf("got %+v and %+v", news, got.Game.Players)
	}
	if undone := do("POST /api/tables/"+id+"/undo", text("")).Game; undone.Players[winner].Score != 0 || undone.Call != nil {
		t.Errorf("after an undo: %+v", undone)
	}
}

func TestWhatAGuestIsRefused(t *testing.T) {
	s := newService(t, Options{})
	do := clientOf(t, s)
	id, other := do("POST /api/games?player=Ana&player=Bo", text("")).ID, do("POST /api/games?player=Cy", text("")).ID
	do.show(id, tablePicture())
	guest := clientOf(t, s, id)
	for route, handlers := range s.routes {
		for method := range handlers {
			for _, table := range []string{id, other} {
				request := method + " " + strings.Replace(route, "ID", table, 1)
				if got := guest(request, text(`{"do":"hint","reveal":"count"}`)); got.status != 403 && request != "GET /api/tables/"+id {
					t.Errorf("%s: %d", request, got.status)
				}
			}
		}
	}
	got := guest("GET /api/tables/"+id+"?reveal=all&puzzle&panel&set=A&since=0", text(""))
	if len(got.Cards) != 12 || got.Sets != nil || got.SetCount != nil || got.Panel != nil || strings.Contains(got.Marks, "polyline") || got.Log.Text != "" {
		t.Errorf("a guest sees %s", got.body)
	}
	if list := do("GET /api/tables", text("")).body; !strings.Contains(list, id) || !strings.Contains(list, other) {
		t.Errorf("the host sees %s", list)
	}
}

func TestNoSetOnAnUnreadTableAsksForNoDeal(t *testing.T) {
	do := newClient(t)
	id := do("POST /api/games?player=Ana&player=Bo", text("")).ID
	do.show(id, tablePicture())
	do.show(id, image.NewRGBA(tablePicture().Bounds()))
	if got := do("POST /api/tables/"+id+"/moves", text(`{"do":"no-set"}`)).Game; got.Banner.Verdict != "cannot tell" || got.Due != 0 {
		t.Errorf("got %+v", got)
	}
}

// shelf is an Archive in memory.
type shelf map[string][]byte

func (s shelf) Load(id string) []byte      { return s[id] }
func (s shelf) Latest() [][]byte           { return slices.Collect(maps.Values(s)) }
func (s shelf) Save(id string, log []byte) { s[id] = log }

func TestAGameIsArchivedAndComesBackWithWhatItsPageMissed(t *testing.T) {
	archive := shelf{}
	do := clientOf(t, newService(t, Options{Archive: archive}))
	do.show(do("POST /api/live", text("")).ID, tablePicture())
	const id = "first-game"
	do("POST /api/games?player=Ana&id="+id, text(""))
	pageHas := do.show(id, tablePicture()).Log.Text
	if len(archive) != 0 {
		t.Fatalf("%d logs are saved in which nothing happened", len(archive))
	}
	scene, set := render.Table(1, faces, 800, 450), setsOf(faces)[0]
	scene.Cards = slices.DeleteFunc(scene.Cards, func(c render.Placed) bool { return slices.Contains(set, c.Face) })
	if told := do.show(id, pictureOf(scene)); told.Game.Players[0].Score != 1 || string(archive[id]) != told.Log.Text {
		t.Fatalf("the game is %+v, and the archive holds %s", told.Game, archive[id])
	}
	restarted := clientOf(t, newService(t, Options{Archive: archive}))("POST /api/games?since=0&id="+id, text(pageHas))
	if restarted.Game.Players[0].Score != 1 || pageHas+restarted.Log.Text != string(archive[id]) || len(archive) != 1 {
		t.Errorf("after a restart the game is %+v, and the page gets %s", restarted.Game, restarted.Log.Text)
	}
}

func TestACoveredLensIsCalledDarkUntilItIsClear(t *testing.T) {
	do, table := newClient(t), pictureOf(render.Table(1, render.Shuffled(9)[:6], 640, 360))
	for _, route := range []string{"POST /api/live", "POST /api/games?player=Ana"} {
		id := do(route, text("")).ID
		do.show(id, table)
		do.show(id, image.NewGray(table.Bounds()))
		dark := do.show(id, image.NewGray(table.Bounds()))
		if !strings.Contains(dark.body, `{"key":"blind","args":{"reason":"dark"}}`) || strings.Contains(dark.body, "picture-doubt") || dark.Log.News[0].Say.Key != "blind" {
			t.Errorf("%s, in the dark: %s", route, dark.body)
		}
		if clear := do.show(id, table); len(clear.Cards) != 6 || clear.Panel != nil && len(clear.Panel.Lines) > 0 || clear.Game != nil && len(clear.Game.Notes) > 0 {
			t.Errorf("%s, two seconds later: %+v, %+v", route, clear.Panel, clear.Game)
		}
	}
}

func TestARematchInTheSameRoomKeepsItsGuestsAndNoOtherGameDoes(t *testing.T) {
	s := newService(t, Options{Invite: func(room string) Invitation { return Invitation{URL: room} }})
	host, guest := clientOf(t, s), clientOf(t, s, "our-room")
	for _, id := range []string{"first-game", "the-rematch"} {
		started := host("POST /api/games?player=Ana&room=our-room&id="+id, text(""))
		host("POST /api/games?player=Bo&id=another-game", text(""))
		if got := guest("GET /api/tables/our-room", text("")); got.ID != id || started.Invitation.URL != "our-room" {
			t.Errorf("during %s a guest gets %s", id, got.body)
		}
	}
	if got := guest("GET /api/tables/another-game", text("")); got.status != statusForbidden {
		t.Errorf("got %s", got.body)
	}
}

func TestGuestsStayWithTheRematchWhileTheGameBeforeIsCorrected(t *testing.T) {
	s := newService(t, Options{})
	synctest.Test(t, func(t *testing.T) {
		host := clientOf(t, s)
		log := host("POST /api/games?player=Ana&room=our-room&id=first-game&since=0", text("")).Log.Text
		time.Sleep(time.Minute)
		host("POST /api/games?player=Ana&room=our-room&id=the-rematch", text(""))
		time.Sleep(time.Minute)
		reopened := host("POST /api/games?room=our-room&id=first-game", text(log))
		if got := clientOf(t, s, "our-room")("GET /api/tables/our-room", text("")); got.ID != "the-rematch" || reopened.Game == nil {
			t.Errorf("the host gets %s, and a guest %s", reopened.body, got.body)
		}
	})
}

func TestAFirstSoloGameHasNoBestTimeWhateverElseIsSaved(t *testing.T) {
	do := clientOf(t, newService(t, Options{Archive: shelf{"damaged": []byte("notes\n")}}))
	for _, query := range []string{"player=Ana", "player=Ana&player=Bo", ""} {
		id := do("POST /api/games?"+query, text("")).ID
		if got := do("POST /api/tables/"+id+"/best", text("")); strings.TrimSpace(got.body) != "0" {
			t.Errorf("with %q: %s", query, got.body)
		}
	}
}

func TestEachRefusalThatAPlayerCanMeetHasACode(t *testing.T) {
	do := newClient(t)
	do("POST /api/games?player=Ana&deck=junior&call=5&id=some-game", text(""))
	const moves, set = "POST /api/tables/some-game/moves", `{"do":"add","cards":["1 red solid oval","2 red solid oval","3 red solid oval"]}`
	do(moves, text(set))
	for _, c := range []struct{ route, body, code string }{
		{moves, set, "card-twice"},
		{moves, strings.ReplaceAll(set, "solid", "open"), "not-in-deck"},
		{moves, `{"do":"last-card"}`, "no-last-card"},
		{moves, `{"do":"call","player":0}`, "not-being-read"},
		{moves, `{"do":"restore","take":1}`, "refused"},
		{"POST /api/logs", "notes\n", "not-a-log"},
		{"POST /api/games?" + strings.Repeat("player=Ana&", 21), "", "too-many-players"},
	} {
		if got := do(c.route, text(c.body)); got.Code != c.code {
			t.Errorf("%s %s: got %s, want the code %s", c.route, c.body, got.body, c.code)
		}
	}
}
