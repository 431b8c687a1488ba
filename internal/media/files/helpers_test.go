package files

import (
	"os"
	"path/filepath"
	"testing"
)

// jpeg begins as a picture does, which is all that this package looks at.
const jpeg = "\xff\xd8\xff\xe0 and so on"

// inNewFolder moves to a new folder that holds the given files.
func inNewFolder(t *testing.T, contents map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range contents {
		must(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
