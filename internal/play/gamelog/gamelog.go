// Package gamelog keeps a game's events in a file, a line of JSON each, so that
// the game can resume after any crash. docs/events.md describes the format.
package gamelog

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/referee"
)

const (
	format = "setcv-game"
	// version rises only when an older release would misread a log. Every release reads all earlier versions.
	version = 1
	// opening is how every line that this release writes begins.
	opening = `{"format":"` + format + `"`
	// maxLine is the longest line in bytes: many times a table of all 81 cards and their sets.
	maxLine = 1 << 20
)

// ErrNotALog means that a file holds something else.
var ErrNotALog = errors.New("it is not a setcv game log, and was left as it is")

type line struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	referee.Event
}

// Log is an open log, which no other process can write.
type Log struct {
	file *os.File
	// The file is mended at the first Append, so that one that is refused stays untouched.
	mended       bool
	whole        int64 // bytes up to the end of the last whole event
	lacksNewline bool
}

// Open opens or creates a log, and hands its events to replay. A torn last line
// is left out. An error says the cause and not the name.
func Open(path string, replay func(referee.Event) error) (*Log, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrNotALog
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, files.Cause(err)
	}
	log := &Log{file: file}
	if err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		err = errors.New("another setcv is writing to it")
	} else { // a file system without locks is no reason to refuse
		err = log.read(replay)
	}
	if err != nil {
		file.Close()
		return nil, files.Cause(err)
	}
	return log, nil
}

func (l *Log) read(replay func(referee.Event) error) error {
	reader := bufio.NewReaderSize(l.file, maxLine)
	for number, offset := 1, int64(0); ; number++ {
		raw, err := reader.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return l.refusal(number)
		} else if err != nil && !errors.Is(err, io.EOF) {
			return err
		} else if len(raw) == 0 {
			return nil
		}
		offset += int64(len(raw))
		text := bytes.TrimSpace(bytes.TrimPrefix(raw, []byte("\ufeff"))) // as an editor may have saved it
		if len(text) == 0 {
			continue
		}
		if !json.Valid(text) {
			torn := l.looksTorn(text)
			if _, err := reader.Peek(1); torn && errors.Is(err, io.EOF) {
				return nil
			}
			return l.refusal(number)
		}
		if err := l.replay(text, number, replay); err != nil {
			return err
		}
		l.whole, l.lacksNewline = offset, raw[len(raw)-1] != '\n'
	}
}

// looksTorn reports whether a line could be the start of one of ours, or the zeros that a power cut leaves.
func (l *Log) looksTorn(text []byte) bool {
	if l.whole > 0 {
		return text[0] == '{' || text[0] == 0
	}
	return bytes.HasPrefix(text, []byte(opening)) || bytes.HasPrefix([]byte(opening), text)
}

func (l *Log) replay(text []byte, number int, replay func(referee.Event) error) error {
	var entry line
	err := json.Unmarshal(text, &entry)
	switch {
	case entry.Format == format && entry.Version > version:
		return fmt.Errorf("it has format version %d, and needs a newer setcv", entry.Version)
	case err != nil, entry.Format != format, entry.Version < 1:
		return l.refusal(number)
	}
	if err := replay(entry.Event); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}

func (l *Log) refusal(number int) error {
	if l.whole == 0 {
		return ErrNotALog
	}
	return fmt.Errorf("line %d is damaged; the log was left as it is", number)
}

// Append writes events, and returns once they are on the disk.
func (l *Log) Append(events []referee.Event) error {
	var lines bytes.Buffer
	if !l.mended {
		if err := l.file.Truncate(l.whole); err != nil {
			return files.Cause(err)
		}
		if l.mended = true; l.lacksNewline {
			lines.WriteByte('\n')
		}
	}
	encoder := json.NewEncoder(&lines)
	for _, e := range events {
		if err := encoder.Encode(line{format, version, e}); err != nil {
			return err
		}
	}
	if _, err := l.file.Write(lines.Bytes()); err != nil {
		return files.Cause(err)
	}
	return files.Cause(l.file.Sync())
}

// Close closes the file. All that Append accepted is already safe.
func (l *Log) Close() error { return l.file.Close() }
