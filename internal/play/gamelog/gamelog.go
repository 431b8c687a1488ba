// Package gamelog keeps records in a file, a line of JSON each, so that a game
// can resume after any crash. It drops nothing but a torn last record, and
// refuses whatever else it does not understand. docs/events.md describes the format.
package gamelog

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// Format names the format in every record.
	Format = "setcv-game"
	// Version is the one that this release writes. It reads all earlier ones too.
	Version = 3

	// opening is how every record begins, as it is written.
	opening = `{"format":"` + Format + `"`
	// maxLine is the longest line in bytes: many times a table of all 81 cards and their sets.
	maxLine = 1 << 20
	// padding may follow a record: white space, or the zeros that a power cut leaves.
	padding = " \t\r\n\x00"
	// byteOrderMark begins a later line too, where two logs were joined.
	byteOrderMark = "\ufeff"
	// formatInUTF16 is how Format begins in a log that was saved as UTF-16 with no byte order mark.
	formatInUTF16 = "s\x00e\x00t\x00c\x00v\x00-\x00g"
)

// ErrNotALog means that a file holds something else.
var ErrNotALog = errors.New("it is not a setcv game log, and was left as it is")

// Header is the first fields of every record.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

func (h Header) header() Header { return h }

// Record is a struct that embeds a Header.
type Record interface{ header() Header }

// Scan hands each whole record of a log to each.
func Scan[R Record](log io.Reader, each func(R) error) error { return scan(log, each, io.Discard) }

// Whole returns a log in UTF-8 and without any torn last record, ready for more to be appended.
// What Scan refuses is returned as it is.
func Whole(log []byte) []byte {
	var whole bytes.Buffer
	if bytes.HasPrefix(log, []byte(byteOrderMark)) {
		whole.WriteString(byteOrderMark)
	}
	if scan(bytes.NewReader(log), func(Header) error { return nil }, &whole) != nil {
		return log
	}
	return whole.Bytes()
}

// scan is Scan that also copies each line that is to be kept to whole.
func scan[R Record](log io.Reader, each func(R) error, whole io.Writer) error {
	// Windows' programs begin UTF-16, and often UTF-8, with a byte order mark.
	lines := bufio.NewScanner(transform.NewReader(log, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	lines.Split(splitLines)
	records, number, tornLine := 0, 1, 0
	refusal := func(number int) error {
		if records == 0 {
			return ErrNotALog
		}
		return fmt.Errorf("line %d is damaged; the log was left as it is", number)
	}
	for ; lines.Scan(); number++ {
		line := lines.Bytes()
		text := bytes.TrimSpace(bytes.TrimPrefix(bytes.TrimRight(line, padding), []byte(byteOrderMark)))
		switch {
		case len(text) == 0 && records == 0 && tornLine == 0 && bytes.Contains(line, []byte{0}):
			return ErrNotALog
		case len(text) == 0:
			copyLine(whole, line)
			continue
		case tornLine != 0:
			return refusal(tornLine)
		}
		var record R
		err := json.Unmarshal(text, &record)
		switch header := record.header(); {
		case header.Format == Format && header.Version > Version:
			return fmt.Errorf("it has format version %d, and needs a newer setcv", header.Version)
		case err != nil && isTorn(text):
			tornLine = number
			continue
		case bytes.Contains(text, []byte(Format)) && !utf8.Valid(text), bytes.Contains(text, []byte(formatInUTF16)):
			return fmt.Errorf("line %d is in another encoding than UTF-8, such as Windows-1252 (ANSI) or UTF-16: save the log as UTF-8", number)
		case err != nil, header.Format != Format, header.Version < 1:
			return refusal(number)
		}
		if err := each(record); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		records++
		copyLine(whole, line)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return refusal(number)
	}
	return lines.Err()
}

// copyLine writes a line without any zeros after it, and ends it if need be.
func copyLine(to io.Writer, line []byte) {
	line, _, _ = bytes.Cut(line, []byte{0})
	if len(line) > 0 && !bytes.ContainsAny(line[len(line)-1:], "\r\n") {
		line = append(slices.Clip(line), '\n')
	}
	_, _ = to.Write(line) // neither a buffer nor io.Discard fails
}

// splitLines splits after LF, CR LF or CR, and keeps the line end.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case len(data) == 0, !atEOF && (end == 0 || end == len(data) && data[end-1] == '\r'):
		return 0, nil, nil
	case end == 0:
		end = len(data)
	case bytes.HasPrefix(data[end-1:], []byte("\r\n")):
		end++
	}
	return end, data[:end], nil
}

// isTorn reports whether a line is the beginning of one record, and nothing more.
func isTorn(text []byte) bool {
	if !bytes.HasPrefix(text, []byte(opening)) {
		return bytes.HasPrefix([]byte(opening), text)
	}
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF) && bytes.Count(text, []byte(opening)) == 1
}
