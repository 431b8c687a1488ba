package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

func TestCheckCardsInWords(t *testing.T) {
	const a, b = "2 red striped ovals", "one green solid diamond"
	exits(t, 0, "check", a, b, "3 purple open squiggles").says("it is a set", "shape: all three are different")
	exits(t, 1, "check", a, b, "Three-hollow-red-waves").says("not a set", "color: two are red and one is not").omits("purple")
	exits(t, 1, "check", a, b, "3 red open rectangles", "--show").says("two are rectangles", "cards 1 and 2 need 3 purple open squiggles")
	exits(t, 0, "check", a, b, "--no-set").says("there is no set")
	exits(t, 2, "check", "2 red stirped ovals", a, b).complains(`"stirped"`, `"striped"`)
	exits(t, 2, "check", a, b, "3 purple squiggles").complains("shading")
	exits(t, 2, "check", a, b, "two shaded red pills").complains("twice")
	exits(t, 2, "check", a, b, "3 purple open squiggles", "-o", "a.jpg").complains("need a picture")
	for _, args := range [][]string{{}, {a}, {a, b}, {a, b, "1RSO", "2RSO"}} {
		exits(t, 2, append([]string{"check"}, args...)...).complains("three cards")
	}
}

func TestCheckCardsInListsAndCodes(t *testing.T) {
	const all = "2 red striped ovals, one green solid diamond, 3 blue clear squiggles"
	for _, args := range [][]string{{all}, strings.Fields(all), {"2rto", "1GSD", "3POS"}, {"2RTO\n1GSD", "3POS"},
		{"2 red\nstriped ovals", "a, single green solid diamond", "3 purple open, empty squiggles"}} {
		exits(t, 0, append([]string{"check"}, args...)...).says("  1  2 red striped ovals", "  3  3 purple open squiggles", "it is a set")
	}
	exits(t, 0, "check", "2RSO,1GOS", "--no-set").says("2 red solid ovals", "1 green open squiggle", "there is no set")
	exits(t, 2, "check", "2RSO", "1GFD", "3POS").complains(`"1GFD"`, "T striped")
	exits(t, 2, "check", "2 rote solid ovals", "rso", "3POS").complains(`"rote"`).omits("did you mean")
}

func TestCheckNamesTheCardThatCompletesTwo(t *testing.T) {
	amongPhotos(t, "table.jpg")
	exits(t, 2, "check", "2RTO", "1GSD").complains("2 red striped ovals and 1 green solid diamond need 3 purple open squiggles")
	exits(t, 2, "check", "table.jpg", "2", "3").complains("cards 2 and 3 need " + threeSetFaces[4].String()).omits("card 5")
}

func TestCheckLeavesOutWhatIsOutOfPlay(t *testing.T) {
	amongPhotos(t, "table.jpg")
	out := []string{"check", "table.jpg", "--fix", "5=out", "--fix", "10=out"}
	exits(t, 0, append(out, "--no-set", "--all-cards")...).says("no set among these 10 cards", "cards 5 and 10 are out of play")
	exits(t, 2, append(out, "2", "3", "5")...).complains("card 5 is out of play")
	exits(t, 0, append(out, "2", "3", "5", "--fix", "5=in")...).says("it is a set")
}

func TestCheckWithNoCallNumbersTheCards(t *testing.T) {
	amongPhotos(t, "table.jpg", "three.jpg")
	exits(t, 0, "check", "three.jpg").says("it is a set")
	exits(t, 3, "check", "table.jpg").says(" 12  "+threeSetFaces[11].String(), "no call was named").omits("3 sets", "  A ")
	wantFiles(t, "*.sets.jpg", "table.sets.jpg")
	if outlinePixels(t, "table.sets.jpg") > 0 {
		t.Error("the numbered picture shows a set")
	}
}

func TestCheckByIDs(t *testing.T) {
	amongPhotos(t, "table.jpg")
	exits(t, 0, "check", "table.jpg", "10", "1", "6").says("it is a set")
	exits(t, 0, "check", "-", "2,3,5")
	exits(t, 1, "check", "table.jpg", "2", "3", "4").says("not a set").omits(threeSetFaces[4].String())
	exits(t, 1, "check", "table.jpg", "2", "3", "4", "--show").says("cards 2 and 3 need " + threeSetFaces[4].String() + ", which is card 5")
	exits(t, 0, "check", "table.jpg", "2", "3", "4", "--fix", "4="+threeSetFaces[4].String())
	for args, cause := range map[string]string{
		"1 2": "three ids", "1 2 3 4": "three ids", "1 2 13": "no card 13", "1 2 1": "twice", "1 2 x": `"x"`, "1 2 3 --no-set": "not both",
	} {
		exits(t, 2, strings.Fields("check table.jpg "+args)...).complains(cause)
	}
	wantFiles(t, "*", "table.jpg")
	line := exits(t, 1, "check", "table.jpg", "2", "3", "4", "--json", "-o", "verdict.png").lines()[0]
	if line.Verdict.Verdict != "fails" || len(line.Features) != 4 || line.Sets != nil || outlinePixels(t, line.Overlay) > 200 {
		t.Errorf("got %+v", line)
	}
}

func TestCheckNoSet(t *testing.T) {
	amongPhotos(t, "table.jpg", "noset.jpg", "bare.jpg")
	exits(t, 0, "check", "noset.jpg", "--no-set").says("there is no set among these 12 cards")
	if got := exits(t, 1, "check", "table.jpg", "--no-set").stdout; got != "there are 3 sets among these 12 cards\n" {
		t.Errorf("got %q", got)
	}
	exits(t, 1, "check", "table.jpg", "--no-set", "--show").says("  C   4  5 10")
	for _, call := range []string{"--no-set", "1,2,3", "--show"} {
		exits(t, 3, "check", "bare.jpg", call).says("no cards")
	}
}

func TestCheckNeverGuesses(t *testing.T) {
	amongPhotos(t, "covered.jpg")
	exits(t, 3, "check", "covered.jpg", "--no-set").says("cannot tell", "card 7 is", "--fix")
	exits(t, 1, "check", "covered.jpg", "1", "2", "3")
	exits(t, 0, "check", "covered.jpg", "--no-set", "--fix", "7="+noSetFaces[6].String())
}

func TestBlackAndWhiteCannotSettleColor(t *testing.T) {
	amongPhotos(t, "grey.jpg")
	exits(t, 0, "solve", "--json", "grey.jpg").says(`"certain":false`, "color cannot be read")
	exits(t, 3, "check", "grey.jpg", "2", "3", "5").says("color cannot be read")
}

// noSetBounds reports whether the labels allow the call to stand, and to fail.
func noSetBounds(l labels.Picture) (mayStand, mayFail bool) {
	var sure, all []solver.Card
	for _, label := range l.Cards {
		card, err := solver.ParseCard(label.Name)
		if mayFail = mayFail || err != nil; err != nil { // a face that cannot be read may be any
			continue
		}
		if all = append(all, card); !label.Optional {
			sure = append(sure, card)
		}
	}
	return len(sure) > 0 && len(solver.Sets(sure)) == 0, mayFail || len(solver.Sets(all)) > 0
}

func TestNoSetIsNeverWrongOnRealPhotos(t *testing.T) {
	root := testenv.Shared(t)
	reader, err := vision.NewReader()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	for _, folder := range []string{"game", "photos"} {
		pictures, err := labels.Load(filepath.Join(root, folder))
		if err != nil {
			t.Fatal(err)
		}
		outcomes := map[solver.Outcome]int{}
		for _, label := range pictures {
			file, err := os.ReadFile(filepath.Join(root, folder, label.File))
			if err != nil {
				t.Fatal(err)
			}
			table, err := reader.Read(file)
			if err != nil {
				t.Fatal(err)
			}
			verdict, _ := schema.Judge(table, schema.Call{NoSet: true}) // that call is always well formed
			mayStand, mayFail := noSetBounds(label)
			allowed := map[solver.Outcome]bool{solver.Stands: mayStand, solver.Fails: mayFail, solver.CannotTell: folder == "photos"}
			if outcomes[verdict.Outcome]++; !allowed[verdict.Outcome] {
				t.Errorf("%s/%s: %s", folder, label.File, verdict.Summary)
			}
		}
		t.Logf("%s: %v", folder, outcomes)
	}
}
