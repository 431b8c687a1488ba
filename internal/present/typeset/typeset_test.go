package typeset

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
)

var plain = Style{Size: 20, Color: color.White}

func newSetter(t *testing.T) *Setter {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return new(Setter)
}

func TestTextStaysWithinItsWidth(t *testing.T) {
	setter := newSetter(t)
	for _, text := range []string{"Ana", "Ἀλέξανδρος ὁ Μέγας, Владимир", "李小龙李小龙李小龙李小龙", "e\u0301\U0010fffd"} {
		picture := image.NewRGBA(image.Rect(0, 0, 200, 40))
		width := setter.Draw(picture, text, image.Pt(0, 28), 100, plain)
		rightmost := -1
		for i := 3; i < len(picture.Pix); i += 4 {
			if picture.Pix[i] != 0 {
				rightmost = max(rightmost, i/4%200)
			}
		}
		if width > 101 || rightmost < width/2 || rightmost > width {
			t.Errorf("%q is %d wide, with ink up to %d", text, width, rightmost)
		}
	}
}

func TestArabicIsJoinedAndRunsFromTheRight(t *testing.T) {
	setter := newSetter(t)
	if fonts := setter.fonts(false); fonts.ResolveFace('م') == fonts.own {
		testenv.Lacks(t, "a font for Arabic, such as DejaVu Sans")
	}
	var order []int
	var glyphs []uint32
	for _, run := range setter.shape("1 محمد", 500, plain) {
		for _, glyph := range run.Glyphs {
			order, glyphs = append(order, glyph.TextIndex()), append(glyphs, uint32(glyph.GlyphID))
		}
	}
	if !slices.Equal(order, []int{0, 1, 5, 4, 3, 2}) {
		t.Fatalf("the letters come in the order %v", order)
	}
	if glyphs[3] == glyphs[5] {
		t.Error("the letter that starts the name has the same form within it")
	}
}
