package video

import (
	"fmt"
	"time"
)

// damageWarningPeriod is the least time between two warnings, so that a poor connection does not flood the terminal.
const damageWarningPeriod = 30 * time.Second

// damage is the stretch of a source in which frames were left out, and of which the user has not been told.
type damage struct {
	untold      bool
	from, until time.Duration
	quietUntil  time.Duration
}

func (d *damage) add(at time.Duration) {
	if !d.untold {
		d.untold, d.from = true, at
	}
	d.until = at
}

// tellIfDue is called at each undamaged frame. It tells of the stretch before it, unless the last warning is too recent.
func (d *damage) tellIfDue(now time.Duration, warn func(error)) {
	if d.untold && now >= d.quietUntil {
		d.quietUntil = now + damageWarningPeriod
		d.tell(warn)
	}
}

func (d *damage) tell(warn func(error)) {
	if !d.untold {
		return
	}
	d.untold = false
	from, until := int(d.from.Seconds()), int(d.until.Seconds())+1
	warn(fmt.Errorf("damaged frames between %d:%02d and %d:%02d were left out, so a take may have gone unseen", from/60, from%60, until/60, until%60))
}
