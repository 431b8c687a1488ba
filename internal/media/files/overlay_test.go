package files

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestOverlayPaths(t *testing.T) {
	long := strings.Repeat("札", 83)
	inNewFolder(t, map[string]string{"a.sets.jpg": jpeg, "out.d/old.sets.jpg": jpeg, "x/a.jpg": jpeg})
	must(t, os.Symlink("a.sets.jpg", "link.jpg"))
	for _, c := range []struct {
		args []string
		out  string
		want []string
	}{
		{[]string{"x/a.jpg", "b", Stdin, "7.30 pm", ".jpg"}, "", []string{"a.sets.jpg", "b.sets.jpg", "stdin.sets.jpg", "7.30 pm.sets.jpg", ".jpg.sets.jpg"}},
		{[]string{"x/b.jpg", "y/B.png", "b-2.jpg"}, "", []string{"b.sets.jpg", "B-2.sets.jpg", "b-2-2.sets.jpg"}},
		{[]string{"caf\u00e9.jpg", "cafe\u0301.jpg"}, "", []string{"caf\u00e9.sets.jpg", "cafe\u0301-2.sets.jpg"}},
		{[]string{"x/a.jpg", "a.sets.jpg"}, "", []string{"a-2.sets.jpg", "a.sets.sets.jpg"}},
		{[]string{"x/a.jpg", "link.jpg"}, "./", []string{"./a-2.sets.jpg", "./link.sets.jpg"}},
		{[]string{"c.jpg", "c.sets.jpg"}, "", []string{"c-2.sets.jpg", "c.sets.sets.jpg"}},
		{[]string{"old.jpg"}, "out.d", []string{"out.d/old.sets.jpg"}},
		{[]string{"a.jpg"}, "new", []string{"new/a.sets.jpg"}},
		{[]string{"a.jpg"}, "new.d/", []string{"new.d/a.sets.jpg"}},
		{[]string{"a.jpg"}, "sets.PNG", []string{"sets.PNG"}},
		{[]string{"a.jpg"}, os.DevNull, []string{os.DevNull}},
		{[]string{long + ".jpg"}, "", []string{strings.Repeat("札", 76) + ".sets.jpg"}},
	} {
		if got, err := OverlayPaths(Expand(c.args), c.out); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q -o %q: got %q and %v, want %q", c.args, c.out, got, err, c.want)
		}
	}
}

func TestAnOutputThatWouldLoseSomethingIsRefused(t *testing.T) {
	inNewFolder(t, map[string]string{"a.jpg": jpeg, "b.jpg": jpeg})
	must(t, os.Symlink("a.jpg", "soft.jpg"))
	must(t, os.Link("a.jpg", "hard.jpg"))
	stdin, err := os.Open("a.jpg")
	must(t, err)
	defer stdin.Close()
	defer func(original *os.File) { os.Stdin = original }(os.Stdin)
	os.Stdin = stdin
	for _, c := range []struct{ args, out, want string }{
		{"a.jpg", "a.jpg", "replace its input"},
		{"a.jpg", "./soft.jpg", "replace its input"},
		{"soft.jpg", "a.jpg", "replace its input"},
		{"a.jpg", "hard.jpg", "replace its input"},
		{"a.jpg", "new/../a.jpg", "replace its input"},
		{Stdin, "a.jpg", "replace its input"},
		{"a.jpg b.jpg", "c.jpg", "name a folder"},
		{"a.jpg", "c.txt", ".png"},
	} {
		_, err := OverlayPaths(Expand(strings.Fields(c.args)), c.out)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.out) {
			t.Errorf("%s -o %s: got %v, want %q", c.args, c.out, err, c.want)
		}
	}
}
