package schema

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode"
)

// WriteLine writes a value as one line of JSON that is safe to show on a
// terminal: encoding/json alone lets DEL, C1 and direction controls through.
func WriteLine(w io.Writer, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	line := make([]byte, 0, len(encoded)+1)
	for _, r := range string(encoded) {
		if r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			line = fmt.Appendf(line, `\u%04x`, r)
		} else {
			line = append(line, string(r)...)
		}
	}
	_, err = w.Write(append(line, '\n'))
	return err
}
