package api

import (
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/vision"
)

// source is where a kept table comes from: a photo, or frames.
type source interface {
	table() vision.Table
	view(want viewRequest) view
	fix(text string) error
	undo() error
}

func (s *Service) keep(r Request, from source, want viewRequest) (Response, error) {
	e, err := s.tables.add(from, r.Client)
	if err != nil {
		return Response{}, err
	}
	answer, err := respond(statusCreated, e.show(want))
	answer.Header["Location"] = "/api/tables/" + e.id
	return answer, err
}

// kept returns the handler of a request about a kept table.
func (s *Service) kept(handle func(Request, *entry, viewRequest) (Response, error)) func(Request) (Response, error) {
	return func(r Request) (Response, error) {
		want, err := viewRequestOf(r)
		if err != nil {
			return Response{}, err
		}
		_, id := splitID(r.Path)
		e, err := s.tables.use(id)
		if err != nil {
			return Response{}, err
		}
		return handle(r, e, want)
	}
}

// viewAfter returns a handler that makes a change, if there is one, and answers with a view.
func (s *Service) viewAfter(change func(Request, *entry) error) func(Request) (Response, error) {
	return s.kept(func(r Request, e *entry, want viewRequest) (Response, error) {
		if change != nil {
			if err := change(r, e); err != nil {
				return Response{}, err
			}
		}
		return respond(statusOK, e.show(want))
	})
}

func (s *Service) forget(_ Request, e *entry, _ viewRequest) (Response, error) {
	s.tables.remove(e.id)
	return respond(statusOK, struct{}{})
}

func fixTable(r Request, e *entry) error {
	var body struct {
		Fix string `json:"fix"`
	}
	if err := readJSON(r, &body); err != nil {
		return err
	}
	return e.edit(r, func() error { return e.source.fix(body.Fix) })
}

func undo(r Request, e *entry) error { return e.edit(r, e.source.undo) }

func checkTable(r Request, e *entry, want viewRequest) (Response, error) {
	var call schema.Call
	if err := readJSON(r, &call); err != nil {
		return Response{}, err
	}
	table := e.table()
	verdict, err := schema.Judge(table, call)
	if err != nil {
		return Response{}, Invalid(err)
	}
	return respond(statusOK, struct {
		schema.Verdict
		Marks string `json:"marks"`
	}{verdict, want.marks(verdict.Scene(table))})
}

func lastCard(_ Request, e *entry, _ viewRequest) (Response, error) {
	last, err := schema.NewLastCard(e.table())
	if err != nil {
		return Response{}, Invalid(err)
	}
	return respond(statusOK, last)
}
