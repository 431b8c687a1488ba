package gamelog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/setcv/setcv/internal/media/files"
)

// File is an open log, which no other setcv can write. It remembers all that the
// log holds, so that it can put it back if an editor replaces or changes the file.
type File struct {
	path string
	lock *flock.Flock
	warn func(error)

	file    *os.File
	stamp   fs.FileInfo // of the file as it was last read or written
	text    []byte      // every whole record, in UTF-8
	untidy  bool        // the file differs from text, as by a torn record or its encoding
	written bool
}

// Open opens or creates a log, and hands its records to each. The file stays as
// it is until the first Write. If another program changes it after that, warn is told.
func Open[R Record](path string, each func(R) error, warn func(error)) (*File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrNotALog
	}
	f := &File{path: path, warn: warn}
	if err := f.open(); err != nil {
		return nil, err
	}
	var stored bytes.Buffer
	err := f.acquireLock()
	if err == nil {
		err = Scan(io.TeeReader(f.file, &stored), each)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	f.text = Whole(stored.Bytes())
	f.untidy = !bytes.Equal(f.text, stored.Bytes())
	return f, nil
}

func (f *File) open() (err error) {
	if f.file, err = os.OpenFile(f.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666); err != nil {
		return err
	}
	files.SyncFolderOf(f.path)
	f.stamp, err = f.file.Stat()
	return err
}

// acquireLock locks a hidden file beside the log. A lock on the log itself would
// not outlast an editor's saving, and on Windows it would keep out readers.
func (f *File) acquireLock() error {
	target, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return err
	}
	lock := flock.New(filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".lock"), flock.SetPermissions(0o666))
	switch locked, err := lock.TryLock(); {
	case locked:
		f.lock = lock
	case err == nil: // a file system without locks gives an error, and is no reason to refuse
		return errors.New("another setcv is writing to it")
	}
	return nil
}

// Write appends whole lines, and returns once they are on the disk. If it
// fails, the log holds none of them, so that they can be offered again.
func (f *File) Write(lines []byte) (n int, err error) {
	if err := f.restore(); err != nil {
		return 0, err
	}
	if n, err = f.file.Write(lines); err == nil {
		err = f.file.Sync()
	}
	if err == nil {
		f.text, f.written = append(f.text, lines...), true
	} else {
		n, f.untidy = 0, f.file.Truncate(int64(len(f.text))) != nil
	}
	if stamp, failed := f.file.Stat(); failed == nil {
		f.stamp = stamp
	}
	return n, err
}

// restore makes the file hold the log's text again, unless it still does.
func (f *File) restore() error {
	now, err := os.Stat(f.path)
	if err != nil || !os.SameFile(now, f.stamp) || now.Size() != f.stamp.Size() || !now.ModTime().Equal(f.stamp.ModTime()) {
		other, _ := os.ReadFile(f.path) // it may have been deleted
		// Some network drives only change a file's time late.
		if touched := os.SameFile(now, f.stamp) && bytes.Equal(other, f.text); !touched {
			if err := f.setAside(other); err != nil {
				return err
			}
			f.untidy = true
		}
	}
	if !f.untidy {
		return nil
	}
	f.file.Close() // Windows does not replace a file that is open
	if err := files.WriteAtomic(f.path, f.text); err != nil {
		return err
	}
	_ = os.Chmod(f.path, f.stamp.Mode().Perm()) // a private log stays private, where the file system has modes
	f.untidy = false
	return f.open()
}

// setAside keeps what another program made of the log, unless it has nothing that the log lacks, and tells the user.
func (f *File) setAside(other []byte) error {
	const news = "%s: another program changed or removed it during the game, so it was written again with every event"
	if bytes.HasPrefix(f.text, other) {
		f.warn(fmt.Errorf(news, f.path))
		return nil
	}
	aside, err := files.CreateNew(f.path+".edited", f.stamp.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = aside.Write(other)
	f.warn(fmt.Errorf(news+"; that program's version is now %s", f.path, aside.Name()))
	return errors.Join(err, aside.Close())
}

// Close closes the log, after writing it again if another program has changed it since the last Write.
func (f *File) Close() (err error) {
	if f.written {
		err = f.restore()
	}
	if f.lock != nil {
		err = errors.Join(err, f.lock.Unlock())
		_ = os.Remove(f.lock.Path()) // one that is left behind locks nothing
	}
	return errors.Join(err, f.file.Close())
}

// Text returns every whole record of the log, in UTF-8. It must not be changed.
func (f *File) Text() []byte { return f.text }
