package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/setcv/setcv/internal/media/photo"
)

const (
	overlaySuffix = ".sets.jpg"
	// maxStemLen is in bytes. It leaves room for a number and the suffix in a name of 255.
	maxStemLen = 230
)

// OverlayPaths returns where each input's overlay goes: photo.sets.jpg in the
// current folder, or in the folder that out names, or out itself if that names
// a picture. A name that another overlay or an input has gets a number, as in
// photo-2.sets.jpg. It fails if out names an input, or one file for several.
func OverlayPaths(inputs []Input, out string) ([]string, error) {
	originals := identities(inputs)
	if namesFolder(out) {
		return pathsInFolder(inputs, out, originals), nil
	}
	if err := photo.CanEncode(extensionOf(out)); err != nil {
		return nil, fmt.Errorf("%s: %w, and a new folder's in /", Printable(out), err)
	}
	if len(inputs) > 1 {
		return nil, fmt.Errorf("%s: one file cannot hold %d overlays: name a folder", Printable(out), len(inputs))
	}
	if originals.include(out) {
		return nil, fmt.Errorf("%s: the overlay would replace its input: choose another name", Printable(out))
	}
	return slices.Repeat([]string{out}, len(inputs)), nil
}

// namesFolder reports whether out is a folder, or does not exist and has no extension.
func namesFolder(out string) bool {
	if info, err := os.Stat(out); err == nil {
		return info.IsDir()
	}
	return filepath.Ext(out) == ""
}

func pathsInFolder(inputs []Input, folder string, originals fileSet) []string {
	paths := make([]string, len(inputs))
	taken := map[string]bool{}
	for _, in := range inputs { // no overlay may take the name of a missing input, or it would be read as that input
		if _, err := os.Stat(in.Name); err != nil {
			taken[foldName(filepath.Base(in.Name))] = true
		}
	}
	for i, in := range inputs {
		name := in.stem() + overlaySuffix
		for n := 2; taken[foldName(name)] || originals.include(inFolder(folder, name)); n++ {
			name = fmt.Sprintf("%s-%d%s", in.stem(), n, overlaySuffix)
		}
		taken[foldName(name)] = true
		paths[i] = inFolder(folder, name)
	}
	return paths
}

// foldName gives one text for all names that macOS and memory cards treat as the same file.
func foldName(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// stem returns the input's name without its folder and extension.
func (in Input) stem() string {
	if in.Name == Stdin {
		return "stdin"
	}
	stem := filepath.Base(in.Name)
	if extension := filepath.Ext(stem); extension != stem && !strings.Contains(extension, " ") {
		stem = strings.TrimSuffix(stem, extension)
	}
	if len(stem) > maxStemLen {
		return strings.ToValidUTF8(stem[:maxStemLen], "")
	}
	return stem
}

// fileSet holds files by identity, so that links and other spellings of a path
// count. They are grouped by size, to keep a search short.
type fileSet map[int64][]fs.FileInfo

func identities(inputs []Input) fileSet {
	set := fileSet{}
	for _, in := range inputs {
		info, err := os.Stat(in.Name)
		if in.Name == Stdin {
			info, err = os.Stdin.Stat()
		}
		if err == nil {
			set[info.Size()] = append(set[info.Size()], info)
		}
	}
	return set
}

func (s fileSet) include(path string) bool {
	info, err := os.Stat(path)
	if err != nil { // "new/../a.jpg" is a.jpg once the new folder has been made
		info, err = os.Stat(filepath.Clean(path))
	}
	return err == nil && slices.ContainsFunc(s[info.Size()], func(other fs.FileInfo) bool { return os.SameFile(info, other) })
}
