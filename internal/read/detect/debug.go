package detect

import (
	"fmt"
	"image"
	"image/color"

	"github.com/fogleman/gg"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
)

// debugSide is the most that a debug picture measures, in pixels.
const debugSide = 1400

func (s *Search) debugLevel() int { return s.Picture.LevelWithin(debugSide) }

// DrawPicture returns the picture as it was decoded.
func (s *Search) DrawPicture() image.Image { return s.Picture.Level(s.debugLevel()).RGBA() }

// DrawCandidates returns the ink that was found, with a box round each candidate.
func (s *Search) DrawCandidates() image.Image {
	var boxes []geom.Quad
	for _, c := range s.Candidates {
		long, short := c.Axes()
		boxes = append(boxes, geom.Axes(c.Centre, long, short).Quad(geom.Box(geom.Pt(2, 2))))
	}
	return s.outline(find.Ink(s.Picture.Pyramid, s.debugLevel()).RGBA(), boxes)
}

// DrawOutlines returns the picture with a line round each detection.
func (s *Search) DrawOutlines(detections []*Detection) image.Image {
	quads := make([]geom.Quad, len(detections))
	for i, d := range detections {
		quads[i] = d.Corners
	}
	return s.outline(s.DrawPicture(), quads)
}

func (s *Search) outline(under image.Image, quads []geom.Quad) image.Image {
	dc := gg.NewContextForImage(under)
	dc.SetColor(color.RGBA{255, 0, 255, 255})
	for _, q := range quads {
		for _, p := range s.Picture.To(s.debugLevel()).Quad(q) {
			dc.LineTo(p.X, p.Y)
		}
		dc.ClosePath()
		dc.Stroke()
	}
	return dc.Image()
}

// DrawCrops returns a sheet of all that the classifier read, with what it said.
func (s *Search) DrawCrops() image.Image {
	const columns, line = 6, 14
	w, h := straighten.Near.Width*3/2, straighten.Near.Height+3*line
	dc := gg.NewContext(columns*w, (len(s.Detections)/columns+1)*h)
	dc.SetColor(color.White)
	dc.Clear()
	dc.SetColor(color.Black)
	for i, d := range s.Detections {
		x, y := i%columns*w, i/columns*h
		dc.DrawImage(s.Picture.Cut(d.Corners, straighten.Near).RGBA(), x, y)
		dc.DrawString(d.Face().String(), float64(x), float64(y+h-2*line))
		dc.DrawString(fmt.Sprintf("%.2f card %.2f hidden %.2f", d.Probability(d.Face()), d.Card, d.Hidden), float64(x), float64(y+h-line))
	}
	return dc.Image()
}
