package serve

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// previewSide is the least long side of a preview, in pixels: a phone's screen.
const previewSide = 1000

// solve answers as "setcv solve --json" does, and keeps nothing.
func (s *Server) solve(w http.ResponseWriter, r *http.Request) error {
	level, err := revealOf(r, solver.RevealAll)
	if err != nil {
		return err
	}
	fixes, err := fix.ParseAll(r.URL.Query()["fix"])
	if err != nil {
		return err
	}
	if len(fixes) > maxFixes {
		return errTooManyFixes
	}
	table, name, err := s.readPhoto(r)
	if err != nil {
		return err
	}
	if table, err = fix.Apply(table, fixes); err != nil {
		return err
	}
	answer := schema.New(table, level)
	answer.Image = cmp.Or(name, "-")
	return respond(w, http.StatusOK, answer)
}

func (s *Server) readPhoto(r *http.Request) (table vision.Table, name string, err error) {
	err = s.withUpload(r, func(up upload) (err error) {
		name = up.name
		table, err = s.reader.ReadImage(up.picture)
		return err
	})
	return table, name, err
}

// preview answers with the picture as an upright JPEG, for a browser that
// cannot show it as it is: most cannot show HEIC or TIFF.
func (s *Server) preview(w http.ResponseWriter, r *http.Request) error {
	var jpeg []byte
	err := s.withUpload(r, func(up upload) error {
		upright, err := up.picture.Decode(previewSide)
		if err != nil {
			return err
		}
		jpeg, err = photo.Encode(upright, ".jpg")
		return err
	})
	if err == nil {
		send(w, http.StatusOK, "image/jpeg", jpeg)
	}
	return err
}

func revealOf(r *http.Request, byDefault solver.Reveal) (solver.Reveal, error) {
	level, err := solver.ParseReveal(cmp.Or(r.URL.Query().Get("reveal"), byDefault.String()))
	if err != nil {
		return 0, fmt.Errorf("reveal: %w", err)
	}
	return level, nil
}
