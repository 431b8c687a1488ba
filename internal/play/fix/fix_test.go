package fix_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// readWell returns a card as the reader gives it when each feature is clear.
func readWell(id int, face solver.Card) vision.Card {
	card := vision.Card{ID: id, Face: face, Confidence: 0.99}
	for feature, value := range face.Vector() {
		card.Prob[feature] = [3]float64{0.001, 0.001, 0.001}
		card.Prob[feature][value] = 0.998
	}
	return card
}

// table has a sure card, two that were read as the same card, and an unreadable one.
func table() vision.Table {
	faces := solver.Deck()
	alike := readWell(0, faces[1])
	alike.Confidence, alike.Doubt, alike.Alternatives = 0.5, vision.Duplicate, faces[5:6]
	t := vision.Table{
		Cards:      []vision.Card{readWell(1, faces[0]), alike, alike},
		Unreadable: []vision.Unreadable{{ID: 3, Corners: vision.Quad{{X: 5}}, Reason: vision.Glare}},
	}
	t.Cards[1].ID, t.Cards[2].ID = 2, 4
	return t
}

func apply(t vision.Table, texts string) (vision.Table, error) {
	fixes, err := fix.ParseAll(strings.Split(texts, ";"))
	if err != nil {
		return vision.Table{}, err
	}
	return fix.Apply(t, fixes)
}

func TestApply(t *testing.T) {
	for texts, want := range map[string]string{
		"3=2 green open ovals":                "1 2? 3 4?",
		"3=none;4=NONE":                       "1 2 certain",
		"3=none;4=3 red open ovals":           "1 2 4 certain",
		"3=none;4=none;+=3 red open ovals":    "1 2 5 certain",
		"3=none;4=1 red solid oval":           "1? 2 4",
		"3=none;2=1 red solid diamond":        "1 2 4?",
		"+=3 red open ovals;5=none;3=none":    "1 2? 4?",
		"3=none;3=\"3 red open ovals\"":       "1 2? 3 4?",
		"5=none":                              "there is no card 5",
		"1=2 red open oval;+=2 red o":         `unknown word "o"`,
		"1=2 red open oval;+=2 red open pill": "cards 1 and 5 are both fixed",
		"+=none":                              `unknown word "none"`,
		"seven=none":                          "write 7=",
		"0=none":                              "write 7=",
		"7":                                   "write 7=",
	} {
		read := table()
		fixed, err := apply(read, texts)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && describe(fixed) != want {
			t.Errorf("%s: got %q, %v; want %q", texts, describe(fixed), err, want)
		}
		if !reflect.DeepEqual(read, table()) {
			t.Errorf("%s: the table as read was changed", texts)
		}
	}
}

func TestFixingOneOfTwoAlikeSettlesTheOther(t *testing.T) {
	read := table()
	read.Unreadable = nil
	read.Cards[2].Prob[solver.FeatureColor] = [3]float64{0.6, 0.001, 0.399}
	for texts, want := range map[string]string{
		"4=1 purple solid diamond": "1 red solid diamond, 1 purple solid diamond",
		"2=1 red solid diamond":    "1 red solid diamond, 1 purple solid diamond",
		"4=out":                    "1 red solid diamond",
	} {
		fixed, err := apply(read, texts)
		var names []string
		for _, card := range fixed.Cards[1:] {
			names = append(names, card.Face.String())
		}
		if err != nil || strings.Join(names, ", ") != want || !fixed.Certain() {
			t.Errorf("%s: got %q as %s, %v", texts, names, describe(fixed), err)
		}
	}
}

func TestTheConfidenceIsThatOfTheFixedTable(t *testing.T) {
	doubted := table()
	doubted.Confidence = 0.1
	certain := vision.Table{Cards: doubted.Cards[:1], Confidence: 0.99, Aside: []vision.Aside{{ID: 2, Reason: vision.OnPile}}}
	glaring := table()
	glaring.Cards[0].Doubt = vision.Glare // though it reads well
	for _, c := range []struct {
		read  vision.Table
		fixes string
		want  bool
	}{
		{doubted, "3=none;4=none", true}, {doubted, "3=none", false}, {doubted, "4=none", false}, {glaring, "2=none;3=none;4=none", false},
		{certain, "+=3 red open ovals", true}, {certain, "+=1 red solid oval", false}, {certain, "2=in", false},
	} {
		fixed, err := apply(c.read, c.fixes)
		if err != nil || fixed.Certain() != c.want || (fixed.Confidence >= vision.CertainConfidence) != c.want {
			t.Errorf("%s: got %q with a confidence of %v, %v", c.fixes, describe(fixed), fixed.Confidence, err)
		}
	}
}

func TestAFixLeavesOtherDoubtsAlone(t *testing.T) {
	read := table()
	read.Cards[0].Doubt, read.Cards[0].Alternatives = vision.Unclear, solver.Deck()[9:10] // though its odds are good
	read.Cards[1].Doubt = vision.Glare
	if fixed, err := apply(read, "4=none"); err != nil || !reflect.DeepEqual(fixed.Cards, read.Cards[:2]) {
		t.Errorf("got %+v, %v", fixed.Cards, err)
	}
}

func TestIntoPlayAndOutOfIt(t *testing.T) {
	faces := solver.Deck()
	withPile := func() vision.Table {
		return vision.Table{
			Cards: []vision.Card{{ID: 1, Face: faces[0]}, {ID: 2, Face: faces[1], Doubt: vision.MaybeAside, MayBeAside: true}},
			Aside: []vision.Aside{{ID: 3, Reason: vision.OnPile, Card: &vision.Card{Face: faces[2]}}, {ID: 4, Reason: vision.OnPile}},
		}
	}
	for texts, want := range map[string]string{
		"3=in":                    "1 2 3 (4)",
		"2=in":                    "1 2 (3) (4) certain",
		"2=OUT":                   "1 (2) (3) (4) certain",
		"2=out;2=in;3=in":         "1 2 3 (4) certain",
		"2=in;4=in":               "1 2 (3)",
		"2=in;4=in;4=out":         "1 2 (3) (4) certain",
		"2=in;4=3 red open ovals": "1 2 4 (3) certain",
		"2=none;3=none;1=in":      "1 (4) certain",
		"2=in;+=3 red open ovals": "1 2 5 (3) (4) certain",
		"2=1 red solid wave;3=in": "1 2 3? (4)",
	} {
		read := withPile()
		if fixed, err := apply(read, texts); err != nil || describe(fixed) != want || !reflect.DeepEqual(read, withPile()) {
			t.Errorf("%s: got %q, %v; want %q, and the table as read unchanged", texts, describe(fixed), err, want)
		}
	}
	all, err := fix.Apply(withPile(), []fix.Fix{fix.AllCards})
	if err != nil || describe(all) != "1 2 3" || len(all.Unreadable) != 1 || !all.Readings().Readings[1].Sure() {
		t.Errorf("with all cards: %+v, %v", all, err)
	}
	withDeck := withPile()
	withDeck.Aside[1].Reason = vision.FaceDown
	if all, err := fix.Apply(withDeck, []fix.Fix{fix.AllCards}); err != nil || describe(all) != "1 2 3 (4) certain" {
		t.Errorf("with all cards, and one face down: %+v, %v", all, err)
	}
}

func describe(t vision.Table) string {
	var words []string
	for _, card := range t.Cards {
		words = append(words, fmt.Sprint(card.ID)+strings.Repeat("?", min(len(card.Alternatives), 1)))
	}
	for _, aside := range t.Aside {
		words = append(words, fmt.Sprintf("(%d)", aside.ID))
	}
	if t.Certain() {
		words = append(words, "certain")
	}
	return strings.Join(words, " ")
}

func TestANamedCardKeepsItsPlaceAndIsSureWithoutColor(t *testing.T) {
	read := table()
	read.Doubts = []vision.Reason{vision.Colorless}
	fixed, err := apply(read, "3=2 green open ovals")
	if err != nil || fixed.Cards[2].Corners != read.Unreadable[0].Corners {
		t.Fatalf("%+v, %v", fixed, err)
	}
	readings := fixed.Readings().Readings
	if !readings[2].Sure() || len(readings[0].Faces) != 3 {
		t.Errorf("got %v", readings)
	}
}
