package api

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// frameSide is the least long side, in pixels, to which a large frame is reduced.
	frameSide = 1280
	// pageClock stands for the video of every game here, so that its times run on when it resumes.
	pageClock = "page"
	// maxSeconds is the latest time of a frame: a year, and far from overflowing a time.Duration.
	maxSeconds = 365 * 24 * 60 * 60
)

var errPhoto = Refuse(statusConflict, "this table is a photo's: only a live view takes frames and moves")

// liveTable is a table that is followed through a browser's frames, with players or without.
type liveTable struct {
	match   *match.Match
	log     *outbox
	started time.Time     // when the match's time was zero, had it never paused
	now     time.Duration // the time of the last frame
}

func (s *Service) startLive(r Request) (Response, error) {
	return s.follow(r, match.Options{}, viewRequest{since: -1})
}

// startGame starts a game with the players of its query, or resumes the one in its body.
func (s *Service) startGame(r Request) (answer Response, err error) {
	want, err := viewRequestOf(r)
	if err != nil {
		return Response{}, err
	}
	options := match.Options{Players: r.Query["player"], Midway: r.Query.Has("midway"), Attended: true, Video: pageClock}
	if options.Deck, err = game.ParseDeck(cmp.Or(r.Query.Get("deck"), game.Standard.String())); err != nil {
		return Response{}, Invalid(err)
	}
	err = r.Body.WithLog(func(log []byte) (err error) {
		if options.Past, err = events.Read(bytes.NewReader(log)); err != nil {
			return Invalid(err)
		}
		options.Pictures = len(options.Players) > 0 || slices.ContainsFunc(options.Past, func(e game.Event) bool { return len(e.Players) > 0 })
		answer, err = s.follow(r, options, want)
		return err
	})
	return answer, err
}

func (s *Service) follow(r Request, options match.Options, want viewRequest) (Response, error) {
	live := &liveTable{log: new(outbox)}
	if options.Reveal = new(solver.RevealNone); want.since >= 0 {
		options.Log = live.log
	}
	var err error
	if live.match, _, err = match.New(s.reader, options); err != nil {
		return Response{}, Invalid(err)
	}
	live.now = live.match.Position()
	live.started = time.Now().Add(-live.now)
	return s.keep(r, live, want)
}

func (l *liveTable) table() vision.Table { return l.match.Snapshot().State.Table }

func (l *liveTable) view(want viewRequest) view {
	now := l.match.Snapshot()
	deal := dealOf(now.State.Table)
	switch {
	case len(now.Players) > 0: // in a game, a hint is a move, and goes into the log
		want = viewRequest{level: now.Reveal, forPage: want.forPage, since: want.since}
	case want.deal != "" && want.deal != deal:
		want.level, want.alone, want.found = solver.RevealNone, "", nil
	}
	v := want.draw(now.State.Table, now.State.Hint)
	v.Warnings = append([]string{}, now.State.Advice()...)
	v.Deal, v.Undo, v.Position, v.Log = deal, now.Undo, new(l.now.Seconds()), l.log.since(want.since, now.Edition)
	if len(now.Players) > 0 {
		v.Game = gameOf(now.Standing)
		v.Game.Reveal, v.Game.Notes = now.Reveal.String(), append(v.Game.Notes, now.Notes...)
	}
	return v
}

// dealOf names the faces on a table, whatever their places and ids.
func dealOf(table vision.Table) string {
	var faces [solver.DeckSize/8 + 1]byte // a bit for each
	for _, card := range table.Cards {
		faces[card.Face.Index()/8] |= 1 << (card.Face.Index() % 8)
	}
	return fmt.Sprintf("%x", faces)
}

func (l *liveTable) fix(text string) error {
	f, err := fix.Parse(text)
	if err != nil {
		return Invalid(err)
	}
	face := &f.Face
	switch {
	case f.ID == 0:
		return Refuse(statusInvalid, "a live view cannot follow a card that it does not see: move the card, or take a photo")
	case f.Move == fix.OutOfPlay:
		return refused(l.match.SetAside(f.ID))
	case f.Remove:
		face = nil
	case f.Move == fix.IntoPlay:
		if face = faceOf(l.table(), f.ID); face == nil {
			return Invalid(fmt.Errorf("card %d cannot be read: name it to put it into play", f.ID))
		}
	}
	return refused(l.match.Correct(f.ID, face))
}

// faceOf returns how a card reads, in play or out of it, or nil.
func faceOf(table vision.Table, id int) *solver.Card {
	if i := slices.IndexFunc(table.Cards, func(c vision.Card) bool { return c.ID == id }); i >= 0 {
		return &table.Cards[i].Face
	}
	if i := slices.IndexFunc(table.Aside, func(a vision.Aside) bool { return a.ID == id && a.Card != nil }); i >= 0 {
		return &table.Aside[i].Card.Face
	}
	return nil
}

func (l *liveTable) undo() error { return refused(l.match.Undo()) }

// refused returns the error of one of the match's methods as the request's fault, unless it is the log's.
func refused(_ []game.Event, err error) error {
	if _, ok := errors.AsType[*match.LogError](err); ok {
		return err
	}
	return Invalid(err)
}

// addFrame gives a frame the time in its query, or else the time at which its turn comes. Time never goes back.
func addFrame(r Request, e *entry) error {
	live, ok := e.source.(*liveTable)
	if !ok {
		return errPhoto
	}
	seconds, err := strconv.ParseFloat(cmp.Or(r.Query.Get("at"), "0"), 64)
	if inRange := seconds >= 0 && seconds <= maxSeconds; err != nil || !inRange {
		return Refuse(statusInvalid, "at: give the frame's time in seconds")
	}
	return r.Body.WithPicture(func(picture Picture) error {
		frame, err := picture.pixels(frameSide)
		if err != nil {
			return err
		}
		return e.locked(func() error {
			at := time.Duration(seconds * float64(time.Second))
			if !r.Query.Has("at") {
				at = time.Since(live.started)
			}
			live.now = max(live.now, at)
			_, err := live.match.Look(frame, live.now)
			return err
		})
	})
}
