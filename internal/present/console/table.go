package console

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Heading adds a file's name.
func (t *Text) Heading(name string) { t.Linef("%s", t.styled(bold, files.Printable(name))) }

// Table adds the cards, the summary, the given sets and the warnings.
func (t *Text) Table(table schema.Table, sets []solver.Set) {
	t.Cards(table, nil)
	t.Linef("%s", t.styled(bold, table.Summary))
	t.sets(table, sets)
	if last := table.LastCard; last != nil {
		t.Linef("%s", t.styled(bold, last.Text))
		for _, pair := range last.Pairs {
			t.Linef("  with cards %d and %d", pair[0], pair[1])
		}
	}
	t.notes(table.Notes)
	t.warnings(table.Warnings)
}

// Verdict adds the cards that were called, the answer, and its reasons.
func (t *Text) Verdict(v schema.Verdict) {
	if v.Call == schema.CallNone {
		t.Table(v.Table, v.Shown)
		return
	}
	if len(v.Called) > 0 {
		t.Cards(v.Table, v.Called)
	}
	styles := map[solver.Outcome]string{solver.Stands: green, solver.Fails: red, solver.CannotTell: yellow}
	marks := map[solver.Outcome]string{solver.Stands: "✓", solver.Fails: "✗", solver.CannotTell: "?"}
	t.Linef("%s", t.styled(bold+";"+styles[v.Outcome], v.Summary))
	for _, f := range v.Features {
		t.Linef("  %s %s: %s", t.styled(styles[f.Outcome], marks[f.Outcome]), f.Feature, f.Text)
	}
	for _, completion := range v.Completions {
		t.Linef("%v", completion)
	}
	if len(v.Called) > 0 && len(v.Shown) > 0 {
		t.Linef("\nsets on the table")
	}
	t.sets(v.Table, v.Shown)
	if v.Call == schema.CallNoSet {
		t.notes(v.Notes)
	}
	t.warnings(v.Doubts)
}

// Cards lists the cards and unreadable places with the given ids, or all if ids is nil. An empty line follows any.
func (t *Text) Cards(table schema.Table, ids []int) {
	lines := map[int]string{}
	for _, card := range table.Cards {
		mark, line := " ", t.name(card.Face)
		if card.Doubtful {
			mark = t.styled(yellow, "?")
		}
		if card.SecondBest != nil && card.Reason != string(vision.MaybeAside) {
			line += ", or perhaps " + t.name(*card.SecondBest)
		}
		if card.MayBeAside {
			line += ", if it is in play"
		}
		lines[card.ID] = mark + " " + line
	}
	for _, place := range table.Unreadable {
		lines[place.ID] = t.styled(yellow, "? unreadable: "+place.Reason)
	}
	if ids == nil {
		ids = slices.Sorted(maps.Keys(lines))
	}
	for _, id := range ids {
		t.Linef("%3d%s", id, lines[id])
	}
	if len(ids) > 0 {
		t.Linef("")
	}
}

func (t *Text) name(face schema.Face) string {
	return t.styled(map[string]string{"red": red, "green": green, "purple": magenta}[face.Color], face.Name)
}

func (t *Text) sets(table schema.Table, sets []solver.Set) {
	cards := map[int]schema.Card{}
	for _, card := range table.Cards {
		cards[card.ID] = card
	}
	for _, set := range sets {
		var ids, names, doubtful []string
		for _, id := range set.IDs {
			ids, names = append(ids, fmt.Sprintf("%2d", id)), append(names, t.name(cards[id].Face))
			if cards[id].Doubtful {
				doubtful = append(doubtful, "card "+strconv.Itoa(id))
			}
		}
		mark, note := " ", ""
		if set.Doubtful {
			mark = t.styled(yellow, "?")
		}
		if len(doubtful) > 0 {
			note = t.styled(yellow, " (depends on "+strings.Join(doubtful, " and ")+")")
		}
		t.Linef("%s%s %s  %s%s", t.styled(bold, fmt.Sprintf("%3s", set.Letter)), mark,
			t.styled(faint, strings.Join(ids, " ")), strings.Join(names, ", "), note)
	}
}

func (t *Text) notes(notes []string) {
	for _, note := range notes {
		t.Linef("%s", t.styled(faint, note))
	}
}

func (t *Text) warnings(warnings []string) {
	for _, warning := range warnings {
		t.Linef("%s %s", t.styled(yellow, "warning:"), warning)
	}
}
