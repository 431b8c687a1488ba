package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const sample = `package sample

import "testing"

func TestPasses(t *testing.T) { t.Log("chatter") }
func TestFails(t *testing.T)  { t.Error("wrong answer") }
func TestSkips(t *testing.T) {
	t.Log("chatter")
	t.Run("a", func(t *testing.T) { t.Skip("needs ffmpeg") })
	t.Run("b", func(t *testing.T) { t.Skip("needs ffmpeg") })
}
`

func TestFailuresAreShownAndSkippedTestsComeLast(t *testing.T) {
	command := exec.CommandContext(t.Context(), "go", "test", "-json", "-vet=off", ".")
	command.Dir = t.TempDir()
	for name, text := range map[string]string{"go.mod": "module sample\n", "sample_test.go": sample} {
		if err := os.WriteFile(filepath.Join(command.Dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("GOFLAGS", "")
	events, _ := command.Output() // the sample fails
	var out strings.Builder
	if err := summarize(&out, strings.NewReader(string(events))); err != nil {
		t.Fatal(err)
	}
	got := out.String()
	if !strings.Contains(got, "wrong answer") || !strings.Contains(got, "FAIL\tsample") || strings.Contains(got, "chatter") ||
		!strings.HasSuffix(got, "\nSKIPPED, since each needs ffmpeg:\n    sample.TestSkips\n") {
		t.Error(got)
	}
}
