// Package console puts tables, verdicts and progress into words for a terminal.
package console

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// The ANSI styles in use.
const (
	bold    = "1"
	faint   = "2"
	red     = "31"
	green   = "32"
	yellow  = "33"
	magenta = "35"
)

// IsTerminal reports whether w is a terminal that understands ANSI escapes.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// HasColor reports whether what is written to w may be in color.
func HasColor(w io.Writer) bool { return IsTerminal(w) && os.Getenv("NO_COLOR") == "" }

// Text gathers lines, so that each answer is written at once.
type Text struct {
	w     io.Writer
	color bool
	lines strings.Builder
}

// NewText returns a Text that Flush writes to w.
func NewText(w io.Writer) *Text { return &Text{w: w, color: HasColor(w)} }

// Linef adds a line.
func (t *Text) Linef(format string, args ...any) { fmt.Fprintf(&t.lines, format+"\n", args...) }

// Flush writes the lines that were added.
func (t *Text) Flush() error {
	defer t.lines.Reset()
	_, err := io.WriteString(t.w, t.lines.String())
	return err
}

func (t *Text) styled(style, text string) string {
	if !t.color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}
