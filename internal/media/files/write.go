package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/setcv/setcv/internal/media/photo"
)

// The permissions of what is created, before the umask.
const fileMode, folderMode = 0o666, 0o777

// WritePicture is WriteAtomic for a picture, in the format that the path's extension names.
func WritePicture(path string, img image.Image) error {
	encoded, err := photo.Encode(img, extensionOf(path))
	if err != nil {
		return writeError(path, err)
	}
	return WriteAtomic(path, encoded)
}

// extensionOf takes a name without one, such as /dev/stdout, to ask for JPEG.
func extensionOf(path string) string { return cmp.Or(filepath.Ext(path), ".jpg") }

// WriteAtomic writes a file, and any folders that it lacks. The path holds
// either what it held before or all of data, whatever fails.
func WriteAtomic(path string, data []byte) error {
	if err := writeAtomic(path, data); err != nil {
		return writeError(path, err)
	}
	return nil
}

func writeError(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", Printable(path), Cause(err))
}

func writeAtomic(path string, data []byte) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a pipe or a device must not be replaced
		return os.WriteFile(path, data, fileMode)
	}
	if err == nil { // a link must stay a link, so its target is replaced
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	folder, _ := filepath.Split(path)
	if folder != "" && errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(folder, folderMode); err != nil {
			return err
		}
	}
	mode := os.FileMode(fileMode)
	if old != nil {
		mode = old.Mode().Perm() // a private file stays private
	}
	draft, err := os.OpenFile(folder+".setcv-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = writeAndClose(draft, data); err == nil {
		err = robustio.Rename(draft.Name(), path) // on Windows it waits for a program that is reading the file
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
		return err
	}
	SyncFolderOf(path)
	return nil
}

// SyncFolderOf puts a new file's name on the disk, without which a power cut may
// lose the whole file. Windows and some file systems refuse this, and need none.
func SyncFolderOf(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// CreateNew creates a file, and never replaces one. If the name is taken, it gets a number, as in game-2.mp4.
func CreateNew(path string, mode fs.FileMode) (*os.File, error) {
	extension := filepath.Ext(path)
	for name, n := path, 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}

// writeAndClose also syncs the file, since some file systems report a full disk only at Sync or Close.
func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
