package video

import "time"

const (
	// usualRate, in frames a second, stands in for a rate that a video does not state. It is rpicam-vid's.
	usualRate = 30
	// A stated rate outside these is ignored, since some containers state their clock's rate instead.
	lowestRate, highestRate = 0.01, 240
	// spliceGap is the least jump ahead that is taken for a splice, the joint of two recordings, where a container may have those.
	spliceGap = 10 * time.Second
)

// clock gives each frame of a recording a time later than the last, whatever
// its timestamp: none, one that goes back, or one after a splice.
type clock struct {
	rate    float64 // frames a second
	spliced bool    // timestamps may jump ahead where no time has passed, as in MPEG-TS
	// waitedUntil is set for a pipe. It returns the last moment at which the reader had to wait for a frame.
	waitedUntil func() time.Time

	began  time.Time     // when the first frame was read
	now    time.Duration // the last frame's time
	offset time.Duration // what is added to timestamps since the last jump
}

// period returns the time between two frames.
func (c *clock) period() time.Duration { return time.Duration(float64(time.Second) / c.rate) }

// tick returns the time of the next frame.
func (c *clock) tick(stamp time.Duration) time.Duration {
	switch step := stamp + c.offset - c.now; {
	case c.began.IsZero():
		c.began, c.now = time.Now(), max(0, stamp)
	case stamp == untimed:
		c.now += c.period()
		if c.waitedUntil != nil { // a camera that is slower than the assumed rate must not fall behind the clock
			c.now = max(c.now, c.waitedUntil().Sub(c.began))
		}
	case step <= 0, step > spliceGap && c.spliced:
		c.now += c.period()
		c.offset = c.now - stamp
	default:
		c.now += step
	}
	return c.now.Round(time.Microsecond)
}
