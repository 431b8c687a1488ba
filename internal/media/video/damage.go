package video

import (
	"fmt"
	"time"
)

// damageWarningPeriod is the least time between two warnings, so that a poor connection does not flood the terminal.
const damageWarningPeriod = 30 * time.Second

// damage is the stretch of a source in which frames were left out, and of which the user has not been told.
type damage struct {
	pending     bool
	from, until time.Duration
	quietUntil  time.Duration
}

func (d *damage) add(at time.Duration) {
	if !d.pending {
		d.pending, d.from = true, at
	}
	d.until = at
}

// warnIfDue is called at each undamaged frame. It warns of the stretch before it, unless the last warning is too recent.
func (d *damage) warnIfDue(now time.Duration, warn func(error)) {
	if d.pending && now >= d.quietUntil {
		d.quietUntil = now + damageWarningPeriod
		d.warnNow(warn)
	}
}

func (d *damage) warnNow(warn func(error)) {
	if !d.pending {
		return
	}
	d.pending = false
	from, until := int(d.from.Seconds()), int(d.until.Seconds())+1
	warn(fmt.Errorf("damaged frames between %d:%02d and %d:%02d were left out, so a take may have gone unseen", from/60, from%60, until/60, until%60))
}
