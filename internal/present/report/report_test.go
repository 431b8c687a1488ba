package report

import (
	"bytes"
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

func reportOf(tb testing.TB, log []byte) Report {
	tb.Helper()
	games, err := Read(bytes.NewReader(log))
	if err != nil {
		tb.Fatal(err)
	}
	return New(games)
}

// appPage returns the page that the app shows of a log.
func appPage(log []byte) ([]byte, error) {
	r, err := SoFar(log)
	if err != nil {
		return nil, err
	}
	return Page(r), nil
}

func wantTruth(t *testing.T, s *simulation) gameData {
	t.Helper()
	got := NewData(reportOf(t, s.log.Bytes())).Games[0]
	want, longest := s.truth()
	if a, b := canonical(got), canonical(want); a != b {
		i := 0
		for a[i] == b[i] {
			i++
		}
		t.Fatalf("got  …%.300s\nwant …%.300s", a[max(i-100, 0):], b[max(i-100, 0):])
	}
	if !slices.ContainsFunc(longest, func(stay stayData) bool { return reflect.DeepEqual(&stay, got.Longest) }) {
		t.Fatalf("the longest unseen is %+v, want one of %+v", got.Longest, longest)
	}
	return got
}

func TestEveryFigureOfSimulatedGames(t *testing.T) {
	var needless, hints, ties int
	for seed := range uint64(12) {
		got := wantTruth(t, simulate(seed, "Ana", "Bo", "Cy"))
		needless, hints, ties = needless+len(got.Needless), hints+len(got.Hints), ties+len(got.Winners)-1
	}
	if needless == 0 || hints == 0 || ties == 0 {
		t.Errorf("the games had %d needless deals, %d hints and %d ties", needless, hints, ties)
	}
}

func TestAnUnfinishedGameHasNoWinner(t *testing.T) {
	s := newSimulation(1, "Ana", "Bo")
	for range 15 {
		s.move()
	}
	s.log.WriteString(`{"format":"setcv-game","vers`) // torn by a crash
	if got := wantTruth(t, s); !strings.HasPrefix(got.Summary, "Unfinished") {
		t.Errorf("got %q", got.Summary)
	}
}

func TestStandingsAddUpByName(t *testing.T) {
	var log []byte
	want, times := map[string][5]int{}, map[string][]float64{}
	for seed := range uint64(5) {
		s := simulate(seed, []string{"Ana", "Bo", "Cy", "Di"}[seed%3:]...)
		log = append(log, s.log.Bytes()...)
		truth, _ := s.truth()
		for i, p := range truth.Players {
			sum := want[p.Player]
			want[p.Player] = [5]int{sum[0] + p.Wins, sum[1] + p.Ties, sum[2] + p.Score, sum[3] + 1, sum[4] + p.WrongCalls}
			times[p.Player] = append(times[p.Player], s.times[i]...)
		}
	}
	log = append(log, newSimulation(9, "Ed", "Flo").log.Bytes()...) // dealt, and never played
	data := NewData(reportOf(t, log))
	if len(data.Games) != 5 || len(data.Standings) != 4 {
		t.Fatalf("%d games and %d players", len(data.Games), len(data.Standings))
	}
	for i, p := range data.Standings {
		median, best := medianAndBest(times[p.Player])
		got, above := [5]int{p.Wins, p.Ties, p.Score, p.Games, p.WrongCalls}, want[data.Standings[max(i-1, 0)].Player]
		if got != want[p.Player] || p.Sets != len(times[p.Player]) || p.Median != median || p.Best != best || slices.Compare(above[:3], got[:3]) < 0 {
			t.Errorf("place %d: got %+v, want %v", i+1, p, want[p.Player])
		}
	}
}

func TestSoloGamesAreCountedApartAndHaveARecord(t *testing.T) {
	var log []byte
	var lengths []float64
	for seed, players := range [][]string{{"Ana"}, {"Ana", "Bo"}, {"ana"}} {
		s := newSimulation(uint64(seed), players...)
		for len(s.deck) > 0 || len(s.sets()) > 0 {
			s.hinted = true // so that it asks for no hint
			s.move()
		}
		s.emit(game.Event{Kind: game.Ended})
		s.emit(game.Event{Kind: game.Resumed, Players: players}) // as opening it again does
		log = append(log, s.log.Bytes()...)
		if len(players) == 1 {
			lengths = append(lengths, s.want.Takes[len(s.want.Takes)-1].Time)
		}
	}
	r := reportOf(t, log)
	data := NewData(r)
	if len(data.Solo) != 1 || data.Solo[0].Games != 2 || data.Solo[0].Fastest["standard"] != slices.Min(lengths) {
		t.Errorf("solo games of %v s give %+v", lengths, data.Solo)
	}
	if len(data.Standings) != 2 || data.Standings[0].Games != 1 || data.Standings[1].Games != 1 || len(data.Standings[0].Fastest) > 0 {
		t.Errorf("the standings are %+v", data.Standings)
	}
	if text, page := Text(r), string(Page(r)); !strings.Contains(text, "solo player") || strings.Contains(page, "resumed") || !strings.Contains(page, "fastest standard game") || !strings.Contains(page, "Kinds of set") {
		t.Errorf("got %s", text)
	}
}

func TestSpellingsOfANameAreOnePersonUnlessTheyPlayedEachOther(t *testing.T) {
	var log []byte
	for seed, players := range [][]string{{"Mama", "Zo\u00eb"}, {"mama", "Zoe\u0308"}, {"Bo", "bo"}} {
		log = append(log, simulate(uint64(seed), players...).log.Bytes()...)
	}
	games := map[string]int{}
	for _, r := range reportOf(t, log).Standings {
		games[r.Name] = r.Games
	}
	if want := map[string]int{"Mama": 2, "Zo\u00eb": 2, "Bo": 1, "bo": 1}; !maps.Equal(games, want) {
		t.Errorf("got %v, want %v", games, want)
	}
}

func TestTheAppsReportGivesAwayNoSetThatIsStillOnTheTable(t *testing.T) {
	s := newSimulation(2, "Ana", "Bo")
	s.wait(5)
	s.emit(game.Event{Kind: game.Charged, Player: "Bo"})
	wrong := triple(s.table)
	s.take(wrong, 0)
	s.put(wrong[:])
	const giveaway = "Longest unseen"
	if page, err := appPage(s.log.Bytes()); err != nil || bytes.Contains(page, []byte(giveaway)) || bytes.Contains(page, []byte("There was no set")) {
		t.Errorf("in mid-game the page names a set, denies it, or fails: %v", err)
	}
	s.emit(game.Event{Kind: game.Stopped})
	s.emit(game.Event{Kind: game.Ended})
	if page, err := appPage(s.log.Bytes()); err != nil || !bytes.Contains(page, []byte(giveaway)) {
		t.Errorf("after the end the page names no set, or fails: %v", err)
	}
}

func TestCallsAreCountedForEachPlayer(t *testing.T) {
	s := newSimulation(2, "Ana", "Bo")
	for call := 1; call <= 2; call++ {
		s.emit(game.Event{Kind: game.Called, Player: "Bo", Call: call})
	}
	set := s.sets()[0]
	s.emit(game.Event{Kind: game.Taken, Player: "Bo", Call: 2, Cards: read(set[:])})
	r := reportOf(t, s.log.Bytes())
	if players := NewData(r).Games[0].Players; players[0].Calls != 0 || players[1].Calls != 2 || players[1].PickedUp != 1 {
		t.Errorf("got %+v", players)
	}
	if text := Text(r); !strings.Contains(text, "Bo (called first 2 times, and picked up 1)") {
		t.Error(text)
	}
}

func TestWhatALogCannotTellIsLeftOut(t *testing.T) {
	s := newSimulation(2, "Ana", "Bo")
	s.wait(5)
	s.emit(game.Event{Kind: game.Resumed, Players: s.players})
	s.wait(5)
	s.take(s.sets()[0], 0)
	s.emit(game.Event{Kind: game.Taken, ByHand: true, Player: "Bo", Cards: read([]solver.Card{s.deck[0], s.deck[1], solver.Third(s.deck[0], s.deck[1])})})
	r := reportOf(t, s.log.Bytes())
	var line strings.Builder
	if err := schema.WriteLine(&line, NewData(r)); err != nil {
		t.Fatal(err)
	}
	for field, want := range map[string]int{`"found_in"`: 0, `"median_time"`: 0, `"leanings"`: 0, `"date"`: 0, `"table"`: 1, `"at_least":true`: 1, "null": 0} {
		if got := strings.Count(line.String(), field); got != want {
			t.Errorf("%s is there %d times in %s", field, got, &line)
		}
	}
	if page := string(Page(r)); !strings.Contains(page, "at least 5.0 s") || !strings.Contains(page, "Added by hand") {
		t.Errorf("the page does not say so:\n%s", Text(r))
	}
}

func TestThePageHasEveryPartAndNeedsNoOtherFile(t *testing.T) {
	s := simulate(3, "Ana", "Bo", "Cy")
	want, _ := s.truth()
	html, err := appPage(s.log.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	page := string(html)
	for part, n := range map[string]int{
		`class="table"`: len(want.Takes) + len(want.Needless) + 1, `class="chart"`: 1, `class="record `: 3, "with a hint": len(want.Hints),
		"three cards were added": len(want.Needless), "Kinds of set": 0,
		"<style>" + Style + "</style>": 1, "<script": 0, " style=": 0, " src=": 0, "http": 0, "NaN": 0,
	} {
		if got := strings.Count(page, part); got != n {
			t.Errorf("%.40q is there %d times, want %d", part, got, n)
		}
	}
	for _, link := range regexp.MustCompile(`(?:href="|url\()#?([^")]*)`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(page, ` id="`+link[1]+`"`) {
			t.Fatalf("%s leads nowhere", link[0])
		}
	}
}

func TestNamesStayText(t *testing.T) {
	names := []string{`<img src=x onerror=alert(1)>`, `"></title></svg>&amp;`, "a\x1b[2J\u202e\t\n%d", "محمد"}
	one := simulate(4, names...).log.Bytes()
	for _, log := range [][]byte{one, bytes.Repeat(one, 2)} {
		r := reportOf(t, log)
		page, text := string(Page(r)), Text(r)
		if strings.Contains(page, "<img") || strings.Contains(page, names[1]) || !strings.Contains(page, "&lt;img src=x onerror=alert(1)&gt;") {
			t.Error("a name is not escaped in the page")
		}
		if strings.ContainsAny(page+text, "\x1b\u202e") || !strings.Contains(text, names[0]) || !strings.Contains(text, `\t\n%d`) {
			t.Errorf("a name is changed, or can drive a terminal: %q", text)
		}
		if got := NewData(r).Games[0].Players[2].Player; got != names[2] {
			t.Errorf("the data has %q", got)
		}
	}
}

func TestEveryStartOfALogHasAReport(t *testing.T) {
	for _, players := range [][]string{nil, {"Ana"}, {"Ana", "Bo"}} {
		s := newSimulation(5, players...)
		s.emit(game.Event{Kind: game.Taken, Cards: read(s.table[:3]), Unsettled: true})
		s.emit(game.Event{Kind: game.Taken, Cards: read(s.table[3:6])})
		s.emit(game.Event{Kind: game.Struck, Take: 2})
		s.emit(game.Event{Kind: game.Stopped})
		s.emit(game.Event{Kind: game.Ended})
		var log []byte
		for line := range bytes.Lines(s.log.Bytes()) {
			log = append(log, line...)
			r := reportOf(t, log)
			if all := string(Page(r)) + Text(r); strings.Contains(all, "NaN") || strings.Contains(all, "%!") {
				t.Errorf("%v, after %s: %s", players, line, all)
			}
		}
		for _, got := range []string{Text(reportOf(t, log)), string(Page(reportOf(t, log)))} {
			if !strings.Contains(got, "1 take in") || !strings.Contains(got, "1 take could not be judged") {
				t.Errorf("%v: %s", players, got)
			}
		}
	}
}

func TestWhatIsNoLogHasNoReport(t *testing.T) {
	for log, want := range map[string]error{"": ErrNoGame, "\n": ErrNoGame, `{"cards":[]}`: gamelog.ErrNotALog, "\xff\xd8\xff": gamelog.ErrNotALog} {
		if _, err := appPage([]byte(log)); !errors.Is(err, want) {
			t.Errorf("%q: %v", log, err)
		}
	}
}
