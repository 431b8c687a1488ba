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
	padding       = " \t\r\n\x00"
	byteOrderMark = "\ufeff"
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

// Extent says how much of a log is to be kept when more is added.
type Extent struct {
	Size     int64 // bytes up to the end of the last whole record, and of the line ends after it
	OpenLine bool  // these end in no line end
}

// Scan hands each whole record of a log to each.
func Scan[R Record](r io.Reader, each func(R) error) (Extent, error) {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	lines.Split(splitLines)
	var kept Extent
	var offset int64
	records, number, torn := 0, 1, 0 // torn is a line's number
	refusal := func(number int) error {
		if records == 0 {
			return ErrNotALog
		}
		return fmt.Errorf("line %d is damaged; the log was left as it is", number)
	}
	for ; lines.Scan(); number++ {
		raw := lines.Bytes()
		start := offset
		offset += int64(len(raw))
		text := bytes.TrimSpace(bytes.TrimPrefix(bytes.TrimRight(raw, padding), []byte(byteOrderMark)))
		zeros := bytes.IndexByte(raw, 0)
		if len(text) == 0 {
			if zeros >= 0 && records == 0 && torn == 0 {
				return Extent{}, ErrNotALog
			}
			if kept.Size == start && zeros < 0 {
				kept = Extent{offset, !endsLine(raw)}
			}
			continue
		}
		if torn != 0 {
			return Extent{}, refusal(torn)
		}
		var record R
		err := json.Unmarshal(text, &record)
		switch header := record.header(); {
		case header.Format == Format && header.Version > Version:
			return Extent{}, fmt.Errorf("it has format version %d, and needs a newer setcv", header.Version)
		case err != nil && isTorn(text):
			torn = number
			continue
		case err != nil, header.Format != Format, header.Version < 1:
			return Extent{}, refusal(number)
		}
		if err := each(record); err != nil {
			return Extent{}, fmt.Errorf("line %d: %w", number, err)
		}
		if records++; zeros >= 0 {
			raw = raw[:zeros]
		}
		kept = Extent{start + int64(len(raw)), !endsLine(raw)}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return Extent{}, refusal(number)
	}
	return kept, lines.Err()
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

func endsLine(raw []byte) bool { return raw[len(raw)-1] == '\n' || raw[len(raw)-1] == '\r' }

// isTorn reports whether a line is the beginning of one record, and nothing more.
func isTorn(text []byte) bool {
	if !bytes.HasPrefix(text, []byte(opening)) {
		return bytes.HasPrefix([]byte(opening), text)
	}
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF) && bytes.Count(text, []byte(opening)) == 1
}

// Whole returns a log without any torn last record, ready for more to be appended.
// What Scan refuses is returned as it is.
func Whole(log []byte) []byte {
	kept, err := Scan(bytes.NewReader(log), func(Header) error { return nil })
	if err != nil {
		return log
	}
	if log = log[:kept.Size:kept.Size]; kept.OpenLine {
		return append(log, '\n')
	}
	return log
}
