package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/match"
)

// pictureFolder lies beside a log, and keeps the pictures of its latest game through a restart.
type pictureFolder string

func pictureFolderOf(log string) pictureFolder { return pictureFolder(log + ".pictures") }

// pictureName is that of a take's number and a moment.
const pictureName = "take-%v-%s.jpg"

// byPath returns a take's pictures by the paths of their files.
func (f pictureFolder) byPath(take int, p *match.Pictures) map[string]*[]byte {
	path := func(moment string) string { return filepath.Join(string(f), fmt.Sprintf(pictureName, take, moment)) }
	return map[string]*[]byte{path("before"): &p.Before, path("hand"): &p.Hand}
}

func (f pictureFolder) save(take int, p match.Pictures) error {
	if p.Before == nil {
		return nil
	}
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return fmt.Errorf("%s: %w", f, files.Cause(err))
	}
	for path, picture := range f.byPath(take, &p) {
		if err := files.WriteAtomic(path, *picture); err != nil {
			return err
		}
	}
	return nil
}

func (f pictureFolder) load(take int) (p match.Pictures) {
	for path, picture := range f.byPath(take, &p) {
		*picture, _ = os.ReadFile(path) // the window says so if one is missing
	}
	return p
}

// clear removes an earlier game's pictures, and no other file.
func (f pictureFolder) clear() error {
	names, err := fs.Glob(os.DirFS(string(f)), fmt.Sprintf(pictureName, "*", "*"))
	for _, name := range names {
		err = errors.Join(err, os.Remove(filepath.Join(string(f), name)))
	}
	return err
}
