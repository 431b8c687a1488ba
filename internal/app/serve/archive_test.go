package serve

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/play/saved"
)

func TestAFolderThatCannotBeWrittenIsToldOnceAndCatchesUp(t *testing.T) {
	defer testenv.OwnHome()()
	obstacle, warnings := filepath.Dir(saved.Folder()), 0
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	folder := &DataFolder{Warn: func(error) { warnings++ }}
	folder.Save("some-game", []byte("1\n"))
	folder.Save("some-game", []byte("1\n2\n"))
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	folder.Save("some-game", []byte("1\n2\n3\n"))
	if latest := folder.Latest(); warnings != 1 || len(latest) != 1 || string(latest[0]) != "1\n2\n3\n" {
		t.Errorf("after %d warnings the folder holds %q", warnings, latest)
	}
}
