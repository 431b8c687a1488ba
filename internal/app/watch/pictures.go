package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
)

// pictureFolder lies beside a log, and keeps the pictures of all its games' takes.
type pictureFolder struct{ log string }

// byName returns a take's pictures by the names of their files. The time and the cards tell it from another game's take.
func byName(take game.Take, p *match.Pictures) map[string]*[]byte {
	stem := fmt.Sprintf("take-%d-%dms-%d.%d.%d", take.Number, take.At.Milliseconds(),
		take.Cards[0].Index(), take.Cards[1].Index(), take.Cards[2].Index())
	return map[string]*[]byte{stem + "-before.jpg": &p.Before, stem + "-hand.jpg": &p.Hand}
}

func (f pictureFolder) path(name string) string { return filepath.Join(f.log+".pictures", name) }

// keepUp loads or saves pictures as some events need it. It never deletes one.
func (f pictureFolder) keepUp(c running.Change) (err error) {
	for _, e := range c.Events {
		switch e.Kind {
		case game.Resumed:
			f.load(c.Match)
		case game.Taken, game.Amended, game.Reverted: // the last two can change a picture's name
			err = f.save(c.Match)
		}
	}
	return err
}

// load gives a resumed match its pictures.
func (f pictureFolder) load(m *match.Match) {
	for _, take := range m.Snapshot().Takes {
		var p match.Pictures
		for name, picture := range byName(take, &p) {
			*picture, _ = os.ReadFile(f.path(name)) // a take may have none
		}
		m.SetPictures(take.Number, p)
	}
}

// save writes those of a match's pictures that the folder lacks.
func (f pictureFolder) save(m *match.Match) error {
	for _, take := range m.Snapshot().Takes {
		for name, picture := range byName(take, new(m.Pictures(take.Number))) {
			if _, err := os.Stat(f.path(name)); err == nil || len(*picture) == 0 {
				continue
			}
			if err := f.write(name, *picture); err != nil {
				return err
			}
		}
	}
	return nil
}

// write makes the folder, if need be, open to those alone who may read the log.
func (f pictureFolder) write(name string, picture []byte) error {
	log, err := os.Stat(f.log)
	if err == nil {
		mode := log.Mode().Perm()
		mayEnter := (mode & 0o444) >> 2 // whoever may read the log
		err = os.Mkdir(f.path(""), mode|mayEnter)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w", f.path(""), files.Cause(err))
	}
	return files.WriteAtomic(f.path(name), picture)
}
