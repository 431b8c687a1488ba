package track

import (
	"image"
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
)

const (
	// cellSide is the pitch of the view, in millimetres. Any coarser, and an open symbol would vanish.
	cellSide = 4.0
	// border is how many cells round the view are never in sight, so that a cell's neighbours need no check of bounds.
	border = 4
	// logUnit is the level that stands for a factor of e.
	logUnit = 256
)

// color is the logarithms of blue, green and red, so that a change of light adds the same to any surface.
type color [3]int16

// logLevels has an offset that keeps the noise of dark pixels small.
var logLevels = func() (levels [256]int16) {
	for i := range levels {
		levels[i] = int16(logUnit * math.Log(float64(i+12)))
	}
	return levels
}()

func (c color) minus(d color) color { return color{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

// near reports whether no channel differs by more than a tolerance.
func (c color) near(d color, tolerance int16) bool {
	span := uint16(2 * tolerance)
	return uint16(c[0]-d[0]+tolerance) <= span && uint16(c[1]-d[1]+tolerance) <= span && uint16(c[2]-d[2]+tolerance) <= span
}

func (c color) brightness() int16 { return c[1] }

// opponent returns a color with its blue and red as tints of its brightness.
func (c color) opponent() color { return color{c[0] - c[1], c[1], c[2] - c[1]} }

// ink is a gray in which all three inks are dark.
func (c color) ink() int32 { return int32(c[0]) + int32(c[1]) }

// view is the newest frame seen from straight above, as a grid of cells that is
// fixed to the table. The table is in millimetres from the grid's corner.
type view struct {
	toPicture     geom.Homography // the camera's pose
	width, height int
	colors        []color
	inSight       []bool

	frame  image.Point // its size
	thumb  raster.Image
	shrunk int // the frame's pixels to one of thumb's
	spare  raster.Image
}

func newView(toPicture geom.Homography, size geom.Point) *view {
	v := &view{toPicture: toPicture, width: int(size.X / cellSide), height: int(size.Y / cellSide)}
	v.colors, v.inSight = make([]color, v.width*v.height), make([]bool, v.width*v.height)
	return v
}

// take keeps a copy of a frame with about two pixels to a cell, in the middle of the view.
func (v *view) take(frame raster.Image) {
	middle := geom.Pt(float64(v.width), float64(v.height)).Mul(cellSide / 2)
	v.frame, v.shrunk = frame.Size(), 1
	// Halving is several times faster than any other ratio.
	for pixels := cellSide * v.toPicture.Zoom(middle); pixels > 2.8 && min(frame.Width, frame.Height) > 1; pixels /= 2 {
		raster.Shrink(&v.spare, frame, 2)
		v.thumb, v.spare = v.spare, v.thumb
		frame, v.shrunk = v.thumb, 2*v.shrunk
	}
	raster.Blur(&v.thumb, frame)
}

// project fills the cells from the frame, as the pose says.
func (v *view) project() {
	scale := 1 / float64(v.shrunk)
	m := geom.Axes(geom.Pt(-0.5, -0.5), geom.Pt(scale, 0), geom.Pt(0, scale)).Compose(v.toPicture).
		Compose(geom.Axes(v.centre(0), geom.Pt(cellSide, 0), geom.Pt(0, cellSide)))
	raster.Warp(&v.spare, v.thumb, m, image.Pt(v.width, v.height))
	right, bottom := float64(v.thumb.Width-1), float64(v.thumb.Height-1)
	for row := border; row < v.height-border; row++ {
		x, y, w := m[1]*float64(row)+m[2], m[4]*float64(row)+m[5], m[7]*float64(row)+m[8]
		for column := border; column < v.width-border; column++ {
			i, x, y, w := row*v.width+column, x+m[0]*float64(column), y+m[3]*float64(column), w+m[6]*float64(column)
			if v.inSight[i] = x >= 0 && y >= 0 && x <= right*w && y <= bottom*w; v.inSight[i] {
				pixel := v.spare.Pix[3*i:][:3]
				v.colors[i] = color{logLevels[pixel[0]], logLevels[pixel[1]], logLevels[pixel[2]]}
			}
		}
	}
}

func (v *view) centre(cell int) geom.Point {
	return geom.Pt(float64(cell%v.width)+0.5, float64(cell/v.width)+0.5).Mul(cellSide)
}

// cell returns the cell at a point, and whether it is in sight.
func (v *view) cell(p geom.Point) (int, bool) {
	if !(p.X >= 0 && p.Y >= 0 && p.X < cellSide*float64(v.width) && p.Y < cellSide*float64(v.height)) {
		return 0, false
	}
	i := int(p.Y/cellSide)*v.width + int(p.X/cellSide)
	return i, v.inSight[i]
}

// cells returns those whose distance from a card's edge, negative inside it, lies between two bounds.
func (v *view) cells(o outline, from, to float64) (cells []int) {
	low, high := o.quad.Bounds()
	reach := max(to, 0)
	for y := max(border, int((low.Y-reach)/cellSide)); y <= min(v.height-border-1, int((high.Y+reach)/cellSide)); y++ {
		for x := max(border, int((low.X-reach)/cellSide)); x <= min(v.width-border-1, int((high.X+reach)/cellSide)); x++ {
			if d := o.distance(v.centre(y*v.width + x)); d > from && d <= to {
				cells = append(cells, y*v.width+x)
			}
		}
	}
	return cells
}

// detail is a band-pass filter that keeps a card's symbols and drops its light.
func (v *view) detail(i int) float32 {
	up, down := i-2*v.width, i+2*v.width
	if up < 0 || down >= len(v.colors) || !v.inSight[i-2] || !v.inSight[i+2] || !v.inSight[up] || !v.inSight[down] {
		return 0
	}
	return float32(4*v.colors[i].ink() - v.colors[i-2].ink() - v.colors[i+2].ink() - v.colors[up].ink() - v.colors[down].ink())
}

// share returns the share of some cells for which a flag is set.
func share(cells []int, flags []bool) float64 {
	return shareWhere(cells, func(i int) bool { return flags[i] })
}

func shareWhere(cells []int, test func(cell int) bool) float64 {
	n := 0
	for _, i := range cells {
		if test(i) {
			n++
		}
	}
	return float64(n) / float64(max(1, len(cells)))
}

// contains reports whether a card of the picture lies on the grid, with room for its ring.
func (v *view) contains(pixels geom.Quad) bool {
	const room = border*cellSide + 20
	at := v.toPicture.Inverse().At(pixels.Centre())
	return at.X > room && at.Y > room && at.X < cellSide*float64(v.width)-room && at.Y < cellSide*float64(v.height)-room
}
