package api

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/solver"
)

// desk is a table outside a game, as the page uses it.
type desk struct {
	do   client
	last reply
}

func (d *desk) post(route, body string) {
	d.last = d.do("POST /api/tables/"+d.last.ID+"/"+route+"?panel&since=0", text(body))
}

func (d *desk) idOf(face solver.Card) int {
	for _, card := range d.last.Cards {
		if card.Name == face.String() {
			return card.ID
		}
	}
	return 0
}

func (d *desk) pick(cards ...solver.Card) {
	for _, face := range cards {
		d.post("study", fmt.Sprintf(`{"do":"pick","card":%d}`, d.idOf(face)))
	}
}

func (d *desk) want(t *testing.T, summary, verdict string, found int) {
	t.Helper()
	if v := d.last; v.Panel == nil || v.Panel.Summary.Key != summary || v.Panel.Verdict != verdict || v.Puzzle != nil && len(v.Puzzle.Found) != found {
		t.Fatalf("want %s, %q and %d found, got %+v, %+v, %s", summary, verdict, found, v.Panel, v.Puzzle, v.Error)
	}
}

func setsOf(cards []solver.Card) (sets [][]solver.Card) {
	for _, set := range solver.Sets(cards) {
		sets = append(sets, []solver.Card{cards[set[0]], cards[set[1]], cards[set[2]]})
	}
	return sets
}

func TestACallIsJudgedAgainAfterACorrectionAndFoundSetsStay(t *testing.T) {
	do, sets := newClient(t), setsOf(faces)
	spare := slices.IndexFunc(sets[1], func(c solver.Card) bool { return !slices.Contains(sets[0], c) })
	for kind, first := range map[string]reply{
		"photo": do("POST /api/tables?panel", testBody{picture: tablePicture()}),
		"live":  do.show(do("POST /api/live", text("")).ID, tablePicture()),
	} {
		t.Run(kind, func(t *testing.T) {
			d := desk{do, first}
			d.pick(sets[1]...)
			d.want(t, "verdict", "stands", 0)
			d.post("fixes", fmt.Sprintf(`{"fix":"%d=%v"}`, d.idOf(sets[1][spare]), undealt[0]))
			d.want(t, "verdict", "fails", 0)
			d.post("undo", "")
			d.want(t, "verdict", "stands", 0)

			d.post("study", `{"do":"puzzle"}`)
			d.pick(sets[0]...)
			d.want(t, "puzzle-progress", "", 1)
			d.pick(sets[0]...)
			d.want(t, "puzzle-found-before", "stands", 1)
			id := d.idOf(sets[1][spare])
			d.post("fixes", fmt.Sprintf(`{"fix":"%d=%v"}`, id, undealt[0]))
			d.pick(slices.Replace(slices.Clone(sets[1]), spare, spare+1, undealt[0])...)
			d.want(t, "verdict", "fails", 1)
			d.post("fixes", fmt.Sprintf(`{"fix":"%d=%v"}`, id, sets[1][spare]))
			d.want(t, "puzzle-progress", "", 2)
		})
	}
}

func TestAPhotoThatIsMadeAgainHasItsVerdictUp(t *testing.T) {
	do := newClient(t)
	d := desk{do, do("POST /api/tables?panel", testBody{picture: tablePicture()})}
	d.pick(faces[:3]...)
	d.last = newClient(t)("POST /api/tables?panel&study="+url.QueryEscape(string(d.last.Study)), testBody{picture: tablePicture()})
	d.want(t, "verdict", "fails", 0)
	if d.last.Panel.Lines[0].Say.Key != "feature-fails" || !strings.Contains(d.last.Marks, "polyline") {
		t.Errorf("got %+v", d.last.Panel)
	}
}

func TestALiveHintEndsWithItsDealAndASetWithANewCardOutlastsAReload(t *testing.T) {
	do := newClient(t)
	scene := render.Table(1, faces, 800, 450)
	partner := faces[2+slices.IndexFunc(faces[2:], func(c solver.Card) bool { return !slices.Contains(faces, solver.Third(faces[1], c)) })]
	newCard := solver.Third(faces[1], partner)
	first := scene.Cards[0]
	scene.Cards = scene.Cards[1:]
	d := desk{do, do.show(do("POST /api/live", text("")).ID, pictureOf(scene))}
	d.post("study", `{"do":"puzzle"}`)
	d.post("study", `{"do":"hint","reveal":"all"}`)
	d.want(t, "hint-sure", "", 0)
	if d.last.Panel.Reveal != "one" {
		t.Errorf("one tap reveals %s", d.last.Panel.Reveal)
	}
	first.Face = newCard
	scene.Cards = append(scene.Cards, first)
	d.last = do.show(d.last.ID, pictureOf(scene))
	d.want(t, "cards-read", "", 0)
	d.pick(newCard, faces[1], partner)
	d.want(t, "puzzle-progress", "", 1)

	again := desk{do: newClient(t)}
	again.last = again.do.show(again.do("POST /api/live?study="+url.QueryEscape(string(d.last.Study)), text("")).ID, pictureOf(scene))
	again.want(t, "puzzle-progress", "", 1)
	if again.idOf(newCard) == d.idOf(newCard) {
		t.Error("the new card has the same id, so this shows nothing")
	}
}

func TestInPlayMakesNoDoubtfulFaceSure(t *testing.T) {
	do := newClient(t)
	scene := render.Table(1, faces, 800, 450)
	scene.Cards[5].Face = scene.Cards[0].Face // two that read alike are both in doubt
	for kind, first := range map[string]reply{
		"photo": do("POST /api/tables", testBody{picture: pictureOf(scene)}),
		"live":  do.show(do("POST /api/live", text("")).ID, pictureOf(scene)),
	} {
		doubtful := func(r reply) (ids []int) {
			for _, card := range r.Cards {
				if card.Doubtful {
					ids = append(ids, card.ID)
				}
			}
			return ids
		}
		before := doubtful(first)
		if len(before) == 0 {
			t.Fatalf("%s: no card is in doubt", kind)
		}
		do("POST /api/tables/"+first.ID+"/fixes", text(fmt.Sprintf(`{"fix":"%d=in"}`, before[0])))
		if after := doubtful(do("GET /api/tables/"+first.ID, text(""))); !slices.Equal(after, before) {
			t.Errorf("%s: %v were in doubt, and now %v are", kind, before, after)
		}
	}
}
