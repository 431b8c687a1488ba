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
	for p := pixels; len(p) >= 3; p = p[3:] {
		p[0], p[1], p[2] = curves[0][p[0]], curves[1][p[1]], curves[2][p[2]]
	}
	return pixels
}

// Paper returns the blue, green and red of the paper of the card in a cut.
func (w Window) Paper(pixels []byte) (paper [3]float64) {
	// A histogram of brightness. The three sums of a bin share one word, since every look of every model comes here.
	const bits = 21
	var counts [256]int
	var sums [256]uint64
	dx, dy := int(paperReachX*w.Scale), int(paperReachY*w.Scale)
	for y := w.Height/2 - dy; y < w.Height/2+dy; y++ {
		for row := pixels[3*(y*w.Width+w.Width/2-dx+y%2):][:6*dx]; len(row) >= 6; row = row[6:] {
			b, g, r := uint64(row[0]), uint64(row[1]), uint64(row[2])
			if b+g+r > 0 { // or else it is outside the picture
				bin := byte((b + g + r) / 3)
				counts[bin]++
				sums[bin] += b | g<<bits | r<<(2*bits)
			}
		}
	}
	total, rank := 0.0, 0.0
	for _, n := range counts {
		total += float64(n)
	}
	for bin, n := range counts {
		next := rank + float64(n)/total
		if n > 0 && next > paperFrom && rank < paperTo {
			share := (min(next, paperTo) - max(rank, paperFrom)) / (paperTo - paperFrom)
			for c := range paper {
				paper[c] += share * float64(sums[bin]>>(c*bits)&(1<<bits-1)) / float64(n)
			}
		}
		rank = next
	}
	return paper
}

// shares holds Light of each value.
var shares = func() (shares [256]float64) {
	for v := range shares {
		shares[v] = math.Exp(float64(v-PaperLevel)/LevelsPerLog)*(1+logOffset) - logOffset
	}
	return shares
}()

// Light undoes the logarithm: it returns a Crop's value as a share of the paper's light.
func Light(value byte) float64 { return shares[value] }
