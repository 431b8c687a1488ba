package main

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func TestSolveListsCardsAndSetsAndDrawsThem(t *testing.T) {
	amongPhotos(t, "table.jpg", "noset.jpg")
	got := exits(t, 0, "solve", "table.jpg").omits("\x1b").says("3 sets among these 12 cards", "overlay: table.sets.jpg",
		fmt.Sprintf("  B   2  3  5  %v, %v, %v\n", threeSetFaces[1], threeSetFaces[2], threeSetFaces[4]))
	for i, face := range threeSetFaces {
		got.says(fmt.Sprintf("%3d  %v\n", i+1, face))
	}
	if outlinePixels(t, "table.sets.jpg") < 1000 {
		t.Error("set A is not drawn")
	}
	exits(t, 0, "solve", "noset.jpg", "--no-image").says("no set among these 12 cards")
	wantFiles(t, "*.sets.jpg", "table.sets.jpg")
}

func TestSolveNeverFlatlySaysNoSetInDoubt(t *testing.T) {
	amongPhotos(t, "covered.jpg", "bare.jpg")
	exits(t, 0, "solve", "covered.jpg").says("  7?", "warning: card 7 is").omits("no set")
	exits(t, 0, "solve", "bare.jpg").says("no cards").omits("no set")
}

func TestSolveReportsABatchInOrder(t *testing.T) {
	amongPhotos(t, "table.jpg", "bare.jpg")
	putFile(t, "folder/b стол", samplePhotos["noset.jpg"]())
	putFile(t, "folder/a.JPG", []byte("junk"))
	var got []string
	lines := exits(t, 2, "solve", "--json", "table.jpg", "folder", "-", "bare.jpg").complains("folder/a.JPG", "not a picture").lines()
	for _, line := range lines {
		got = append(got, fmt.Sprint(line.Image, " ", len(line.Cards), len(line.Sets), line.Certain, line.Error != ""))
	}
	want := []string{
		"table.jpg 12 3 true false", "folder/a.JPG 0 0 false true", "folder/b стол 12 0 true false", "- 12 3 true false", "bare.jpg 0 0 false false",
	}
	if !slices.Equal(got, want) || !slices.Equal(lines[0].Sets, threeSets) {
		t.Errorf("got %q, with the sets %v", got, lines[0].Sets)
	}
	wantFiles(t, "*.sets.jpg")
}

func TestSolveRevealsByDegrees(t *testing.T) {
	amongPhotos(t, "table.jpg")
	pixels := map[string]float64{}
	for level, want := range map[string]string{
		"none": "12 cards read", "count": "3 sets among", "one": "card 1 is in a set", "two": "cards 1 and 6 are in one set",
	} {
		exits(t, 0, "solve", "table.jpg", "--reveal", level, "-o", "hint.png").says(want).omits("  A ")
		exits(t, 0, "solve", "table.jpg", "--reveal", level, "--json").omits(`"sets"`)
		pixels[level] = float64(outlinePixels(t, "hint.png"))
	}
	if pixels["none"]+pixels["count"] > 0 || pixels["one"] == 0 || math.Abs(pixels["two"]/pixels["one"]-2) > 0.4 {
		t.Errorf("outlined pixels: %v", pixels)
	}
}

func TestSolveDrawsOneSetAlone(t *testing.T) {
	amongPhotos(t, "table.jpg")
	exits(t, 0, "solve", "table.jpg", "--set", "a", "-o", "a.png")
	exits(t, 0, "solve", "table.jpg", "--set", "B", "-o", "b.png")
	if a, b := outlinePixels(t, "a.png"), outlinePixels(t, "b.png"); a < 1000 || b > 0 {
		t.Errorf("set A's color shows in %d pixels of A, and %d of B", a, b)
	}
	exits(t, 2, "solve", "table.jpg", "--set", "Q").says("3 sets").complains("table.jpg", `"Q"`)
}

func TestSolveTakesFixes(t *testing.T) {
	amongPhotos(t, "table.jpg")
	got := exits(t, 0, "solve", "--json", "table.jpg", "--fix", "5=none", "--fix", "+="+strings.ReplaceAll(threeSetFaces[4].String(), " ", ", "))
	if line, want := got.lines()[0], [][3]int{{1, 6, 10}, {2, 3, 13}, {4, 10, 13}}; !slices.Equal(line.Sets, want) || !line.Certain {
		t.Errorf("got %s", got.stdout)
	}
}

func TestSolveTakesATypedTable(t *testing.T) {
	amongPhotos(t)
	var names, codes []string
	for _, face := range threeSetFaces {
		names, codes = append(names, face.String()), append(codes, face.Code())
	}
	for _, args := range [][]string{names, codes, {strings.Join(names, ", ")}, {strings.Join(codes, "\r\n")}} {
		args = append([]string{"solve"}, args...)
		exits(t, 0, args...).says(" 12  "+names[11], "3 sets among these 12 cards").omits("overlay")
		if line := exits(t, 0, append(args, "--json")...).lines()[0]; !slices.Equal(line.Sets, threeSets) || !line.Certain {
			t.Errorf("got %+v", line)
		}
	}
	wantFiles(t, "*")
	exits(t, 0, "solve", strings.Join(codes, " "), "--reveal", "one").says("card 1 is in a set").omits("  A ")
	exits(t, 2, "solve", "2RSO, 2 red solid ovals").complains("twice")
	exits(t, 2, "solve", "2RSO, 1 gren open oval", "--json").says(`{"error":`).complains(`"green"`)
	exits(t, 2, "solve", "2 red stirped ovals, 1 green solid diamond.").complains(`did you mean "striped"`)
	exits(t, 2, "solve", "2RSO", "-o", "a.jpg").complains("need a picture")
	for _, missing := range []string{"holiday", "photo-1", "2024", "red oval.jpg", "cards/red"} {
		exits(t, 2, "solve", missing).complains(missing + ": no such file")
	}
}

func TestAFileWinsOverACardOfItsName(t *testing.T) {
	amongPhotos(t)
	putFile(t, "2RSO", samplePhotos["table.jpg"]())
	exits(t, 0, "solve", "2RSO", "--no-image").says("3 sets among these 12 cards")
	exits(t, 0, "solve", "2RSO", "1RSO,3RSO", "--no-image").says("3 sets among these 12 cards", "no set among these 2 cards")
	exits(t, 0, "check", "2RSO", "2", "3", "5").says("it is a set")
}

func TestSolveNamesTheLastCard(t *testing.T) {
	amongPhotos(t, "three.jpg", "covered.jpg")
	exits(t, 0, "solve", "three.jpg", "--fix", "3=none", "--last-card").says("the last card is "+threeSetFaces[4].String(), "with cards 1 and 2")
	last := exits(t, 0, "solve", "1RSO 1RSD 1RTO 1GSO 2RSO", "--last-card", "--json").lines()[0].LastCard
	if last == nil || last.Card.Name != "3 purple open squiggles" || len(last.Pairs) != 0 {
		t.Errorf("got %+v", last)
	}
	exits(t, 0, "solve", "1RSO 2RSO", "--last-card", "--reveal", "none").says("3 red solid ovals, and makes a set").omits("with cards")
	exits(t, 2, "solve", "three.jpg", "--last-card").says("1 set among").complains("three.jpg: --last-card")
	exits(t, 0, "solve", "covered.jpg", "--last-card").says("certain").omits("\nthe last card is")
}

func TestSolveWritesEachStage(t *testing.T) {
	amongPhotos(t, "table.jpg")
	exits(t, 0, "solve", "table.jpg", "--no-image", "--debug", "stages")
	times, err := os.ReadFile("stages/table.times.txt")
	if entries, _ := os.ReadDir("stages"); err != nil || strings.Count(string(times), " ms\n") < 4 || len(entries) < 4 {
		t.Errorf("%v, %v:\n%s", err, entries, times)
	}
}

func TestSolveNamesABadFileAndTheCause(t *testing.T) {
	amongPhotos(t)
	jpeg := samplePhotos["table.jpg"]()
	huge := bytes.Clone(jpeg)
	copy(huge[bytes.Index(huge, []byte{0xff, 0xc0})+5:], "\xea\x60\xea\x60")
	for name, data := range map[string][]byte{
		"zero.jpg": nil, "half.jpg": jpeg[:len(jpeg)/2], "notes.txt": []byte("some words"), "huge.jpg": huge,
		"film.mp4": []byte("\x00\x00\x00\x18ftypisom\x00\x00\x02\x00isommp41"), "folder/notes.txt": []byte("words"),
	} {
		putFile(t, name, data)
	}
	for name, cause := range map[string]string{
		"zero.jpg": "empty", "half.jpg": "truncated", "notes.txt": "not a picture", "huge.jpg": "too large",
		"film.mp4": "setcv watch", "folder": "no pictures", "absent.jpg": "no such file",
	} {
		exits(t, 2, "solve", name).complains(name+": ", cause)
		exits(t, 2, "check", name, "--no-set").complains(name+": ", cause)
		for _, command := range []string{"solve", "check"} {
			if line := exits(t, 2, command, "--json", name).lines()[0]; line.Image != name || !strings.Contains(line.Error, cause) {
				t.Errorf("%s %s: %+v", command, name, line)
			}
		}
	}
	wantFiles(t, "*.sets.jpg")
}

func TestSolveRefusesFlagsThatConflict(t *testing.T) {
	amongPhotos(t, "table.jpg", "bare.jpg")
	for args, cause := range map[string]string{
		"":                                "name a picture",
		"table.jpg --reveal most":         "--reveal",
		"table.jpg --reveal one --set A":  "--set",
		"table.jpg -o a.jpg --no-image":   "--no-image",
		"table.jpg -o -":                  "standard output",
		"table.jpg -o a.pdf":              "a.pdf",
		"table.jpg -o ./table.jpg":        "replace its input",
		"table.jpg bare.jpg -o a.jpg":     "folder",
		"table.jpg bare.jpg --fix 1=none": "one picture",
		"table.jpg --fix 13=none":         "no card 13",
		"table.jpg --colour":              "solve --help",
	} {
		exits(t, 2, strings.Fields("solve "+args)...).complains(cause)
	}
	wantFiles(t, "*", "bare.jpg", "table.jpg")
}

func TestSolveKeepsOverlaysOfOneNameApart(t *testing.T) {
	amongPhotos(t, "table.jpg")
	putFile(t, "other/table.jpg", samplePhotos["noset.jpg"]())
	lines := exits(t, 0, "solve", "--json", "table.jpg", "other/table.jpg", "-o", "out").lines()
	if outlinePixels(t, lines[0].Overlay) == 0 || outlinePixels(t, lines[1].Overlay) > 0 {
		t.Error("one overlay replaced the other")
	}
	wantFiles(t, "out/*", "out/table-2.sets.jpg", "out/table.sets.jpg")
}

func TestSolveAnswersEvenIfItCannotWrite(t *testing.T) {
	amongPhotos(t, "table.jpg")
	exits(t, 2, "solve", "table.jpg", "-o", "table.jpg/out.jpg").says("3 sets").omits("overlay:").complains("cannot write table.jpg/out.jpg")
	exits(t, 2, "check", "table.jpg", "2", "3", "5", "-o", "table.jpg/out.jpg").says("it is a set").complains("cannot write")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestSolveFailsIfItsAnswerIsLost(t *testing.T) {
	amongPhotos(t, "table.jpg")
	if got := run(t.Context(), []string{"solve", "--json", "table.jpg"}, nil, fullDisk{}, io.Discard); got != 2 {
		t.Errorf("exit %d", got)
	}
}

func TestNamesCannotDriveTheTerminal(t *testing.T) {
	const name = "a\x1b[2J\u009b\a.jpg"
	amongPhotos(t)
	putFile(t, name, samplePhotos["table.jpg"]())
	for _, args := range [][]string{
		{"solve", name, "no" + name}, {"solve", "--json", name, "no" + name}, {"check", name, name}, {"solve", "--" + name}, {name},
	} {
		exits(t, 2, args...).omits("\x1b", "\u009b", "\a")
	}
}
