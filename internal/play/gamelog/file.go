package gamelog

import (
	"errors"
	"io"
	"os"
)

// File is an open log, which no other process can write.
type File struct {
	file *os.File
	// kept is what the file is cut back to by the first Write, so that one that is refused stays untouched.
	kept *Extent
}

// Open opens or creates a log, and hands its records to each.
func Open[R Record](path string, each func(R) error) (*File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrNotALog
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	var kept Extent
	if lockedByOther(file) {
		err = errors.New("another setcv is writing to it")
	} else {
		kept, err = Scan(file, each)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return &File{file, &kept}, nil
}

// Write appends whole lines, and returns once they are on the disk.
func (f *File) Write(lines []byte) (int, error) {
	if err := f.mend(); err != nil {
		return 0, err
	}
	n, err := f.file.Write(lines)
	if err != nil {
		return n, err
	}
	return n, f.file.Sync()
}

func (f *File) mend() error {
	if f.kept == nil {
		return nil
	}
	if err := f.file.Truncate(f.kept.Size); err != nil {
		return err
	}
	if _, err := f.file.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	if f.kept.OpenLine {
		if _, err := f.file.WriteString("\n"); err != nil {
			return err
		}
	}
	f.kept = nil
	return nil
}

// Close closes the file. All that Write accepted is already safe.
func (f *File) Close() error { return f.file.Close() }
