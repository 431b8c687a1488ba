package observation

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// Header is the first line of a file of observations. Each further line is a Frame as JSON.
// The format serves to report a fault, and may change with any release.
const Header = `{"format":"setcv-observations"}` + "\n"

// Writer saves frames.
type Writer struct{ lines *json.Encoder }

// NewWriter begins a file.
func NewWriter(w io.Writer) (*Writer, error) {
	_, err := io.WriteString(w, Header)
	return &Writer{json.NewEncoder(w)}, err
}

// Write appends a frame.
func (w *Writer) Write(f Frame) error { return w.lines.Encode(f) }

// Replay hands each frame of a file to see. A last line that is cut short is left out.
func Replay(r io.Reader, see func(Frame) error) error {
	in := bufio.NewReader(r)
	if header, _ := in.Peek(len(Header)); string(header) != Header {
		return errors.New("it is not a file of setcv's observations")
	}
	_, _ = in.Discard(len(Header)) // which Peek has just returned
	for lines, number := json.NewDecoder(in), 2; ; number++ {
		var f Frame
		if err := lines.Decode(&f); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("line %d is damaged: %w", number, err)
		}
		if err := see(f); err != nil {
			return err
		}
	}
}
