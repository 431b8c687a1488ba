package watch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/names"
	"github.com/setcv/setcv/internal/play/saved"
	"github.com/setcv/setcv/internal/present/events"
)

// searchedLogs is how many of the latest saved logs are searched for a game to go on with.
const searchedLogs = 20

// IsSaved reports whether the game goes into the user's data folder. That of a file can be had again from the file.
func (o Options) IsSaved() bool {
	return o.Log == "" && len(o.Players) > 0 && o.Source.Kind != video.KindFile
}

// Unfinished returns the last saved game in which these players took anything, and its log, unless that game has ended.
func Unfinished(players []string) (last game.Standing, path string, ok bool) {
	logs, _ := saved.Logs() // saving the new game will tell what is wrong with the folder
	for _, path := range logs[:min(len(logs), searchedLogs)] {
		file, err := os.Open(path)
		if err != nil {
			continue
		}
		games, _ := events.Histories(file) // "setcv report" tells what is wrong with a log
		file.Close()
		for i, g := range slices.Backward(games) {
			if len(g.Takes) > 0 && slices.Equal(people(g.Players), people(players)) {
				return g.Standing, path, g.End == nil && i == len(games)-1
			}
		}
	}
	return game.Standing{}, "", false
}

// people returns what is the same for two lists of the same players, in any order and spelling.
func people(players []string) (keys []string) {
	for _, name := range players {
		keys = append(keys, names.Key(name))
	}
	slices.Sort(keys)
	return keys
}

// gameOptions opens the log, if there is to be one, and says what game is played.
func (s *session) gameOptions() (options running.Options, err error) {
	o := &s.options
	if o.IsSaved() {
		if o.Log, err = saved.NewLog(time.Now()); err != nil {
			o.Warn(fmt.Errorf("this game is not saved, so name a file with --log: %w", err))
		} else {
			fmt.Fprintf(o.Notes, "The game is saved in %s\n", files.Printable(o.Log))
		}
	}
	var log *gamelog.File
	if o.Log != "" {
		if log, options.Past, err = events.Open(o.Log, o.Warn); err != nil {
			return options, s.logError(err)
		}
		s.closers = append(s.closers, func() error {
			if s.unsaved != nil && s.game != nil {
				_ = s.writeLog(log, s.game.Status().Log) // there may be room by now, and if not it keeps the error
			}
			return errors.Join(s.unsaved, s.logError(log.Close()))
		})
		options.PastText = log.Text()
	}
	options.Players, options.Deck, options.Midway, options.Rules.CallTime = o.Players, o.Deck, o.Midway, o.CallTime
	options.Reveal, options.Attended = o.Reveal, o.attended()
	if s.file != nil {
		options.Video = s.file.Fingerprint()
	}
	options.Pictures = o.attended() && (options.Scored() || log != nil)
	for _, seat := range o.Seats {
		if o.Mirror {
			seat = seat.Mirrored()
		}
		options.Seats = append(options.Seats, seat)
	}
	options.Record = func(c running.Change) error { return s.fail(s.keep(c, log)) }
	if o.Observations != "" {
		options.Observed, err = s.saveObservations(o.Observations)
	}
	return options, err
}

// keep writes events to the log, and only then prints them.
func (s *session) keep(c running.Change, log *gamelog.File) error {
	if log != nil {
		if err := s.writeLog(log, c.Log); err != nil {
			return err
		}
		if err := (pictureFolder{s.options.Log}).keepUp(c); err != nil {
			s.options.Warn(err)
		}
	}
	scored := len(c.Match.Snapshot().Players) > 0 // the page has its own words for a game
	for _, e := range c.Events {
		if err := printEvent(s.options.Out, events.New(e), s.options.JSON); err != nil {
			return err
		}
		if !scored && !slices.Contains(shownElsewhere, e.Kind) {
			s.say(e.Text)
		}
	}
	return nil
}

// writeLog appends what the file lacks of a log. A game that is saved unasked goes on if that fails, and catches up later.
func (s *session) writeLog(file *gamelog.File, log []byte) error {
	_, err := file.Write(log[len(file.Text()):])
	if err == nil {
		s.unsaved = nil
		return nil
	}
	if isAutosave := filepath.Dir(s.options.Log) == saved.Folder(); !isAutosave {
		return s.logError(err)
	}
	if s.unsaved == nil {
		s.options.Warn(fmt.Errorf("%w; the game goes on, and is saved once there is room", s.logError(err)))
	}
	s.unsaved = fmt.Errorf("%w, so it lacks the end of the game", s.logError(err))
	return nil
}

// shownElsewhere lists the events that need no notice in the window.
var shownElsewhere = []game.Kind{game.Table, game.Dealt, game.Taken, game.Withdrawn, game.Lost}

// logError names the log in an error, if there is one of each.
func (s *session) logError(err error) error {
	if err == nil || s.options.Log == "" {
		return err
	}
	return fmt.Errorf("%s: %w", s.options.Log, files.Cause(err))
}
