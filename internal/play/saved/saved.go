// Package saved knows where the user's games are kept when no log is named.
package saved

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/setcv/setcv/internal/media/files"
)

const extension = ".jsonl"

// Folder returns the folder for games within the user's data folder, such as
// ~/.local/share/setcv/games. It may not exist yet.
func Folder() string { return filepath.Join(xdg.DataHome, "setcv", "games") }

// NewLog creates an empty log in Folder, named after the moment, and returns its path. Only the user may open the folder.
func NewLog(now time.Time) (string, error) {
	if err := os.MkdirAll(Folder(), 0o700); err != nil {
		return "", err
	}
	file, err := files.CreateNew(filepath.Join(Folder(), now.Format("2006-01-02-150405")+extension), 0o600)
	if err != nil {
		return "", err
	}
	return file.Name(), file.Close()
}

// Logs returns the paths of the logs in Folder, the one that was written last first.
func Logs() ([]string, error) {
	entries, err := os.ReadDir(Folder())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var logs []string
	written := map[string]time.Time{}
	for _, entry := range entries {
		path := filepath.Join(Folder(), entry.Name())
		if info, err := os.Stat(path); err == nil && filepath.Ext(path) == extension && !strings.HasPrefix(entry.Name(), ".") {
			logs, written[path] = append(logs, path), info.ModTime()
		}
	}
	slices.SortStableFunc(logs, func(a, b string) int { return written[b].Compare(written[a]) })
	return logs, err
}
