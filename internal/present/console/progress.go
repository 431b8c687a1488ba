package console

import (
	"fmt"
	"io"
	"strings"
)

// barWidth is in characters.
const barWidth = 24

// Progress is a line that counts files. It shows only on a terminal.
type Progress struct {
	w     io.Writer
	total int
}

// NewProgress returns the progress through total files. One file has none.
func NewProgress(w io.Writer, total int) Progress {
	if total < 2 || !IsTerminal(w) {
		w = io.Discard
	}
	return Progress{w, total}
}

// Show draws the line, unless all is done.
func (p Progress) Show(done int) {
	if done < p.total {
		full := barWidth * done / p.total
		p.redraw(fmt.Sprintf("[%s%s] %d of %d", strings.Repeat("#", full), strings.Repeat(".", barWidth-full), done, p.total))
	}
}

// Clear removes the line, so that something else can be written.
func (p Progress) Clear() { p.redraw("") }

func (p Progress) redraw(line string) {
	_, _ = io.WriteString(p.w, "\r\x1b[K"+line) // the answer does not depend on it
}
