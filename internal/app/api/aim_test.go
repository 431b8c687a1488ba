package api

import (
	"reflect"
	"testing"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

func TestAimingNoticesTheOtherDeckAndAFullDeal(t *testing.T) {
	mixed, solid := render.Shuffled(9)[:12], game.Junior.Cards()[:9]
	for _, c := range []struct {
		cards       []solver.Card
		deck, other game.Deck
		dealt       bool
	}{
		{mixed, game.Standard, game.Standard, true}, {mixed, game.Junior, game.Standard, false}, {mixed[:9], game.Standard, game.Standard, false},
		{solid, game.Junior, game.Junior, true}, {solid, game.Standard, game.Junior, false}, {solid[:6], game.Standard, game.Standard, false},
	} {
		cards := layOut(c.cards, solver.Standard)
		if p := aimPanel(cards, c.deck); p.Dealt != c.dealt || likeliestDeck(cards, c.deck) != c.other || (p.OtherDeck != "") != (c.other != c.deck) {
			t.Errorf("%v for the %v deck: got %+v", c.cards, c.deck, p)
		}
	}
}

func TestAGameHasTheRulesOfItsQueryAndGivesNoHintOfAnEmptyTable(t *testing.T) {
	do := newClient(t)
	got := do("POST /api/games?player=Ana&player=Bo&seat=&seat=top&head-start=0&head-start=3&no-penalty&call=4&deck=junior", text(""))
	want := running.Setup{Players: []string{"Ana", "Bo"}, Seats: []game.Side{"", "top"}, Deck: "junior", CallTime: 4, NoPenalty: true, HeadStart: []int{0, 3}}
	if !reflect.DeepEqual(got.Game.Setup, want) || got.Game.Players[1].Score != 3 {
		t.Errorf("got %s", got.body)
	}
	if got := do("POST /api/tables/"+got.ID+"/moves", text(`{"do":"hint","reveal":"count"}`)); got.Game.Reveal != "none" {
		t.Errorf("got %s", got.body)
	}
	for query, code := range map[string]string{"player=ana": "same-name", "head-start=x": "", "head-start=1&head-start=1": "", "seat=under": ""} {
		if got := do("POST /api/games?player=Ana&"+query, text("")); got.status != statusInvalid || got.Code != code {
			t.Errorf("%s: got %s", query, got.body)
		}
	}
}
