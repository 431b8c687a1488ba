package observe

import "time"

// Differences of color, in logUnits.
const (
	// thingContrast is how much brighter or darker than the background a thing is, beyond any flicker of a lamp.
	thingContrast = 28
	// thingTint is how much its tint differs at least. Raising it loses bare arms on wood.
	thingTint = 14
	// shadowStep is the most by which a shadow deepens from one pixel to the next. The edge of a thing is steeper.
	shadowStep = 17
	// deepestShadow is how dark a shadow gets.
	deepestShadow = 200
	// grainStep is the step between pixels from which a table's grain can be told from noise.
	grainStep = 7
)

// motionContrast is how much a pixel must change between frames to be in motion.
var motionContrast = color{56, 40, 40}

// foreground is background subtraction: a mask of the coarse pixels that do not show the room, the
// table and its cards as they were last known. It knows nothing of hands. A thing has another tint
// than the background, or hides its grain, or is darker or brighter within a sharp edge.
type foreground struct {
	background []color
	known      []bool // the pixels that have a background
	light      light
	residual   []color // what differs from the background, beyond the light
	mask       []bool

	moving  []bool          // the pixels in which the mask's content changed with this frame
	movedAt []time.Duration // by pixel

	previous  []color
	wasMasked []bool
	shadow    []bool
	grainLeft [2][]int32
	samples   []lightSample
}

func newForeground(pixels int) *foreground {
	flags, colors := func() []bool { return make([]bool, pixels) }, func() []color { return make([]color, pixels) }
	return &foreground{
		background: colors(), residual: colors(), previous: colors(),
		known: flags(), mask: flags(), wasMasked: flags(), moving: flags(), shadow: flags(),
		movedAt: make([]time.Duration, pixels), grainLeft: [2][]int32{make([]int32, pixels), make([]int32, pixels)},
	}
}

func (f *foreground) update(v *view, spotAt []*spot, at time.Duration) {
	before := f.light.gain
	f.subtract(v)
	f.mask, f.wasMasked = f.wasMasked, f.mask
	tint := max(thingTint, 4*f.light.tintNoise)
	tolerance := color{thingContrast, tint, tint}
	for i, inSight := range v.inSight {
		f.mask[i] = inSight && !f.residual[i].within(tolerance) && f.differs(v, i, tolerance)
	}
	f.unmaskShadows(v, tint)
	f.maskHiddenGrain(v, spotAt)
	exposure := f.light.gain.minus(before)
	for i, masked := range f.mask {
		f.moving[i] = (masked || f.wasMasked[i]) && !v.colors[i].minus(f.previous[i]).minus(exposure).within(motionContrast)
		if f.moving[i] || masked && !f.wasMasked[i] {
			f.movedAt[i] = at
		}
	}
	copy(f.previous, v.colors)
}

// subtract fits the light, and finds each pixel's residual.
func (f *foreground) subtract(v *view) {
	const sampling = 61 // a prime, so that the samples fall in no column
	middleX, middleY := float64(v.width)/2, float64(v.height)/2
	f.samples = f.samples[:0]
	for i := 0; i < len(v.colors); i += sampling {
		if v.inSight[i] && f.known[i] {
			f.samples = append(f.samples, lightSample{v.colors[i].minus(f.background[i]), float64(i%v.width) - middleX, float64(i/v.width) - middleY})
		}
	}
	f.light = fitLight(f.samples)
	for y := range v.height {
		light, level := f.light.gain, float64(f.light.gain[brightness])+f.light.slopeY*(float64(y)-middleY)-f.light.slopeX*middleX
		for i := y * v.width; i < (y+1)*v.width; i, level = i+1, level+f.light.slopeX {
			light[brightness] = int16(level)
			if !f.known[i] || !v.inSight[i] {
				f.residual[i] = color{}
			} else {
				f.residual[i] = v.colors[i].minus(light).minus(f.background[i])
			}
			if !f.known[i] && v.inSight[i] {
				f.background[i], f.known[i] = v.colors[i].minus(light), true
			}
		}
	}
}

// differs reports whether a pixel is unlike the background within half a pixel of it, which forgives shake and blur.
func (f *foreground) differs(v *view, i int, tolerance color) bool {
	for part, residual := range f.residual[i] {
		var low, high int16
		for _, j := range [...]int{i - 1, i + 1, i - v.width, i + v.width} {
			if step := f.background[j][part] - f.background[i][part]; f.known[j] {
				low, high = min(low, step), max(high, step)
			}
		}
		if residual < low/2-tolerance[part] || residual > high/2+tolerance[part] {
			return true
		}
	}
	return false
}

// unmaskShadows is region growing from the background into what differs by small steps, and has the same tint.
// That may be brighter, where a shadow has left or so much is in shadow that the light is misjudged.
func (f *foreground) unmaskShadows(v *view, tint int16) {
	const shadowTint = 12 // the part of its depth by which a shadow's tint may differ
	gentle := func(i, j int) bool {
		step := color{shadowStep, tint, tint}
		if f.residual[i][brightness] > 0 {
			step[brightness] /= 2 // more arms are brighter than their table
		}
		return f.residual[i].minus(f.residual[j]).within(step)
	}
	var edge []int // the pixels of shadow that border on the background
	for i, masked := range f.mask {
		r := f.residual[i]
		slack := tint + max(-r[brightness], 0)/shadowTint
		f.shadow[i] = masked && r.within(color{deepestShadow, slack, slack}) && gentle(i, i-1) && gentle(i, i-v.width)
		for _, step := range [...]int{-1, 1, -v.width, v.width} {
			if f.shadow[i] && !f.mask[i+step] && v.inSight[i+step] && f.residual[i+step].within(color{thingContrast, tint, tint}) {
				edge = append(edge, i)
				break
			}
		}
	}
	for _, i := range floodFill(edge, f.shadow, v.width) {
		f.mask[i] = false
	}
}

// maskHiddenGrain masks the pixels round which less than a third of the background's grain is left.
// The edge of a card is no grain, or its gap would seem to be touched.
func (f *foreground) maskHiddenGrain(v *view, spotAt []*spot) {
	const steepest, least = 3 * grainStep, 5 * grainStep * grainStep // steps are clipped, so that no one edge decides
	left, rows := f.grainLeft[0], f.grainLeft[1]
	for i, inSight := range v.inSight {
		left[i] = 0
		if !inSight || f.mask[i] || spotAt[i] != nil {
			continue
		}
		for _, j := range [...]int{i + 1, i + v.width} {
			if then := int32(f.background[j][brightness] - f.background[i][brightness]); v.inSight[j] && !f.mask[j] && spotAt[j] == nil && then*then >= grainStep*grainStep {
				now := then + int32(f.residual[j][brightness]-f.residual[i][brightness])
				now, then = min(max(now, -steepest), steepest), min(max(then, -steepest), steepest)
				left[i] += then * (3*now - then)
			}
		}
	}
	for i := border; i < len(left)-border; i++ {
		rows[i] = left[i-2] + left[i-1] + left[i] + left[i+1] + left[i+2]
	}
	for i, inSight := range v.inSight {
		if inSight && rows[i-2*v.width]+rows[i-v.width]+rows[i]+rows[i+v.width]+rows[i+2*v.width] < -least {
			f.mask[i] = true
		}
	}
}

// floodFill returns the pixels of a mask that are connected to some seeds.
func floodFill(seeds []int, mask []bool, width int) (region []int) {
	if len(seeds) == 0 {
		return nil
	}
	reached := make([]bool, len(mask))
	for len(seeds) > 0 {
		i := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		if mask[i] && !reached[i] {
			reached[i], region, seeds = true, append(region, i), append(seeds, i-1, i+1, i-width, i+width)
		}
	}
	return region
}

// learn makes what some pixels now show their background.
func (f *foreground) learn(pixels ...int) {
	for _, i := range pixels {
		for part := range f.background[i] {
			f.background[i][part] += f.residual[i][part]
		}
		f.residual[i], f.mask[i] = color{}, false
	}
}

// grain compares the fine texture of the picture with the background's, away from some pixels.
func (f *foreground) grain(v *view, except func(pixel int) bool) (agreement correlation) {
	const steepest = 40 // steps are clipped, so that an arm's edge counts for no more than the table's grain
	for i, inSight := range v.inSight {
		if j := i + v.width + 1; inSight && v.inSight[j] && f.known[i] && f.known[j] && !except(i) && !except(j) {
			then, now := f.background[i].ink()-f.background[j].ink(), v.colors[i].ink()-v.colors[j].ink()
			agreement.add(min(max(then, -steepest), steepest), min(max(now, -steepest), steepest))
		}
	}
	return agreement
}
