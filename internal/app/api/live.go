package api

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/names"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
)

const (
	// frameSide is the least long side, in pixels, to which a large frame is reduced.
	frameSide = 1280
	// pageClock stands for the video of every game here, so that its times run on when it resumes.
	pageClock = "page"
	// maxTime is the latest time of a frame: a year, and far from overflowing a time.Duration.
	maxTime = 365 * 24 * time.Hour
	// maxCallTime is the longest that a caller may be given to pick up.
	maxCallTime = time.Minute
)

var errPhoto = Refuse(statusConflict, "this table is a photo's: only a live view takes frames and moves")

// startGame starts a game with the players of its query, or resumes the one in its body. With neither, its table is only judged.
func (s *Service) startGame(r Request) (any, error) {
	o, err := setupOf(r)
	if err != nil {
		return nil, err
	}
	return readLog(r, func(log []byte) (any, error) {
		o.PastText = gamelog.Whole(log)
		return s.follow(r, o)
	})
}

// setupOf reads the players and the rules of a query.
func setupOf(r Request) (o running.Options, err error) {
	q, people := r.Query, map[string]bool{}
	o.Players, o.Midway, o.Rules.NoPenalty, o.Attended, o.Video = q["player"], q.Has("midway"), q.Has("no-penalty"), true, pageClock
	if len(o.Players) > game.MaxPlayers {
		return o, invalidAs("too-many-players", game.CheckSetup(o.Players, o.Rules))
	}
	for _, name := range o.Players {
		if people[names.Key(name)] {
			return o, invalidAs("same-name", fmt.Errorf("two players are named %q", name))
		}
		people[names.Key(name)] = true
	}
	for _, text := range q["head-start"] {
		points, err := strconv.Atoi(text)
		if err != nil {
			return o, Refuse(statusInvalid, "head-start: give each player's points")
		}
		o.Rules.HeadStart = append(o.Rules.HeadStart, points)
	}
	var errs [3]error
	o.Seats, errs[0] = running.ParseSeats(q["seat"])
	o.Deck, errs[1] = deckOf(r)
	o.Rules.CallTime, errs[2] = secondsOf(r, "call", maxCallTime)
	return o, Invalid(cmp.Or(errs[:]...))
}

// follow keeps a new live table.
func (s *Service) follow(r Request, o running.Options) (any, error) {
	t, err := newTable(r)
	if err != nil {
		return nil, err
	}
	if r.want.since >= 0 {
		r.want.since += len(o.PastText) // the client has the log that it sent
	}
	if s.Archive != nil {
		if saved := s.Archive.Load(t.id); len(saved) > len(o.PastText) { // the page missed its last events
			o.PastText = gamelog.Whole(saved)
		}
		o.Record = s.archiving(t.id)
	}
	if o.Past, err = events.Read(bytes.NewReader(o.PastText)); err != nil {
		return nil, err
	}
	o.Reveal, o.Pictures = new(solver.RevealNone), o.Scored()
	if t.game, err = running.Start(s.reader, o); err != nil {
		return nil, Invalid(err)
	}
	t.study.forgetIDs()
	s.open(t)
	return s.keep(r, t)
}

// open readies a table that has just got its game.
func (s *Service) open(t *table) {
	status := t.game.Status()
	t.revision, t.opened, t.epoch = &t.game.Revision, time.Now(), time.Now().Add(-status.At)
	if s.Invite != nil && len(status.Players) > 0 {
		t.invitation = new(s.Invite(t.room))
	}
}

// archiving saves a scored game after each change, once something has happened in it.
func (s *Service) archiving(id string) func(running.Change) error {
	worthSaving := false // once it is, an undo must be saved too
	return func(c running.Change) error {
		now := c.Match.Snapshot()
		hasScore := slices.ContainsFunc(now.Scores, func(score int) bool { return score != 0 })
		worthSaving = worthSaving || len(now.Players) > 0 && (len(now.Takes) > 0 || hasScore)
		if worthSaving {
			s.Archive.Save(id, c.Log)
		}
		return nil
	}
}

// listGames answers with a view of every game that is running, the oldest first.
func (s *Service) listGames(r Request) (any, error) {
	games := []view{}
	for _, item := range s.tables.live.Items() {
		if v := item.Value().view(r); v.Game != nil {
			games = append(games, v)
		}
	}
	slices.SortFunc(games, func(a, b view) int { return cmp.Or(a.Game.Date.Compare(b.Game.Date), cmp.Compare(a.ID, b.ID)) })
	return games, nil
}

// addFrame gives a frame the time in its query, or else the time at which its turn comes.
func addFrame(r Request) error {
	t := r.table
	at, err := secondsOf(r, "at", maxTime)
	switch {
	case t.game == nil:
		return errPhoto
	case t.camera != nil:
		return errOwnCamera
	case err != nil:
		return err
	}
	return r.Body.WithPicture(func(picture Picture) error {
		frame, err := picture.pixels(frameSide)
		if err != nil {
			return err
		}
		if !r.Query.Has("at") {
			at = time.Since(t.epoch)
		}
		return t.game.Look(frame, at)
	})
}

// secondsOf returns a time that the query gives in seconds, or 0 if it gives none.
func secondsOf(r Request, name string, most time.Duration) (time.Duration, error) {
	seconds, err := strconv.ParseFloat(cmp.Or(r.Query.Get(name), "0"), 64)
	if inRange := seconds >= 0 && seconds <= most.Seconds(); err != nil || !inRange {
		return 0, Refuse(statusInvalid, fmt.Sprintf("%s: give a time from 0 to %.0f seconds", name, most.Seconds()))
	}
	return time.Duration(seconds * float64(time.Second)), nil
}

func makeMove(r Request, move running.Move) error {
	switch {
	case r.table.game == nil:
		return errPhoto
	case r.isGuest() && move.Do != "call":
		return errGuest
	}
	return r.table.game.Make(move)
}

// takePicture answers with the table just before a take, or with the hand that took it.
func takePicture(r Request) (any, error) {
	if r.table.game == nil {
		return nil, errPhoto
	}
	take, _ := strconv.Atoi(r.Query.Get("take")) // no take has the number 0
	pictures := r.table.game.Pictures(take)
	picture := map[string][]byte{"before": pictures.Before, "hand": pictures.Hand}[r.Query.Get("of")]
	if picture == nil {
		return nil, Refuse(statusNotFound, "there is no such picture: ask for ?take=3&of=before or of=hand, while the game runs")
	}
	return asJPEG(picture), nil
}
