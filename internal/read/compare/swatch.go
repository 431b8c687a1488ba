package compare

import (
	"math"
	"slices"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

// Swatch is what the model is told of one card, in numbers of about -1 to 1: the log probabilities of its colors
// and shadings, what else the classifier read, what its ink absorbs, and the light in which it lies.
type Swatch [26]float32

// Millimetres on a card.
const (
	pitch, halfWidth, halfLength = 23, 11.5, 21.5 // of its symbols
	insideWidth, insideLength    = 2, 4           // from a symbol's middle, clear of its outline
	marginFrom, marginTo         = 23, 25.5       // from the card's middle, clear of symbols and edge
)

// Measure returns the swatch of a card that has been read.
func Measure(p *straighten.Pyramid, corners geom.Quad, read classify.Reading) Swatch {
	cut := p.Cut(corners, straighten.Near).Pix
	paper := straighten.Near.Paper(cut)
	count := read.Face().Count
	ink := sample(straighten.BalanceBy(cut, paper), count)
	blue, green, red := math.Log(paper[0]+8), math.Log(paper[1]+8), math.Log(paper[2]+8)

	var s Swatch
	s.believe(Prob{read.Prob[solver.FeatureColor], read.Prob[solver.FeatureShading]})
	for i, v := range slices.Concat(
		[]float64{float64(count) - 1, read.Prob[solver.FeatureShape][solver.Diamond], read.Prob[solver.FeatureShape][solver.Oval], read.Glare},
		ink.whole.describe(0.01), ink.inside.describe(0.03), ink.core.describe(0.03),
		[]float64{green - math.Log(200), red - green, blue - green, max(0, slices.Min(paper[:])-243) / 12},
		[]float64{5 * spread(ink.margins), 5 * spread(ink.tints), math.Log(min(2.3, p.Detail(corners, 0)))},
	) {
		s[beliefs+i] = float32(v)
	}
	return s
}

// absorption is a weighted mean of the share of blue, green and red that is missing from some pixels.
// Unlike any one pixel of a thin line, it does not change under blur or color bleed.
type absorption struct {
	sum    [3]float64
	weight float64
}

func (a *absorption) add(lack [3]float64, weight float64) {
	a.sum = [3]float64{a.sum[0] + weight*lack[0], a.sum[1] + weight*lack[1], a.sum[2] + weight*lack[2]}
	a.weight += weight
}

// describe returns its strength and two numbers for its hue, which fades out where the strength is as faint as noise.
func (a absorption) describe(noise float64) []float64 {
	weight := a.weight + 1e-9
	blue, green, red := a.sum[0]/weight, a.sum[1]/weight, a.sum[2]/weight
	strength := max(0, blue+green+red) / 3
	hue := func(excess float64) float64 { return max(-3, min(3, excess/(strength+noise))) }
	return []float64{2*math.Sqrt(strength) - 1, hue(red - green), hue(blue - (red+green)/2)}
}

// sampling is what a crop shows where its symbols are.
type sampling struct {
	whole, inside  absorption // of all of their places, and of their insides
	core           absorption // of the darkest ink
	margins, tints []float64  // the logarithms of the margins' green, and of their red against blue, column by column
}

// sample takes each column against the margins above and below it, so that a shadow's edge counts for little.
func sample(crop straighten.Crop, count solver.Count) (s sampling) {
	w, outermost := straighten.Near, float64(count)*pitch/2
	pixels := func(millimetres float64) int { return int(math.Round(millimetres * w.Scale)) }
	pixel := func(x, y int) []byte { return crop[3*((w.Height/2+y)*w.Width+w.Width/2+x):] }
	margin := func(x, first, last int) (light [3]float64) {
		for c := range light {
			for y := first; y < last; y++ {
				light[c] += straighten.Light(pixel(x, y)[c]) / float64(last-first)
			}
			light[c] = max(light[c], 0.05)
		}
		s.margins, s.tints = append(s.margins, math.Log(light[1])), append(s.tints, math.Log(light[2]/light[0]))
		return light
	}
	from, to, rows := pixels(marginFrom), pixels(marginTo), pixels(halfLength)
	for x := -pixels(outermost + halfWidth); x < pixels(outermost+halfWidth); x++ {
		above, below := margin(x, -to, -from), margin(x, from, to)
		inSymbol := math.Abs(math.Remainder((float64(x)+0.5)/w.Scale+outermost, pitch)) < insideWidth
		for y := -rows; y < rows; y++ {
			var lack [3]float64
			down := 0.5 + (float64(y)+0.5)/float64(from+to)
			for c, v := range pixel(x, y)[:3] {
				lack[c] = 1 - straighten.Light(v)/(above[c]+down*(below[c]-above[c]))
			}
			darkness := max(0, lack[0]+lack[1]+lack[2])
			s.whole.add(lack, 1)
			s.core.add(lack, darkness*darkness*darkness)
			if inSymbol && math.Abs(float64(y)+0.5) < insideLength*w.Scale {
				s.inside.add(lack, 1)
			}
		}
	}
	return s
}

// spread returns the standard deviation.
func spread(values []float64) float64 {
	var mean, square float64
	for _, v := range values {
		mean, square = mean+v/float64(len(values)), square+v*v/float64(len(values))
	}
	return math.Sqrt(max(0, square-mean*mean))
}
