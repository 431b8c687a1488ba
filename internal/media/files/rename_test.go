package files

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Only Windows refuses a rename for that.
func TestAFileIsReplacedThoughAnotherProgramIsReadingIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	if err := WriteAtomic(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(50*time.Millisecond, func() { reader.Close() })
	if err := WriteAtomic(path, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if text, err := os.ReadFile(path); string(text) != "new" {
		t.Errorf("the file holds %q: %v", text, err)
	}
}
