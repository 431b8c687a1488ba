package files

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var printed = map[string]string{
	"стол 札 🃏.jpg":        "стол 札 🃏.jpg",
	"می\u200cز.jpg":       "می\u200cز.jpg", // Persian needs the joiner
	"a\x1b]0;title\a.jpg": `a\x1b]0;title\a.jpg`,
	"two\nlines\r\x7f":    `two\nlines\r\x7f`,
	"\u009b2J \x9b2J":     `\u009b2J \x9b2J`,
	"a\u202egpj.exe":      `a\u202egpj.exe`,
}

func TestPrintable(t *testing.T) {
	for text, want := range printed {
		if got := Printable(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzPrintable(f *testing.F) {
	for text := range printed {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := Printable(text)
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) || Printable(got) != got {
			t.Errorf("%q became %q", text, got)
		}
	})
}
