package overlay

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	"github.com/setcv/setcv/internal/geom"
)

// SVG is Layer as a document of the scene's own size, which stays sharp on any screen.
func (s Scene) SVG() string {
	var doc svg
	fmt.Fprintf(&doc, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" `+
		`font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle">`, s.Width, s.Height)
	newLayout(s, geom.Pt(float64(s.Width), float64(s.Height))).draw(&doc)
	return doc.String() + "</svg>"
}

// svg is the canvas of an SVG document.
type svg struct{ strings.Builder }

// Hex returns a color as CSS writes it.
func Hex(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func (d *svg) stroke(points []geom.Point, width float64, ink color.Color, dashes ...float64) {
	fmt.Fprintf(d, `<polyline fill="none" stroke="%s" stroke-width="%.1f"`, Hex(ink), width)
	if len(dashes) == 2 {
		fmt.Fprintf(d, ` stroke-dasharray="%.1f %.1f"`, dashes[0], dashes[1])
	}
	d.endWith(points)
}

func (d *svg) veil(points []geom.Point) {
	fmt.Fprintf(d, `<polygon fill-opacity="%g"`, veilOpacity)
	d.endWith(points)
}

// endWith ends an element with its points.
func (d *svg) endWith(points []geom.Point) {
	d.WriteString(` points="`)
	for _, p := range points {
		fmt.Fprintf(d, "%.1f,%.1f ", p.X, p.Y)
	}
	d.WriteString(`"/>`)
}

func (d *svg) tile(at, half geom.Point, radius float64, ink color.Color) {
	fmt.Fprintf(d, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"/>`,
		at.X-half.X, at.Y-half.Y, 2*half.X, 2*half.Y, radius, Hex(ink))
}

// letterWidth is the width of a bold digit or capital in a system's font, in sizes of it.
const letterWidth = 0.64

func (d *svg) label(text string, at geom.Point, size, space float64, ink color.Color) {
	size = min(size, space/(letterWidth*float64(len(text))))
	fmt.Fprintf(d, `<text x="%.1f" y="%.1f" font-size="%.1f" fill="%s">%s</text>`,
		at.X, at.Y+size*capHeight/2, size, Hex(ink), html.EscapeString(text))
}
