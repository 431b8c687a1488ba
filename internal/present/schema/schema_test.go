package schema_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// doubtful has a sure set (1 2 3), a set (1 4 5) that depends on card 5, and an unreadable card 6.
func doubtful(t *testing.T) vision.Table {
	t.Helper()
	table, err := fix.Named([]string{
		"1 red solid oval", "2 red solid ovals", "3 red solid ovals", "1 red solid rectangle", "1 red solid squiggle",
	})
	if err != nil {
		t.Fatal(err)
	}
	card := &table.Cards[4]
	card.Doubt, card.Confidence, card.Alternatives = vision.Glare, 0.61234, []solver.Card{{Shading: solver.Open, Shape: solver.Squiggle}}
	table.Unreadable = []vision.Unreadable{{ID: 6, Corners: vision.Quad{{X: 1.26, Y: 2}}, Reason: vision.CutOff}}
	return table
}

func line(t *testing.T, value any) string {
	t.Helper()
	var out strings.Builder
	if err := schema.WriteLine(&out, value); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantAll(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %s in\n%s", part, got)
		}
	}
}

func TestAnEmptyTableHasEmptyLists(t *testing.T) {
	wantAll(t, line(t, schema.New(vision.Table{Width: 4, Height: 3}, solver.RevealAll)),
		`"width":4,"height":3,"cards":[],"sets":[]`, `"unreadable":[],"aside":[],"certain":false`, `"notes":[]`, `"summary":"no cards found"`)
}

func TestDoubtsAsJSON(t *testing.T) {
	wantAll(t, line(t, schema.New(doubtful(t), solver.RevealAll)),
		`{"id":4,"count":1,"color":"red","shading":"solid","shape":"rectangle"`,
		`"confidence":0.6123,"doubtful":true,"reason":"under glare","advice":"tilt the camera","second_best":{"count":1,"color":"red","shading":"open"`,
		`"sets":[[1,2,3],[1,4,5]],"doubtful_sets":[[1,4,5]]`,
		`"unreadable":[{"id":6,"corners":[[1.3,2],[0,0],[0,0],[0,0]],"reason":"cut off by the frame"`,
		`"certain":false,"warnings":["card 5 is under glare: tilt the camera","card 6 is cut off by the frame: move the camera back"]`)
}

func TestDoubtsAsText(t *testing.T) {
	var out strings.Builder
	table, text := doubtful(t), console.NewText(&out)
	text.Table(schema.New(table, solver.RevealAll), table.Readings().Sets())
	if err := text.Flush(); err != nil {
		t.Fatal(err)
	}
	wantAll(t, out.String(),
		"  4  1 red solid rectangle\n  5? 1 red solid squiggle, or perhaps 1 red open squiggle\n  6? unreadable: cut off by the frame\n",
		"  A   1  2  3  1 red solid oval, 2 red solid ovals, 3 red solid ovals\n",
		"  B?  1  4  5 ", "(depends on card 5)\n", "warning: card 5 is under glare: tilt the camera\n")
}

func TestWhatIsOutOfPlayMakesNoSet(t *testing.T) {
	table := doubtful(t)
	table.Aside = []vision.Aside{{ID: 3, Reason: vision.OnPile, Card: &table.Cards[2]}, {ID: 4, Reason: vision.OnPile}}
	table.Cards, table.Unreadable = table.Cards[:2], nil
	wantAll(t, line(t, schema.New(table, solver.RevealAll)), `"sets":[]`, `"certain":true,"warnings":[]`,
		`"aside":[{"id":3,"corners":[],"reason":"on a pile","card":{"count":3,`, `{"id":4,"corners":[],"reason":"on a pile"}]`)
	verdict, _ := schema.Judge(table, schema.Call{NoSet: true})
	wantAll(t, verdictText(t, verdict), "there is no set among these 2 cards\ncards 3 and 4 are out of play: on a pile\n")
	_, err := schema.Judge(table, schema.Call{Cards: []int{1, 2, 3}})
	wantAll(t, fmt.Sprint(err), "card 3 is out of play", "3=in")
}

func TestACardThatMayBeOutOfPlayDecidesNothing(t *testing.T) {
	table := doubtful(t)
	table.Cards, table.Unreadable = table.Cards[:4], nil
	table.Cards[2].MayBeAside, table.Cards[2].Doubt = true, vision.MaybeAside
	wantAll(t, line(t, schema.New(table, solver.RevealAll)), `"doubtful":true,"may_be_aside":true`, `"doubtful_sets":[[1,2,3]]`)
	if card := schema.NewCard(table.Cards[2], table.Edition); card.SecondBest == nil || *card.SecondBest == card.Face {
		t.Errorf("a doubtful card has no second-best face: %+v", card)
	}
	table.Cards[2].Alternatives = []solver.Card{table.Cards[3].Face}
	verdict, _ := schema.Judge(table, schema.Call{Cards: []int{1, 2, 3}})
	wantAll(t, verdictText(t, verdict), table.Cards[2].Face.String()+", if it is in play", "only if all three cards are in play")
	verdict, _ = schema.Judge(table, schema.Call{NoSet: true})
	wantAll(t, verdictText(t, verdict), "cannot tell", "warning: card 3 is perhaps out of play")
	verdict, _ = schema.Judge(table, schema.Call{Cards: []int{1, 2, 3}})
	wantAll(t, verdictText(t, verdict), "  3? 3 red solid ovals, if it is in play\n", "cannot tell: it is a set only if")
}

func verdictText(t *testing.T, verdict schema.Verdict) string {
	t.Helper()
	var out strings.Builder
	text := console.NewText(&out)
	text.Verdict(verdict)
	if err := text.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWarningsShareALine(t *testing.T) {
	table := doubtful(t)
	table.Doubts, table.Unreadable[0].Reason = []vision.Reason{vision.TooBusy}, vision.Glare
	want := []string{"the picture is too busy to search in full: frame only the cards", "cards 5 and 6 are under glare: tilt the camera"}
	if got := table.Warnings(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHintsGiveNoMoreAway(t *testing.T) {
	for level, want := range []string{"[] <nil> []", "[] 2 []", "[] <nil> [1]", "[] <nil> [1 2]", "[] <nil> [1 2 3]", "[[1 2 3] [1 4 5]] 2 []"} {
		var got struct {
			Sets     [][]int
			SetCount any `json:"set_count"`
			Hint     []int
		}
		err := json.Unmarshal([]byte(line(t, schema.New(doubtful(t), solver.Reveal(level)))), &got)
		if err != nil || fmt.Sprint(got.Sets, got.SetCount, got.Hint) != want {
			t.Errorf("%v: got %v, %v", solver.Reveal(level), got, err)
		}
	}
}

func TestJudge(t *testing.T) {
	for want, call := range map[string]schema.Call{
		`"verdict":"stands"`: {Cards: []int{3, 1, 2}},
		`{"feature":"count","verdict":"fails","text":"two have 1 symbol and one does not"}`: {Cards: []int{1, 2, 5}},
		`"doubts":["card 5 is under glare: tilt the camera"]`:                               {Cards: []int{1, 4, 5}},
		`"doubts":["card 6 is cut off by the frame: move the camera back"]`:                 {Cards: []int{1, 2, 6}},
		`"summary":"there is at least 1 set on the table"`:                                  {NoSet: true},
		`"call":"none"`: {},
	} {
		verdict, err := schema.Judge(doubtful(t), call)
		got := line(t, verdict)
		if wantAll(t, got, want); err != nil || strings.Contains(got, `sets":`) || strings.Contains(got, "completions") {
			t.Errorf("%v gives sets away, or fails: %s, %v", call, got, err)
		}
	}
}

func TestShow(t *testing.T) {
	wrong, _ := schema.Judge(doubtful(t), schema.Call{Cards: []int{1, 2, 4}, Show: true})
	wantAll(t, fmt.Sprint(wrong.Completions), "cards 1 and 2 need 3 red solid ovals, which is card 3", "cards 2 and 4 need 3 red solid squiggles]")
	none, _ := schema.Judge(doubtful(t), schema.Call{NoSet: true, Show: true})
	wantAll(t, line(t, none), `"sets":[[1,2,3],[1,4,5]]`)
}

func TestWithoutColorOnlyOtherFeaturesDecide(t *testing.T) {
	table := doubtful(t)
	table.Doubts = []vision.Reason{vision.Colorless}
	for i := range table.Cards {
		table.Cards[i].Confidence, table.Cards[i].Named = 0.3, false
	}
	for want, ids := range map[solver.Outcome][]int{solver.CannotTell: {1, 2, 3}, solver.Fails: {1, 2, 4}} {
		if got, err := schema.Judge(table, schema.Call{Cards: ids}); err != nil || got.Outcome != want {
			t.Errorf("%v: %v, %v", ids, got.Outcome, err)
		}
	}
}

func TestALineCannotDriveATerminal(t *testing.T) {
	const name = "é\x1b\x7f\u009b\u202e"
	got, back := line(t, schema.Failure{Image: name}), schema.Failure{}
	wantAll(t, got, `"é\u001b\u007f\u009b\u202e"`)
	if err := json.Unmarshal([]byte(got), &back); err != nil || back.Image != name {
		t.Errorf("it reads back as %q, %v", back.Image, err)
	}
}
