package schema

import (
	"errors"
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// The calls that a Verdict answers.
const (
	CallSet   = "set"
	CallNoSet = "no-set"
	CallNone  = "none"
)

// Verdict is the answer to a call, and the table that it was made on. The
// table's summary is the verdict in a line, and its sets are left out unless shown.
type Verdict struct {
	Call     string    `json:"call"`
	Called   []int     `json:"called"` // the ids of a call of three cards
	Verdict  string    `json:"verdict"`
	Features []Feature `json:"features"`
	// Doubts are the warnings that keep the verdict at "cannot tell".
	Doubts      []string     `json:"doubts"`
	Completions []Completion `json:"completions,omitzero"`
	Table

	Outcome solver.Outcome `json:"-"`
	Shown   []solver.Set   `json:"-"` // the sets that Call.Show added
}

// Feature is a line of a verdict.
type Feature struct {
	Feature string `json:"feature"`
	Verdict string `json:"verdict"`
	Text    string `json:"text"`

	Outcome solver.Outcome `json:"-"`
}

// NewFeatures returns the lines of a verdict, or nil if it has no findings.
func NewFeatures(findings []solver.Finding) (features []Feature) {
	for _, f := range findings {
		features = append(features, Feature{f.Feature.String(), f.Outcome.String(), f.Text, f.Outcome})
	}
	return features
}

// Completion is the card that would have made a set with a pair.
type Completion struct {
	Pair [2]int `json:"pair"`
	Card Face   `json:"card"`
	ID   int    `json:"id,omitempty"` // where it lies on the table, if it does
}

// String says it in a line: "cards 3 and 7 need 1 red open oval, which is card 5".
func (c Completion) String() string {
	line := fmt.Sprintf("cards %d and %d need %s", c.Pair[0], c.Pair[1], c.Card.Name)
	if c.ID != 0 {
		line += fmt.Sprintf(", which is card %d", c.ID)
	}
	return line
}

func newVerdict(t vision.Table, call string, v solver.Verdict) Verdict {
	verdict := Verdict{
		Call: call, Called: []int{}, Verdict: v.Outcome.String(), Outcome: v.Outcome,
		Features: append([]Feature{}, NewFeatures(v.Findings)...), Doubts: []string{}, Table: New(t, solver.RevealNone),
	}
	verdict.Summary = v.Text
	if v.Outcome == solver.CannotTell {
		verdict.Doubts = append(verdict.Doubts, t.Warnings(v.Doubts...)...)
	}
	return verdict
}

// Call is what a player claims of a table.
type Call struct {
	Cards []int `json:"cards"` // the ids of three cards that are a set
	NoSet bool  `json:"no_set"`
	// Show asks for what a verdict keeps back: for a wrong call of three cards,
	// the card that completes each pair, and otherwise the sets.
	Show bool `json:"show"`
}

// Judge answers a call. If the call names nothing and the table has just three cards, it judges those.
func Judge(t vision.Table, call Call) (v Verdict, err error) {
	readings := t.Readings()
	switch places := readings.Readings; {
	case call.NoSet && len(call.Cards) > 0:
		return Verdict{}, errors.New("call either three ids or no set, not both")
	case call.NoSet:
		v = checkNoSet(t)
	case len(call.Cards) == 3:
		v, err = checkSet(t, [3]int(call.Cards))
	case len(call.Cards) == 2:
		return Verdict{}, errors.New("a call has three ids, not 2" + whatAPairNeeds(readings, [2]int(call.Cards)))
	case len(call.Cards) > 0:
		return Verdict{}, fmt.Errorf("a call has three ids, not %d", len(call.Cards))
	case len(places) == 3:
		v, err = checkSet(t, [3]int{places[0].ID, places[1].ID, places[2].ID})
	default:
		v = newVerdict(t, CallNone, solver.Verdict{Text: readings.Hint(solver.RevealNone).Text})
	}
	if err == nil && call.Show {
		v.show(t)
	}
	return v, err
}

// whatAPairNeeds names the card that completes two sure ones, and not whether it is on the table.
func whatAPairNeeds(t solver.Table, pair [2]int) string {
	a, _ := t.Reading(pair[0])
	b, _ := t.Reading(pair[1])
	if !a.Sure() || !b.Sure() || a.Faces[0] == b.Faces[0] {
		return ""
	}
	return ": " + Completion{Pair: pair, Card: NewFace(solver.Third(a.Faces[0], b.Faces[0]), t.Edition)}.String()
}

func checkSet(t vision.Table, ids [3]int) (Verdict, error) {
	for _, aside := range t.Aside {
		if slices.Contains(ids[:], aside.ID) {
			return Verdict{}, fmt.Errorf("card %d is out of play (%s): the fix %[1]d=in puts it into play", aside.ID, aside.Reason)
		}
	}
	readings := t.Readings()
	if len(readings.Readings) == 0 {
		return newVerdict(t, CallSet, readings.CheckNoSet()), nil
	}
	v, err := readings.Check(ids)
	if err != nil {
		return Verdict{}, err
	}
	verdict := newVerdict(t, CallSet, v)
	verdict.Called = ids[:]
	return verdict, nil
}

func checkNoSet(t vision.Table) Verdict {
	v := t.Readings().CheckNoSet()
	verdict := newVerdict(t, CallNoSet, v)
	if v.Outcome != solver.CannotTell {
		verdict.SetCount = &v.Sets
	}
	return verdict
}

func (v *Verdict) show(t vision.Table) {
	if v.Call == CallSet && v.Outcome == solver.Fails {
		v.Completions = completions(t, v.Called)
		return
	}
	summary, readings := v.Summary, t.Readings()
	v.reveal(readings, solver.RevealAll)
	v.Summary, v.Shown = summary, readings.Sets()
}

func completions(t vision.Table, ids []int) []Completion {
	readings := t.Readings()
	var found []Completion
	for _, pair := range [][2]int{{ids[0], ids[1]}, {ids[0], ids[2]}, {ids[1], ids[2]}} {
		a, _ := readings.Reading(pair[0])
		b, _ := readings.Reading(pair[1])
		third := solver.Third(a.Faces[0], b.Faces[0])
		completion := Completion{Pair: pair, Card: NewFace(third, t.Edition)}
		if i := slices.IndexFunc(t.Cards, func(c vision.Card) bool { return c.Face == third }); i >= 0 {
			completion.ID = t.Cards[i].ID
		}
		if a.Faces[0] != b.Faces[0] {
			found = append(found, completion)
		}
	}
	return found
}
