package observe

import (
	"image"
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
)

const (
	// finestZoom is the most pixels that a millimetre of the table keeps in the fine picture.
	// Raising it lets thinner lines tell cards apart, and costs time by its square.
	finestZoom = 0.62
	// coarsePixels is the most that the coarse picture has, unless a millimetre would then get less than coarsestZoom.
	coarsePixels, coarsestZoom = 30000, 0.11
	// border is how many pixels round the coarse picture are never in sight, so that a neighbour needs no check of bounds.
	border = 2
)

// view holds the newest frame at two scales. The fine picture shows the cards' symbols. The coarse
// one is smaller, and is stabilised: the table stays where it was when the view was made.
type view struct {
	frameSize image.Point
	toPicture geom.Homography // from the table to the newest frame: the camera's pose
	halvings  int             // from the frame to the fine picture
	fine      raster.Image

	coarseHalvings int             // from the frame
	toCoarse       geom.Homography // from the table
	anchored       geom.Homography // the pose for which the view was made
	width, height  int
	colors         []color
	inSight        []bool

	spare [3]raster.Image
}

func newView(frameSize image.Point, toPicture geom.Homography) *view {
	v := &view{frameSize: frameSize, toPicture: toPicture}
	// Halving is several times faster than any other ratio.
	for zoom := toPicture.Zoom(geom.Point{}); zoom > finestZoom && min(frameSize.X, frameSize.Y)>>v.halvings > 64; zoom /= 2 {
		v.halvings++
	}
	v.coarseHalvings = v.halvings + 1
	for frameSize.X*frameSize.Y>>(2*v.coarseHalvings) > coarsePixels && reduction(v.coarseHalvings+1).Compose(toPicture).Zoom(geom.Point{}) > coarsestZoom {
		v.coarseHalvings++
	}
	v.toCoarse, v.anchored = reduction(v.coarseHalvings).Compose(toPicture), toPicture
	v.width, v.height = frameSize.X>>v.coarseHalvings, frameSize.Y>>v.coarseHalvings
	v.colors, v.inSight = make([]color, v.width*v.height), make([]bool, v.width*v.height)
	return v
}

// reduction takes a frame's points to those of a halved copy, counted from the middle of its first pixel.
func reduction(halvings int) geom.Homography {
	scale := 1 / float64(int(1)<<halvings)
	return geom.Shift(geom.Pt(-0.5, -0.5)).Compose(geom.Scale(scale, scale))
}

// take makes the fine picture of a frame.
func (v *view) take(frame raster.Image) {
	for i := range v.halvings {
		raster.Shrink(&v.spare[i%2], frame, 2)
		frame = v.spare[i%2]
	}
	raster.Blur(&v.fine, frame)
}

// drift returns how far the camera's movement has carried a corner of the coarse picture, in its pixels.
func (v *view) drift() (furthest float64) {
	m, size := v.toUnstabilised(), geom.Pt(float64(v.width), float64(v.height))
	for _, corner := range (geom.Quad{{}, {X: size.X}, size, {Y: size.Y}}) {
		furthest = max(furthest, m.At(corner).Sub(corner).Len())
	}
	return furthest
}

func (v *view) toUnstabilised() geom.Homography {
	return reduction(v.coarseHalvings).Compose(v.toPicture).Compose(v.toCoarse.Inverse())
}

// stabilise makes the coarse picture from the fine one, as the pose says.
func (v *view) stabilise() {
	const negligible = 0.1 // pixels
	coarse, m := v.fine, geom.Scale(1, 1)
	for i := range v.coarseHalvings - v.halvings {
		raster.Shrink(&v.spare[i%2], coarse, 2)
		coarse = v.spare[i%2]
	}
	if v.drift() > negligible {
		m = v.toUnstabilised()
		raster.Warp(&v.spare[2], coarse, m, image.Pt(v.width, v.height))
		coarse = v.spare[2]
	}
	right, bottom := float64(v.width-1), float64(v.height-1)
	for row := border; row < v.height-border; row++ {
		x, y, w := m[1]*float64(row)+m[2], m[4]*float64(row)+m[5], m[7]*float64(row)+m[8]
		for column := border; column < v.width-border; column++ {
			i, x, y, w := row*v.width+column, x+m[0]*float64(column), y+m[3]*float64(column), w+m[6]*float64(column)
			v.inSight[i] = x >= 0 && y >= 0 && x <= right*w && y <= bottom*w
			if v.inSight[i] {
				pixel := coarse.Pix[3*i:][:3]
				v.colors[i] = colorOf(pixel[0], pixel[1], pixel[2])
			}
		}
	}
}

// pixels returns those of the coarse picture that lie outside a card's edge by
// more than one number of pixels and at most another. Inside it the distance is negative.
func (v *view) pixels(card geom.Quad, from, to float64) (pixels []int) {
	quad := v.toCoarse.Quad(card)
	var normals [4]geom.Point
	for i, corner := range quad {
		edge := quad[(i+1)%4].Sub(corner)
		normals[i] = geom.Pt(edge.Y, -edge.X).Mul(math.Copysign(1/edge.Len(), quad.Area()))
	}
	low, high := quad.Bounds()
	first := image.Pt(int(max(border, low.X-to)), int(max(border, low.Y-to)))
	last := image.Pt(int(min(float64(v.width-border-1), high.X+to)), int(min(float64(v.height-border-1), high.Y+to)))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			distance := math.Inf(-1)
			for i, normal := range normals {
				distance = max(distance, geom.Pt(float64(x), float64(y)).Sub(quad[i]).Dot(normal))
			}
			if distance > from && distance <= to {
				pixels = append(pixels, y*v.width+x)
			}
		}
	}
	return pixels
}

// share returns the share of some pixels for which a flag is set.
func share(pixels []int, flags []bool) float64 {
	n := 0
	for _, i := range pixels {
		if flags[i] {
			n++
		}
	}
	return float64(n) / float64(max(1, len(pixels)))
}
