package serve

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/saved"
)

// DataFolder is the api.Archive in the user's data folder, where "setcv report" finds its games.
type DataFolder struct{ Warn func(error) }

func (DataFolder) path(id string) string { return filepath.Join(saved.Folder(), "page-"+id+".jsonl") }

// Load returns a game's log, or nothing if there is none.
func (f DataFolder) Load(id string) []byte {
	log, _ := os.ReadFile(f.path(id)) // Save tells of a folder that cannot be used
	return log
}

// Save writes a game's whole log, so that one failure leaves no gap.
func (f DataFolder) Save(id string, log []byte) {
	err := os.MkdirAll(saved.Folder(), 0o700)
	if err == nil {
		err = files.WriteAtomic(f.path(id), log)
	}
	if err != nil {
		f.Warn(fmt.Errorf("a game is kept only in the browser that films it: %w", err))
	}
}
