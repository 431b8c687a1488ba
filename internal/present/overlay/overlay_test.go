package overlay

import (
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// busiest returns twelve cards that hold fourteen sets.
func busiest() []solver.Card {
	var faces []solver.Card
	for _, i := range []int{0, 3, 6, 7, 9, 11, 12, 14, 15, 18, 21, 24} {
		faces = append(faces, solver.Deck()[i])
	}
	return faces
}

// sceneOf draws a rendered table, and returns the overlay of its truth.
func sceneOf(table render.Scene, level solver.Reveal) (Scene, *image.RGBA) {
	picture, truth := table.Draw()
	read := truthTable(truth)
	return NewScene(read, table.Width, table.Height, read.Readings().Hint(level)), picture
}

// truthTable is the Table of a rendered scene.
type truthTable []render.Truth

func (t truthTable) Warnings(...int) []string { return nil }

func (t truthTable) Notes() []string { return nil }

func (t truthTable) Readings() (table solver.Table) {
	for i, card := range t {
		table.Readings = append(table.Readings, solver.Reading{ID: i + 1, Faces: []solver.Card{card.Face}})
	}
	return table
}

func (t truthTable) Places() map[int]geom.Quad {
	places := map[int]geom.Quad{}
	for i, card := range t {
		places[i+1] = card.Corners
	}
	return places
}

func count(img *image.RGBA, ink color.RGBA) int {
	n := 0
	for p := img.Pix; len(p) > 0; p = p[4:] {
		if (color.RGBA{p[0], p[1], p[2], p[3]}) == ink {
			n++
		}
	}
	return n
}

func TestNothingHidesASymbol(t *testing.T) {
	for name, change := range map[string]func(*render.Scene){
		"small": func(s *render.Scene) { s.Width, s.Height = 480, 360 },
		"steep": func(s *render.Scene) { s.View.Tilt, s.View.Turn = 0.8, 0.4 },
		"touching": func(s *render.Scene) {
			for i := range s.Cards {
				s.Cards[i].At, s.Cards[i].Angle = geom.Pt(float64(i%3-1)*89, (float64(i/3)-1.5)*57), 0
			}
		},
	} {
		table := render.Table(1, busiest(), 960, 720)
		table.Surface = render.Plain(render.Grey(0.5))
		change(&table)
		table.Fit(0.06)
		s, picture := sceneOf(table, solver.RevealAll)
		layer, ink, hidden := s.Layer(picture.Rect.Size()), 0, 0
		s.Sets = s.Sets[:maxOutlines] // these have outlines, where all together have letters only
		draw.Draw(layer, layer.Rect, s.Layer(picture.Rect.Size()), image.Point{}, draw.Over)
		for i := 0; i < len(picture.Pix); i += 4 {
			if p := picture.Pix[i:]; max(p[0], p[1], p[2])-min(p[0], p[1], p[2]) > 60 { // only ink has a color
				ink++
				hidden += int(layer.Pix[i+3] / 128)
			}
		}
		if ink == 0 || hidden > ink/1000 {
			t.Errorf("%s: %d of %d pixels of ink are hidden", name, hidden, ink)
		}
	}
}

func TestEachSetHasItsOwnLetter(t *testing.T) {
	s, _ := sceneOf(render.Table(1, busiest(), 960, 720), solver.RevealAll)
	if len(s.Drawn()) != 14 {
		t.Fatalf("%d of %d sets are drawn", len(s.Drawn()), len(s.Sets))
	}
	l := newLayout(s, geom.Pt(960, 720))
	if want := 12 + 14*3; len(l.badges) != want {
		t.Fatalf("%d badges, want %d", len(l.badges), want)
	}
	for i, a := range l.badges {
		for _, b := range l.badges[:i] {
			if a.at.Sub(b.at).Len() < 0.9*(a.radius+b.radius) {
				t.Errorf("the badges at %v and %v overlap", a.at, b.at)
			}
		}
	}
}

func TestACrowdedTableHasMapsInsteadOfOutlines(t *testing.T) {
	s, _ := sceneOf(render.Table(1, busiest(), 320, 240), solver.RevealAll)
	s.Cards[0].Corners = geom.Quad{} // as for a card that a player added
	if got := strings.Count(s.SVG(), "<polyline"); got != 0 {
		t.Errorf("14 sets have %d outlines", got)
	}
	for _, size := range []image.Point{{960, 720}, {300, 720}} { // a photo, and the side of the window
		legend := s.Legend(size)
		if legend.Rect.Dy() > size.Y || count(legend, slate) < 14*9*60 {
			t.Errorf("at %v, the legend is %v with %d pixels of blank cards", size, legend.Rect, count(legend, slate))
		}
	}
	s.Sets = append([]Set{{Letter: Cross, IDs: []int{2, 3, 4}}}, s.Sets...)
	if got := strings.Count(s.SVG(), `stroke="`+Hex(s.Sets[0].color())); got != 3 {
		t.Errorf("a call among them has %d outlines", got)
	}
}

func TestAFewSetsEachHaveAnOutlineOfTheirOwnColor(t *testing.T) {
	s, _ := sceneOf(render.Table(1, busiest(), 160, 120), solver.RevealAll)
	s.Sets = []Set{s.Sets[0], s.Sets[1], s.Sets[len(palette)]} // the letters of the first and the last ask for one color
	for slot := range 3 {
		if got := strings.Count(s.SVG(), `stroke="`+Hex(Color(slot))); got != 3 {
			t.Errorf("color %d has %d outlines", slot, got)
		}
	}
}

// withAside is a table whose last card is out of play.
type withAside struct{ truthTable }

func (t withAside) Readings() solver.Table { return t.truthTable[:len(t.truthTable)-1].Readings() }

func TestWhatIsOutOfPlayIsMuted(t *testing.T) {
	picture, truth := render.Table(1, busiest(), 640, 480).Draw()
	s := NewScene(withAside{truth}, 640, 480, solver.Hint{})
	at := pointAt(truth[11].Corners, 0.5, 0.08)
	if before, after := picture.RGBAAt(int(at.X), int(at.Y)), s.Draw(picture).RGBAAt(int(at.X), int(at.Y)); after.G > before.G/2 {
		t.Errorf("its paper went from %v to %v", before, after)
	}
	if svg := s.SVG(); strings.Count(svg, "<polygon") != 1 || !strings.Contains(svg, ">12<") || strings.Contains(svg, "dasharray") {
		t.Errorf("it is not veiled, or looks doubtful: %s", svg)
	}
	if s.Unnumbered = true; strings.Contains(s.SVG(), "<text") {
		t.Error("an unnumbered scene has ids")
	}
}

func TestAWholeDeckDrawsWhatIsLegible(t *testing.T) {
	s, picture := sceneOf(render.Table(1, solver.Deck(), 800, 600), solver.RevealAll)
	colors, rings := map[color.RGBA]bool{}, map[int]int{}
	for _, set := range s.Drawn() {
		colors[Color(set.Slot)] = true
		for _, id := range set.IDs {
			if rings[id]++; rings[id] > 1 {
				t.Errorf("card %d has %d letters", id, rings[id])
			}
		}
	}
	if len(s.Sets) != 1080 || len(s.Drawn()) != maxDrawn || len(colors) != len(palette) {
		t.Errorf("%d sets are drawn in %d colors", len(s.Drawn()), len(colors))
	}
	some := s
	some.Sets = s.Drawn()
	if size := picture.Rect.Size(); s.Bounds(size).Dy() <= some.Bounds(size).Dy() {
		t.Error("the legend has no line to say that some sets are left out")
	}
}

func TestAHintOutlinesNoMoreThanItsCards(t *testing.T) {
	for level, want := range map[solver.Reveal]int{
		solver.RevealNone: 0, solver.RevealCount: 0, solver.RevealOne: 1, solver.RevealTwo: 2, solver.RevealSet: 3,
	} {
		s, _ := sceneOf(render.Table(1, busiest(), 160, 120), level)
		if got := strings.Count(s.SVG(), `stroke="`+Hex(Color(0))); got != want {
			t.Errorf("%v: %d outlines, want %d", level, got, want)
		}
	}
}

func TestASetHasTheColorOfItsLetter(t *testing.T) {
	for _, slot := range []int{0, 5, 25, 26, 700} {
		hint := solver.Hint{Sets: []solver.Set{{Letter: solver.Letter(slot)}}}
		if got := NewScene(truthTable{}, 1, 1, hint).Sets[0]; got.Slot != slot {
			t.Errorf("set %s has slot %d, want %d", got.Letter, got.Slot, slot)
		}
	}
}

func TestADoubtLooksDoubtful(t *testing.T) {
	s, _ := sceneOf(render.Table(1, busiest(), 160, 120), solver.RevealNone)
	if strings.Contains(s.SVG(), "dasharray") {
		t.Error("a sure table has dashes")
	}
	s.Cards[6].Faces = nil
	svg := s.SVG()
	if !strings.Contains(svg, "dasharray") || !strings.Contains(svg, ">7?<") {
		t.Errorf("card 7 looks sure: %s", svg)
	}
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil {
		t.Error(err)
	}
}

func TestMarksScaleWithThePicture(t *testing.T) {
	s, _ := sceneOf(render.Table(1, busiest()[:6], 640, 480), solver.RevealAll)
	small, large := count(s.Layer(image.Pt(1280, 960)), Color(0)), count(s.Layer(image.Pt(3840, 2880)), Color(0))
	if ratio := float64(large) / float64(small); ratio < 8 || ratio > 11 {
		t.Errorf("nine times the pixels have %.1f times the line", ratio)
	}
}

func TestTheTableIsDimmedAndTheCardsAreNot(t *testing.T) {
	s, picture := sceneOf(render.Table(1, busiest(), 640, 480), solver.RevealNone)
	drawn := s.Draw(picture)
	for _, card := range s.Cards {
		for _, v := range []float64{0.2, 0.5, 0.8} {
			if at := pointAt(card.Corners, 0.5, v); drawn.At(int(at.X), int(at.Y)) != picture.At(int(at.X), int(at.Y)) {
				t.Errorf("card %d is changed at %.0f", card.ID, at)
			}
		}
	}
	if before, after := picture.RGBAAt(639, 479), drawn.RGBAAt(639, 479); after.R >= before.R {
		t.Errorf("the table went from %v to %v", before, after)
	}
}

func TestOddPicturesAndCornersAreDrawn(t *testing.T) {
	s, _ := sceneOf(render.Table(1, busiest(), 160, 120), solver.RevealAll)
	s.Cards[0].Corners = geom.Quad{}
	s.Cards[1].Corners[0].X = math.NaN()
	s.Cards[2].Corners[0].X = 1e18
	s.Cards[3].Corners[0], s.Cards[3].Corners[1] = s.Cards[3].Corners[1], s.Cards[3].Corners[0]
	s.Cards[4].Corners[0].X = -80
	for _, box := range []image.Rectangle{image.Rect(0, 0, 1, 1), image.Rect(5, 5, 400, 305), image.Rect(0, 0, 2000, 3), image.Rect(0, 0, 3, 2000)} {
		if got := s.Draw(image.NewGray(box)).Rect; got.Dx() != box.Dx() || got.Dy() <= box.Dy() {
			t.Errorf("%v gave %v", box, got)
		}
	}
}

// The matrices are those of Viénot, Brettel and Mollon, on linear RGB.
func TestColorsStayApartForColorBlindPlayers(t *testing.T) {
	const leastDistance = 40 // in levels of 255
	for name, m := range map[string][3][3]float64{
		"protanopia":   {{0.112, 0.888, 0}, {0.112, 0.888, 0}, {0.004, -0.004, 1}},
		"deuteranopia": {{0.293, 0.707, 0}, {0.293, 0.707, 0}, {-0.022, 0.022, 1}},
	} {
		seen := func(c color.RGBA, channel int) float64 {
			sum := 0.0
			for i, v := range []uint8{c.R, c.G, c.B} {
				sum += m[channel][i] * math.Pow(float64(v)/255, 2.2)
			}
			return 255 * math.Pow(max(sum, 0), 1/2.2)
		}
		for i, a := range palette {
			for j, b := range palette[:i] {
				d := math.Hypot(math.Hypot(seen(a, 0)-seen(b, 0), seen(a, 1)-seen(b, 1)), seen(a, 2)-seen(b, 2))
				if d < leastDistance {
					t.Errorf("%s: colors %d and %d are %.0f apart", name, j, i, d)
				}
			}
		}
	}
}

func BenchmarkDraw12MP(b *testing.B) {
	s, _ := sceneOf(render.Table(1, render.Shuffled(1)[:12], 400, 300), solver.RevealAll)
	picture := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
	for b.Loop() {
		s.Draw(picture)
	}
}

// A program that draws after a failed read has neither a picture nor a table.
func TestAnEmptyPictureGivesAnEmptyOverlay(t *testing.T) {
	if got := (Scene{Title: "no cards found"}).Draw(&image.RGBA{}); !got.Rect.Empty() {
		t.Errorf("its bounds are %v", got.Rect)
	}
}
