package api

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// longestWait is how long a screen waits for a change before it gets the view anyway.
	// By that it learns that news is no longer fresh, and that the server is still there.
	longestWait = 2 * time.Second
	// keptKeys is how many of the last edits can be sent again to no effect. Several screens may edit at once.
	keptKeys = 32
)

// table is what screens attach to. It has either a photo or a game, which may have no players.
type table struct {
	id, client string
	// room is the name by which guests find the table. A rematch has that of the game before it, and so keeps its guests.
	room       string
	opened     time.Time
	revision   *running.Revision
	game       *running.Game
	camera     Camera // nil unless this program gives the game its frames
	invitation *Invitation
	epoch      time.Time // when the game's time was zero, had it never paused

	mu    sync.Mutex
	photo *photoTable
	study study
	keys  []string // the idempotency keys of the last edits, the newest first
}

// cards returns the table as it is read now. The caller holds the lock.
func (t *table) cards() vision.Table {
	if t.game != nil {
		return t.game.Status().State.Table
	}
	return t.photo.fixed
}

func (t *table) lockedCards() vision.Table {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.cards()
}

// edit makes a change, unless the request has the idempotency key of an earlier one: then only its answer was lost.
func (t *table) edit(r Request, change func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := r.Query.Get("key")
	if key != "" && slices.Contains(t.keys, key) {
		return nil
	}
	if err := change(); err != nil {
		return err
	}
	t.keys = append([]string{key}, t.keys[:min(len(t.keys), keptKeys-1)]...)
	t.revision.Raise()
	return nil
}

// idLetters keep an id fit to name a file, on a system that does not tell letter cases apart too.
const idLetters = "abcdefghijklmnopqrstuvwxyz0123456789-"

// newTable returns a table with the id, the room and the study that a request gives it, if any.
func newTable(r Request) (*table, error) {
	id := cmp.Or(r.Query.Get("id"), strings.ToLower(rand.Text()))
	t := &table{id: id, room: cmp.Or(r.Query.Get("room"), id), client: r.Client, revision: new(running.Revision)}
	for _, name := range []string{t.id, t.room} {
		if len(name) < 8 || len(name) > 64 || strings.Trim(name, idLetters) != "" {
			return nil, Refuse(statusInvalid, "id and room: give 8 to 64 small letters, digits and hyphens")
		}
	}
	return t, t.study.restore(r.Query.Get("study"))
}

// keep adds a table to the store, and answers with its first view.
func (s *Service) keep(r Request, t *table) (any, error) {
	if old, err := s.tables.use(t.id); err == nil && old.camera != nil {
		return nil, errOwnCamera
	}
	if err := s.tables.add(t); err != nil {
		return nil, err
	}
	answer := asJSON(statusCreated, t.view(r))
	answer.Header["Location"] = "/api/tables/" + t.id
	return answer, nil
}

// viewAfter returns a handler that does something at a table, and answers with a view.
// A screen that is attached gets that view anyway, and says so with ?quiet.
func viewAfter(do func(Request) error) handler {
	return func(r Request) (any, error) {
		if err := do(r); err != nil || r.Query.Has("quiet") {
			return struct{}{}, err
		}
		return r.table.view(r), nil
	}
}

// editing is viewAfter for an edit that the body describes in JSON. The table is locked while change runs.
func editing[Body any](change func(Request, Body) error) handler {
	return viewAfter(func(r Request) error {
		var body Body
		if err := readJSON(r, &body); err != nil {
			return err
		}
		return r.table.edit(r, func() error { return change(r, body) })
	})
}

// awaitChange waits while the table has the revision that the screen has seen (long polling).
func awaitChange(r Request) error {
	if seen, err := strconv.Atoi(r.Query.Get("after")); err == nil {
		ctx, cancel := context.WithTimeout(r.Context, longestWait)
		defer cancel()
		r.table.revision.Wait(ctx, seen)
	}
	return nil
}

func (s *Service) forget(r Request) (any, error) {
	if r.table.camera != nil {
		return nil, errOwnCamera
	}
	s.tables.remove(r.table.id)
	return struct{}{}, nil
}

func fixTable(r Request, body struct{ Fix string }) error {
	f, err := fix.Parse(body.Fix)
	switch t := r.table; {
	case err != nil:
		return Invalid(err)
	case t.game != nil:
		return t.game.Fix(f)
	default:
		return t.photo.setFixes(append(slices.Clone(t.photo.fixes), body.Fix))
	}
}

func undo(r Request) error {
	if r.table.game != nil {
		return r.table.edit(r, r.table.game.Undo)
	}
	return r.table.edit(r, r.table.photo.undo)
}

func checkTable(r Request) (any, error) {
	var call schema.Call
	if err := readJSON(r, &call); err != nil {
		return nil, err
	}
	cards := r.table.lockedCards()
	verdict, err := schema.Judge(cards, call)
	if err != nil {
		return nil, Invalid(err)
	}
	return struct {
		schema.Verdict
		Marks string `json:"marks"`
	}{verdict, marksOf(verdict.Scene(cards), r.want.forPage)}, nil
}

func lastCard(r Request) (any, error) {
	last, err := schema.NewLastCard(r.table.lockedCards())
	return last, invalidAs("no-last-card", err)
}

// third answers with the card that makes a set with the two in the query.
func third(r Request) (any, error) {
	pair, err := fix.Named(r.Query["card"])
	if err != nil || len(pair.Cards) != 2 {
		return nil, Refuse(statusInvalid, "card: name two different cards")
	}
	return schema.NewFace(solver.Third(pair.Cards[0].Face, pair.Cards[1].Face), pair.Edition), nil
}
