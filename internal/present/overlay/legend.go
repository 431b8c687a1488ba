package overlay

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/typeset"
)

// The legend's lengths are in ems, the size of its text.
const (
	// emsAcross is how many ems the mean of the picture's sides spans.
	emsAcross = 48
	// leastEmPixels keeps the text legible on a small picture.
	leastEmPixels = 11

	padding     = 1.1
	titleSize   = 1.3
	lineHeight  = 1.45 // in sizes of the line's own text
	entryHeight = 3.9
	entryWidth  = 13.6
)

// legend draws from the top down. On an empty picture it only finds its height.
type legend struct {
	*pen
	picture geom.Point // its size
	em, y   float64
}

// Legend returns the band that goes below a picture of the given size: the
// title, a key to each set that is drawn, and the notes.
func (s Scene) Legend(picture image.Point) *image.RGBA {
	band := image.NewRGBA(image.Rect(0, 0, picture.X, s.legendHeight(picture)))
	s.drawLegend(band, picture)
	return band
}

// drawLegend fills a band, and returns the height that the legend needs.
func (s Scene) drawLegend(band *image.RGBA, picture image.Point) int {
	draw.Draw(band, band.Rect, image.NewUniform(night), image.Point{}, draw.Src)
	l := legend{pen: newPen(band), em: legendEm(picture), picture: geom.Pt(float64(picture.X), float64(picture.Y))}
	l.scene(s)
	return int(math.Ceil(l.y))
}

func (s Scene) legendHeight(picture image.Point) int { return s.drawLegend(&image.RGBA{}, picture) }

// legendEm returns the size of text at which whole entries fill the band's width.
func legendEm(picture image.Point) float64 {
	width, ideal := float64(picture.X), float64(max(1, picture.X+picture.Y))/2/emsAcross
	columns := math.Round((width/ideal - 2*padding) / entryWidth)
	columns = min(max(columns, 3), math.Floor((width/leastEmPixels-2*padding)/entryWidth))
	return max(width/(max(columns, 1)*entryWidth+2*padding), leastEmPixels)
}

func (l *legend) scene(s Scene) {
	l.y = padding * l.em * 0.7
	l.paragraph(s.Title, 0, typeset.Style{Size: titleSize * l.em, Bold: true, Color: paper})
	drawn := s.Drawn()
	if len(drawn) < len(s.Sets) {
		l.paragraph(fmt.Sprintf("%d of the %d sets are drawn", len(drawn), len(s.Sets)), 0, typeset.Style{Size: l.em, Color: muted})
	}
	if crowded(drawn) {
		l.maps(s, drawn)
	} else {
		l.entries(s, drawn)
	}
	for _, note := range s.Notes {
		l.y += 0.15 * l.em
		drawBadge(l.pen, geom.Pt((padding+0.6)*l.em, l.y+lineHeight*l.em/2), 0.68*l.em, Set{Letter: note.Mark})
		l.paragraph(note.Text, 1.7*l.em, typeset.Style{Size: l.em, Color: paper})
	}
	l.y += padding * l.em * 0.7
}

func (l *legend) entries(s Scene, sets []Set) {
	columns := max(int((l.picture.X/l.em-2*padding)/entryWidth+0.01), 1)
	for i, set := range sets {
		l.entry(s, set, geom.Pt((padding+float64(i%columns)*entryWidth)*l.em, l.y+1.7*l.em))
		if i%columns == columns-1 || i == len(sets)-1 {
			l.y += entryHeight * l.em
		}
	}
}

// entry draws a set's badge on its line, which runs behind its cards as they
// were read, with their ids beneath.
func (l *legend) entry(s Scene, set Set, at geom.Point) {
	if l.dst.Rect.Empty() {
		return
	}
	const badge, first, pitch = 0.95, 4.4, 3.35
	end := at.Add(geom.Pt((first+pitch*float64(len(set.IDs)-1))*l.em, 0))
	drawLine(l.pen, []geom.Point{at.Add(geom.Pt(l.em, 0)), end}, 0.42*l.em, set)
	drawBadge(l.pen, at.Add(geom.Pt(badge*l.em, 0)), badge*l.em, set)
	for i, id := range set.IDs {
		centre, card := at.Add(geom.Pt((first+pitch*float64(i))*l.em, 0)), s.card(id)
		l.icon(card.Reading, centre, 2*l.em, s.Edition)
		l.label(card.label(), centre.Add(geom.Pt(0, 1.65*l.em)), 0.9*l.em, pitch*l.em, muted)
	}
}

// paragraph writes a sentence, wrapped to the band.
func (l *legend) paragraph(text string, indent float64, s typeset.Style) {
	left := padding*l.em + indent
	words := strings.Fields(capitalized(text))
	for len(words) > 0 {
		n := 1
		for n < len(words) && l.setter.Width(strings.Join(words[:n+1], " "), s) <= l.picture.X-left-padding*l.em {
			n++
		}
		l.write(strings.Join(words[:n], " "), geom.Pt(left, l.y+lineHeight*s.Size/2), s)
		l.y += lineHeight * s.Size
		words = words[n:]
	}
}

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
