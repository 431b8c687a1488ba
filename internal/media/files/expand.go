package files

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	errNoPictures = errors.New("no pictures in this folder")
	errStdinTwice = errors.New("standard input can be read only once")

	pictureExtensions = []string{".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".jxl", ".webp", ".tif", ".tiff", ".bmp", ".gif"}
)

// Expand returns the inputs that the arguments name, in order. A folder stands
// for its pictures, sorted by name, without hidden files, overlays and
// subfolders. Every argument gives at least one input; a bad one fails in Read.
func Expand(args []string) []Input {
	var inputs []Input
	var stdinErr error // nil for the first "-"
	for _, arg := range args {
		if arg == Stdin {
			inputs = append(inputs, Input{arg, stdinErr})
			stdinErr = errStdinTwice
		} else if isFolder(arg) {
			inputs = append(inputs, picturesIn(arg)...)
		} else {
			inputs = append(inputs, Input{Name: arg})
		}
	}
	return inputs
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func picturesIn(folder string) []Input {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []Input{{folder, Cause(err)}}
	}
	var inputs []Input
	for _, entry := range entries {
		name := entry.Name()
		if path := inFolder(folder, name); name[0] != '.' && !strings.HasSuffix(name, overlaySuffix) && isPicture(path) {
			inputs = append(inputs, Input{Name: path})
		}
	}
	if len(inputs) == 0 {
		return []Input{{folder, errNoPictures}}
	}
	return inputs
}

// inFolder joins without cleaning, so that the folder stays as it was given,
// and "link/.." keeps its meaning.
func inFolder(folder, name string) string {
	if folder == "" || os.IsPathSeparator(folder[len(folder)-1]) {
		return folder + name
	}
	return folder + string(filepath.Separator) + name
}

// isPicture goes by the name or else by the first bytes. So a broken photo.jpg
// is reported, a photo with no extension is read, and other files are passed over.
func isPicture(path string) bool {
	named := slices.Contains(pictureExtensions, strings.ToLower(filepath.Ext(path)))
	info, err := os.Stat(path)
	if err != nil {
		return named
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return false
	}
	return named || startsLikePicture(path)
}

func startsLikePicture(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = readHead(file)
	return err == nil
}
