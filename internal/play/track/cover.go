package track

import (
	"slices"
	"time"
)

// Differences of color, in logUnits.
const (
	// lightStep is the most by which light differs between neighbouring cells. The edge of a thing is steeper.
	lightStep = 17
	// coverContrast is how much a cell must differ from the background to be covered.
	coverContrast = 34
	// motionContrast is how much it must change between frames to be in motion.
	motionContrast = 56
)

// cover is background subtraction: a mask of the cells that do not show the
// table and its cards as they were last known. It knows nothing of hands. A
// difference that changes gradually across the table is light, such as exposure,
// a lamp or a soft shadow, and any other is a thing.
type cover struct {
	background []color
	known      []bool // the cells that have a background
	mask       []bool
	settled    int   // the mask's cells that lie still, without the slivers that shake leaves along edges
	gain       color // the usual difference: the camera's exposure and white balance

	moving  []bool          // the cells in which the mask's content changed with this frame
	movedAt []time.Duration // by cell
	movers  int

	light, difference, previous []color
	wasMasked                   []bool
	kinds                       []cellKind
	flood, wave                 []int32
}

// cellKind is a cell's part in the estimate of the light.
type cellKind uint8

const (
	rough   cellKind = 1 << iota // its difference is unlike a neighbour's
	reached                      // it has a light, its own or a neighbour's
	lit                          // its difference is all light
)

func newCover(cells int) *cover {
	flags, colors := func() []bool { return make([]bool, cells) }, func() []color { return make([]color, cells) }
	return &cover{
		background: colors(), light: colors(), difference: colors(), previous: colors(),
		known: flags(), mask: flags(), wasMasked: flags(), moving: flags(),
		movedAt: make([]time.Duration, cells), kinds: make([]cellKind, cells),
	}
}

func (c *cover) update(v *view, at time.Duration) {
	before := c.gain
	c.subtract(v)
	c.spreadLight(v.width)
	c.mask, c.wasMasked = c.wasMasked, c.mask
	clear(c.mask)
	clear(c.moving)
	c.settled, c.movers = 0, 0
	for i, kind := range c.kinds {
		if kind&lit == 0 && c.differs(v, i) {
			c.mask[i] = true
			if c.mask[i-2] && c.mask[i-1] && c.mask[i-v.width] && c.mask[i-2*v.width] && c.wasMasked[i] && at-c.movedAt[i] >= restTime {
				c.settled++
			}
		} else if !c.wasMasked[i] {
			continue
		}
		if !v.colors[i].minus(c.previous[i]).near(c.gain.minus(before), motionContrast) {
			c.moving[i] = true
			c.movers++
		}
		if c.moving[i] || !c.wasMasked[i] {
			c.movedAt[i] = at
		}
	}
	copy(c.previous, v.colors)
}

// subtract finds each cell's difference from the background, their median, and where they are rough.
func (c *cover) subtract(v *view) {
	const sampling = 61 // a prime, so that the samples fall in no column
	var samples [3][]int16
	for i, inSight := range v.inSight {
		if !inSight {
			c.kinds[i] = lit // and never reached, so it gives no light
			continue
		}
		if !c.known[i] {
			c.background[i], c.known[i] = v.colors[i].minus(c.gain), true
		}
		d := v.colors[i].minus(c.background[i])
		c.difference[i], c.kinds[i] = d, 0
		if v.inSight[i-1] && !d.near(c.difference[i-1], lightStep) {
			c.kinds[i], c.kinds[i-1] = rough, rough
		}
		if up := i - v.width; v.inSight[up] && !d.near(c.difference[up], lightStep) {
			c.kinds[i], c.kinds[up] = rough, rough
		}
		if i%sampling == 0 {
			samples = [3][]int16{append(samples[0], d[0]), append(samples[1], d[1]), append(samples[2], d[2])}
		}
	}
	for channel, levels := range samples {
		if slices.Sort(levels); len(levels) > 0 {
			c.gain[channel] = levels[len(levels)/2]
		}
	}
}

// spreadLight is region growing from the cells of the usual difference. The light
// follows the difference while that is smooth, and is carried unchanged across the rest.
func (c *cover) spreadLight(width int) {
	c.flood, c.wave = c.flood[:0], c.wave[:0]
	for i, kind := range c.kinds {
		if c.light[i] = c.gain; kind == 0 && c.difference[i].near(c.gain, lightStep) {
			c.kinds[i], c.light[i] = reached|lit, c.difference[i]
		}
	}
	for i, kind := range c.kinds {
		if kind&lit == 0 {
			for _, seed := range [...]int{i - 1, i + 1, i - width, i + width} {
				if c.kinds[seed] == reached|lit {
					c.flood = append(c.flood, int32(seed))
				}
			}
		}
	}
	for next := 0; len(c.flood) > 0 || next < len(c.wave); {
		var from int
		if last := len(c.flood) - 1; last >= 0 {
			from, c.flood = int(c.flood[last]), c.flood[:last]
		} else {
			from, next = int(c.wave[next]), next+1
		}
		for _, i := range [...]int{from - 1, from + 1, from - width, from + width} {
			switch kind := c.kinds[i]; {
			case kind&lit != 0:
			case kind&rough == 0 && c.difference[i].near(c.light[from], lightStep):
				c.kinds[i], c.light[i], c.flood = reached|lit, c.difference[i], append(c.flood, int32(i))
			case kind&reached == 0:
				c.kinds[i], c.light[i], c.wave = kind|reached, c.light[from], append(c.wave, int32(i))
			}
		}
	}
}

// differs reports whether a cell is unlike the background within half a cell of it, which forgives shake and blur.
func (c *cover) differs(v *view, i int) bool {
	if c.difference[i].near(c.light[i], coverContrast) {
		return false
	}
	for channel, level := range v.colors[i].minus(c.light[i]) {
		low, high := c.background[i][channel], c.background[i][channel]
		for _, j := range [...]int{i - 1, i + 1, i - v.width, i + v.width} {
			if c.known[j] {
				low, high = min(low, c.background[j][channel]), max(high, c.background[j][channel])
			}
		}
		if own := c.background[i][channel]; level < (low+own)/2-coverContrast || level > (high+own)/2+coverContrast {
			return true
		}
	}
	return false
}

// learn makes what some cells now show their background.
func (c *cover) learn(v *view, cells ...int) {
	for _, i := range cells {
		c.background[i], c.known[i], c.mask[i] = v.colors[i].minus(c.light[i]), v.inSight[i], false
	}
}

// excuse takes cells out of this frame's mask.
func (c *cover) excuse(cells []int) {
	for _, i := range cells {
		c.mask[i] = false
	}
}

// matchesTexture reports whether the table's own grain lies where it lay. A plain table has none to tell by.
func (c *cover) matchesTexture(v *view, onCard func(cell int) bool) bool {
	const steepest, least = 40, 0.55 // steps are clipped, so that an arm's edge counts for no more than the grain
	var agreement correlation
	for i, inSight := range v.inSight {
		if j := i + v.width + 1; inSight && v.inSight[j] && c.known[i] && c.known[j] && !onCard(i) && !onCard(j) {
			now, then := v.colors[i].ink()-v.colors[j].ink(), c.background[i].ink()-c.background[j].ink()
			agreement.add(float32(min(max(now, -steepest), steepest)), float32(min(max(then, -steepest), steepest)))
		}
	}
	return agreement.value() > least
}
