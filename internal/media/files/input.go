// Package files is what the commands do with paths: it finds and reads the
// inputs, names and writes the overlays, and makes names safe to print.
//
// An error about an input gives only the cause, for the caller to put after
// the input's name. An error about an output names the output.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/setcv/setcv/internal/media/photo"
)

// Stdin is the argument that stands for standard input.
const Stdin = "-"

// Input is one picture to read.
type Input struct {
	Name string // the path as given, or Stdin
	err  error  // why it cannot be read, when Expand knows already
}

// Read returns the input's bytes. It stops early at what is no picture or is
// past the limit on bytes, so that neither is read whole.
func (in Input) Read(stdin io.Reader) ([]byte, error) {
	if in.err != nil {
		return nil, in.err
	}
	if in.Name == Stdin {
		return readPicture(stdin, 0)
	}
	file, err := os.Open(in.Name)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, Cause(err)
	}
	return readPicture(file, info.Size())
}

// readPicture reads r, which holds size bytes, or any number if size is 0.
func readPicture(r io.Reader, size int64) ([]byte, error) {
	head, err := readHead(r)
	if err != nil {
		return nil, err
	}
	if err := photo.CheckBytes(size); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(io.MultiReader(bytes.NewReader(head), r), photo.MaxBytes+1)); err != nil {
		return nil, Cause(err)
	}
	if err := photo.CheckBytes(int64(data.Len())); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// readHead returns r's first bytes, if they may be those of a picture.
func readHead(r io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r, photo.SniffLen))
	if err != nil {
		return nil, Cause(err)
	}
	return head, photo.Sniff(head)
}

// Cause strips the system call and the raw path from an error of package os.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
