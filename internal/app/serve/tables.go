package serve

import (
	"fmt"
	"net/http"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// maxFixes is enough to name every card of the deck, and to think again of each.
const maxFixes = 2 * solver.DeckSize

var errTooManyFixes = fmt.Errorf("a table takes at most %d fixes", maxFixes)

// photoTable is the table of a photo, and what players have said of it since.
type photoTable struct {
	read, fixed vision.Table
	fixes       []fix.Fix
}

func (p *photoTable) show(level solver.Reveal) showing {
	return showing{p.fixed, schema.Scene(p.fixed, p.fixed.Readings().Hint(level)), p.fixed.Warnings()}
}

func (p *photoTable) fix(f fix.Fix) error {
	if len(p.fixes) == maxFixes {
		return errTooManyFixes
	}
	fixes := append(p.fixes, f)
	fixed, err := fix.Apply(p.read, fixes)
	if err == nil {
		p.fixed, p.fixes = fixed, fixes
	}
	return err
}

// keepPhoto reads a photo, and keeps its table for hints, calls and fixes.
func (s *Server) keepPhoto(w http.ResponseWriter, r *http.Request) error {
	want, err := viewRequestOf(r)
	if err != nil {
		return err
	}
	table, _, err := s.readPhoto(r)
	if err != nil {
		return err
	}
	return s.keep(w, &photoTable{read: table, fixed: table}, want)
}

func (s *Server) keep(w http.ResponseWriter, from source, want viewRequest) error {
	e, err := s.tables.add(from)
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/tables/"+e.id)
	return respond(w, http.StatusCreated, want.of(e))
}

// tableHandler answers a request about a kept table with a value to send as JSON.
type tableHandler func(r *http.Request, e *entry, want viewRequest) (any, error)

func (s *Server) kept(serve tableHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		want, err := viewRequestOf(r)
		if err != nil {
			return err
		}
		e, err := s.tables.use(r.PathValue("id"))
		if err != nil {
			return err
		}
		answer, err := serve(r, e, want)
		if err != nil {
			return err
		}
		return respond(w, http.StatusOK, answer)
	}
}

func showTable(_ *http.Request, e *entry, want viewRequest) (any, error) { return want.of(e), nil }

func (s *Server) forget(_ *http.Request, e *entry, _ viewRequest) (any, error) {
	s.tables.remove(e.id)
	return struct{}{}, nil
}

func fixTable(r *http.Request, e *entry, want viewRequest) (any, error) {
	var body struct {
		Fix string `json:"fix"`
	}
	if err := readJSON(r, &body); err != nil {
		return nil, err
	}
	f, err := fix.Parse(body.Fix)
	if err == nil {
		err = e.locked(func() error { return e.fix(f) })
	}
	if err != nil {
		return nil, err
	}
	return want.of(e), nil
}

func checkTable(r *http.Request, e *entry, _ viewRequest) (any, error) {
	var call schema.Call
	if err := readJSON(r, &call); err != nil {
		return nil, err
	}
	table := e.showing(solver.RevealNone).table
	verdict, err := schema.Judge(table, call)
	if err != nil {
		return nil, err
	}
	return struct {
		schema.Verdict
		Marks string `json:"marks"`
	}{verdict, verdict.Scene(table).SVG()}, nil
}
