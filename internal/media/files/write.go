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
	if err == nil { // nor must a link, such as /dev/stdout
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
	if err = fill(draft, data); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}

// fill writes and closes a file. Some file systems report a full disk only at Sync or Close.
func fill(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
