package api

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/jpeg"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// previewSide is the least long side of a preview, in pixels: a phone's screen.
	previewSide    = 1000
	previewQuality = 90
	// maxFixes is enough to name every card of the deck, and to think again of each.
	maxFixes = 2 * solver.DeckSize
)

// photoTable is the table of a photo, and what players have said of it since.
type photoTable struct {
	read, fixed vision.Table
	fixes       []string
}

func (p *photoTable) undo() error {
	if len(p.fixes) == 0 {
		return invalidAs("refused", errors.New("there is nothing to undo"))
	}
	return p.setFixes(p.fixes[:len(p.fixes)-1])
}

// setFixes changes nothing if one of them is refused.
func (p *photoTable) setFixes(texts []string) error {
	fixes, err := parseFixes(texts)
	if err != nil {
		return err
	}
	fixed, err := fix.Apply(p.read, fixes)
	if err == nil {
		p.fixed, p.fixes = fixed, texts
	}
	return invalidAs("refused", err)
}

func parseFixes(texts []string) ([]fix.Fix, error) {
	if len(texts) > maxFixes {
		return nil, Invalid(fmt.Errorf("a table takes at most %d fixes", maxFixes))
	}
	fixes, err := fix.ParseAll(texts)
	return fixes, Invalid(err)
}

// readPhoto reads a request's picture, and makes the fixes of its query.
func (s *Service) readPhoto(r Request) (p *photoTable, name string, err error) {
	if _, err := parseFixes(r.Query["fix"]); err != nil { // before the costly part
		return nil, "", err
	}
	p = new(photoTable)
	err = r.Body.WithPicture(func(picture Picture) (err error) {
		name = picture.Name
		p.read, err = s.reader.ReadImage(picture.Image)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return p, name, p.setFixes(r.Query["fix"])
}

// solve answers as "setcv solve --json" does, and keeps nothing.
func (s *Service) solve(r Request) (any, error) {
	level := r.want.asked.Reveal
	if r.Query.Get("reveal") == "" {
		level = solver.RevealAll
	}
	p, name, err := s.readPhoto(r)
	if err != nil {
		return nil, err
	}
	answer := schema.New(p.fixed, level)
	answer.Image = cmp.Or(name, "-")
	return answer, nil
}

// keepPhoto reads a photo, and keeps its table for hints, calls and fixes.
func (s *Service) keepPhoto(r Request) (any, error) {
	t, err := newTable(r)
	if err != nil {
		return nil, err
	}
	if t.photo, _, err = s.readPhoto(r); err != nil {
		return nil, err
	}
	return s.keep(r, t)
}

// preview answers with the picture as an upright JPEG: most browsers cannot
// show HEIC or TIFF, and some ignore which way up a WebP is.
func preview(r Request) (any, error) {
	var encoded bytes.Buffer
	err := r.Body.WithPicture(func(picture Picture) error {
		upright, err := picture.pixels(previewSide)
		if err != nil {
			return err
		}
		// Not photo.Encode, which would put every format's encoder into the app.
		return jpeg.Encode(&encoded, upright.RGBA(), &jpeg.Options{Quality: previewQuality})
	})
	return asJPEG(encoded.Bytes()), err
}
