package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// svg returns a drawing that scales to the width that its class gives it.
func svg(class string, width, height int, children ...g.Node) g.Node {
	return g.El("svg", h.Class(class), g.Attr("viewBox", fmt.Sprintf("0 0 %d %d", width, height)), g.Group(children))
}

// titled returns the element that tells a screen reader what a drawing shows.
func titled(id string) func(...g.Node) g.Node {
	return func(children ...g.Node) g.Node { return g.El("title", g.If(id != "", h.ID(id)), g.Group(children)) }
}

// attrs takes the names and values of attributes in turn.
func attrs(pairs ...any) g.Node {
	var group g.Group
	for i := 0; i < len(pairs); i += 2 {
		value := fmt.Sprint(pairs[i+1])
		if f, ok := pairs[i+1].(float64); ok {
			value = number(f)
		}
		group = append(group, g.Attr(fmt.Sprint(pairs[i]), value))
	}
	return group
}

func number(f float64) string { return strconv.FormatFloat(math.Round(f*10)/10, 'f', -1, 64) }

// path is an artwork.Path that writes the data of an SVG path, at a scale.
type path struct {
	strings.Builder
	scale float64
}

func (p *path) add(command string, values ...float64) {
	p.WriteString(command + strings.Join(each(values, func(v float64) string { return number(v * p.scale) }), " "))
}

func (p *path) MoveTo(x, y float64)                  { p.add("M", x, y) }
func (p *path) LineTo(x, y float64)                  { p.add("L", x, y) }
func (p *path) CubicTo(x1, y1, x2, y2, x, y float64) { p.add("C", x1, y1, x2, y2, x, y) }
func (p *path) ClosePath()                           { p.add("Z") }
