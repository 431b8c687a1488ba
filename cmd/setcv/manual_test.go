package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A transcript in the guide is an indented "$ setcv ..." line, and the indented lines after it.
var (
	manualTranscript = regexp.MustCompile(`(?m)^    \$ setcv (.*)\n((?:\n?    [^$].*\n)*)`)
	shellWord        = regexp.MustCompile(`(?:"[^"]*"|\S)+`)
)

func TestTheManualShowsRealOutput(t *testing.T) {
	manual, err := os.ReadFile("../../docs/guide.md")
	if err != nil {
		t.Fatal(err)
	}
	pictures, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS("testdata", os.DirFS(pictures)); err != nil {
		t.Fatal(err)
	}
	transcripts := manualTranscript.FindAllStringSubmatch(string(manual), -1)
	if len(transcripts) == 0 {
		t.Fatal("found no transcript")
	}
	for _, shown := range transcripts {
		args := shellWord.FindAllString(shown[1], -1)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], `"`, "")
		}
		var got strings.Builder
		run(t.Context(), args, nil, &got, &got)
		if want := strings.ReplaceAll("\n"+shown[2], "\n    ", "\n")[1:]; got.String() != want {
			t.Errorf("setcv %s prints\n%s\nbut the manual shows\n%s", shown[1], &got, want)
		}
	}
}
