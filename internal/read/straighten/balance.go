package straighten

import "math"

// Crop is BGR pixels, row by row, that hold the logarithm of each channel
// against the paper's. A shadow then only adds a constant, and little is left of a tint.
type Crop []byte

const (
	// PaperLevel is a Crop's value for white paper in good light.
	PaperLevel = 180
	// LevelsPerLog is by how much a Crop's values change for a factor of e.
	LevelsPerLog = 80

	// logOffset is added to each pixel, as a share of paper, so that noise in black stays small.
	logOffset = 0.1
	// lightKept is the share of the light's tint and strength that a Crop keeps, so that a model
	// knows the light in which an ink lies. A thin line takes on its paper's tint in a webcam.
	lightKept, goodLight = 0.12, 200
	// Paper that is clipped has lost its palest ink. A Crop shows that by so many more levels, from this level of 255.
	clippedLevels, clippedFrom = 12, 243
	// The paper is the pixels between these ranks of brightness: above three solid symbols, below a glint.
	paperFrom, paperTo = 0.70, 0.93
	// The paper is sought within these millimetres of the middle, clear of the card's edge.
	paperReachX, paperReachY = 39, 24
)

// logs holds LevelsPerLog times the logarithm of each 1/logSteps of a level, up to a pixel with its offset.
var logs = func() (logs [290 * logSteps]float64) {
	for i := range logs {
		logs[i] = LevelsPerLog * math.Log(float64(i)/logSteps)
	}
	return logs
}()

const logSteps = 16

// Balance turns the BGR pixels of a cut into a Crop, in place.
func (w Window) Balance(pixels []byte) Crop { return BalanceBy(pixels, w.Paper(pixels)) }

// BalanceBy is Balance against a paper that may be another cut's.
func BalanceBy(pixels []byte, bgr [3]float64) Crop {
	var curves [3][256]byte
	for c, paper := range bgr {
		lift, white := int(logSteps*(1+logOffset*(paper+1))+0.5), PaperLevel+0.5-LevelsPerLog*math.Log((paper+1)*(1+logOffset))
		white += lightKept*LevelsPerLog*math.Log((paper+8)/goodLight) + clippedLevels*max(0, paper-clippedFrom)/(255-clippedFrom)
		for v := range curves[c] {
			curves[c][v] = byte(max(0, min(255, int(white+logs[logSteps*v+lift]))))
		}
	}
	for i := 0; i+2 < len(pixels); i += 3 {
		pixels[i], pixels[i+1], pixels[i+2] = curves[0][pixels[i]], curves[1][pixels[i+1]], curves[2][pixels[i+2]]
	}
	return pixels
}

// Paper returns the blue, green and red of the paper of the card in a cut.
func (w Window) Paper(pixels []byte) (paper [3]float64) {
	var bins [256]struct {
		n   int32
		sum [3]int32
	}
	total, dx, dy := 0.0, int(paperReachX*w.Scale), int(paperReachY*w.Scale)
	for y := w.Height/2 - dy; y < w.Height/2+dy; y++ {
		for x := w.Width/2 - dx + y%2; x < w.Width/2+dx; x += 2 {
			p := pixels[3*(y*w.Width+x):]
			b, g, r := int32(p[0]), int32(p[1]), int32(p[2])
			if b+g+r == 0 {
				continue // outside the picture
			}
			bin := &bins[(b+g+r)/3]
			bin.n, bin.sum = bin.n+1, [3]int32{bin.sum[0] + b, bin.sum[1] + g, bin.sum[2] + r}
			total++
		}
	}
	rank := 0.0
	for _, bin := range bins {
		if bin.n == 0 {
			continue
		}
		next := rank + float64(bin.n)/total
		share := max(0, min(next, paperTo)-max(rank, paperFrom)) / (paperTo - paperFrom)
		for c := range paper {
			paper[c] += share * float64(bin.sum[c]) / float64(bin.n)
		}
		rank = next
	}
	return paper
}
