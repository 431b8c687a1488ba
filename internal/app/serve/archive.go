package serve

import (
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/saved"
)

// DataFolder is the api.Archive in the user's data folder, where "setcv report" finds its games.
type DataFolder struct {
	// Warn is told once when saving begins to fail.
	Warn    func(error)
	failing atomic.Bool
}

// latestLogs is how many logs Latest returns. Each takes some milliseconds to replay.
const latestLogs = 200

func (*DataFolder) path(id string) string { return filepath.Join(saved.Folder(), "page-"+id+".jsonl") }

// Load returns a game's log, or nothing if there is none.
func (f *DataFolder) Load(id string) []byte {
	log, _ := os.ReadFile(f.path(id)) // Save tells of a folder that cannot be used
	return log
}

// Save writes a game's whole log, so that one failure leaves no gap.
func (f *DataFolder) Save(id string, log []byte) {
	err := os.MkdirAll(saved.Folder(), 0o700)
	if err == nil {
		err = files.WriteAtomic(f.path(id), log)
	}
	if wasFailing := f.failing.Swap(err != nil); err != nil && !wasFailing {
		f.Warn(fmt.Errorf("until this is mended, games are kept only in the browsers that film them: %w", err))
	}
}

// Latest returns the logs that were written last, those of "setcv watch" too. It passes over any that cannot be read.
func (*DataFolder) Latest() (logs [][]byte) {
	paths, _ := saved.Logs()
	for _, path := range paths[:min(len(paths), latestLogs)] {
		if log, err := os.ReadFile(path); err == nil {
			logs = append(logs, log)
		}
	}
	return logs
}
