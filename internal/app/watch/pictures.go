package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
)

// pictureFolder lies beside a log, and keeps the pictures of its latest game through a restart.
type pictureFolder struct{ log string }

// pictureName is that of a take and a moment.
const pictureName = "take-%s-%s.jpg"

// byName returns a take's pictures by the names of their files. The time and the cards tell it from another game's take.
func byName(take game.Take, p *match.Pictures) map[string]*[]byte {
	id := fmt.Sprintf("%d-%dms-%d.%d.%d", take.Number, take.At.Milliseconds(),
		take.Cards[0].Index(), take.Cards[1].Index(), take.Cards[2].Index())
	return map[string]*[]byte{fmt.Sprintf(pictureName, id, "before"): &p.Before, fmt.Sprintf(pictureName, id, "hand"): &p.Hand}
}

func (f pictureFolder) path(name string) string { return filepath.Join(f.log+".pictures", name) }

// load gives a resumed match its pictures.
func (f pictureFolder) load(m *match.Match) {
	for _, take := range m.Snapshot().Takes {
		var p match.Pictures
		for name, picture := range byName(take, &p) {
			*picture, _ = os.ReadFile(f.path(name)) // the window says so if one is missing
		}
		m.SetPictures(take.Number, p)
	}
}

// save leaves the folder with the pictures that a match has, and no others. It spares all other files.
func (f pictureFolder) save(m *match.Match) error {
	stale, err := fs.Glob(os.DirFS(f.path("")), fmt.Sprintf(pictureName, "*", "*"))
	for _, take := range m.Snapshot().Takes {
		for name, picture := range byName(take, new(m.Pictures(take.Number))) {
			if len(*picture) == 0 {
				continue
			}
			if i := slices.Index(stale, name); i >= 0 {
				stale = slices.Delete(stale, i, i+1)
			} else if err := f.write(name, *picture); err != nil {
				return err
			}
		}
	}
	for _, name := range stale {
		err = errors.Join(err, os.Remove(f.path(name)))
	}
	return err
}

// write makes the folder, if need be, open to those alone who may read the log.
func (f pictureFolder) write(name string, picture []byte) error {
	log, err := os.Stat(f.log)
	if err == nil {
		const read, readToSearch = 0o444, 2
		mode := log.Mode().Perm()
		err = os.Mkdir(f.path(""), mode|mode&read>>readToSearch)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w", f.path(""), files.Cause(err))
	}
	return files.WriteAtomic(f.path(name), picture)
}
