package serve

import (
	"errors"
	"net/http"
	"time"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// frameSide is the least long side, in pixels, to which a large frame is reduced.
const frameSide = 1280

// liveTable is the steady table of a browser's camera.
type liveTable struct {
	tracker *track.Tracker
	started time.Time
}

func (l *liveTable) show(level solver.Reveal) showing {
	state := l.tracker.State()
	return showing{state.Table, schema.Scene(state.Table, state.Hint(level)), state.Advice()}
}

func (l *liveTable) fix(f fix.Fix) error {
	if f.ID == 0 {
		return errors.New("a live view cannot follow a card that it does not see: move the card, or take a photo")
	}
	face := &f.Face
	if f.Remove {
		face = nil
	}
	_, err := l.tracker.Correct(f.ID, face)
	return err
}

func (s *Server) startLive(w http.ResponseWriter, _ *http.Request) error {
	return s.keep(w, &liveTable{track.New(s.reader), time.Now()}, viewRequest{})
}

// addFrame times a frame by when its turn comes, so that time never goes back.
func (s *Server) addFrame(r *http.Request, e *entry, want viewRequest) (any, error) {
	live, ok := e.source.(*liveTable)
	if !ok {
		return nil, refuse(http.StatusConflict, "this table is a photo's: only a live view takes frames")
	}
	err := s.withUpload(r, func(up upload) error {
		frame, err := up.picture.Decode(frameSide)
		if err != nil {
			return err
		}
		return e.locked(func() error {
			_, err := live.tracker.Update(frame, time.Since(live.started))
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return want.of(e), nil
}
