package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster/opencv"
)

func checkComplaint(t *testing.T, p process, words ...string) {
	t.Helper()
	lacks := func(word string) bool { return !strings.Contains(p.stderr, word) }
	if p.code != 2 || strings.Count(p.stderr, "\n") != 1 || slices.ContainsFunc(words, lacks) {
		t.Errorf("exit %d with %q, want 2 with one line that holds %q", p.code, p.stderr, words)
	}
}

func TestNoLibraryAddsToTheLineAboutABadFile(t *testing.T) {
	img, _ := oneTable()
	jpeg, png := phototest.JPEG.Save(t, img), phototest.PNG.Save(t, img)
	damaged, bomb := slices.Clone(png), slices.Clone(png)
	clear(damaged[len(png)/2:][:100])
	binary.BigEndian.PutUint64(bomb[16:], 30000<<32|30000)
	folder := folderWith(t, map[string][]byte{
		"half.jpg": jpeg[:len(jpeg)/2], "half.png": png[:len(png)/2], "damaged.png": damaged, "bomb.png": bomb,
		"huge.jpg": jpeg, "locked.jpg": jpeg,
	})
	causes := map[string]string{
		"half.jpg": "truncated", "half.png": "truncated", "damaged.png": "is damaged", "bomb.png": "30000 x 30000",
		"huge.jpg": "250 MB",
	}
	if err := os.Truncate(filepath.Join(folder, "huge.jpg"), photo.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	if os.Geteuid() != 0 && os.Chmod(filepath.Join(folder, "locked.jpg"), 0) == nil { // root may read anything
		causes["locked.jpg"] = "permission denied"
	}
	for name, cause := range causes {
		p := spawn(t, folder, nil, "solve", name)
		checkComplaint(t, p, name, cause)
		if p.stdout != "" {
			t.Errorf("%s: printed %q", name, p.stdout)
		}
	}
}

func TestAFullDiskOrAReadOnlyFolderStillLeavesTheAnswer(t *testing.T) {
	img, truth := oneTable()
	folder := folderWith(t, map[string][]byte{"a.jpg": phototest.JPEG.Save(t, img)})
	causes := map[string]string{}
	if info, err := os.Stat("/dev/full"); err == nil && info.Mode()&os.ModeDevice != 0 {
		causes["/dev/full"] = "no space left"
	}
	if os.Geteuid() != 0 && os.Mkdir(filepath.Join(folder, "read-only"), 0o500) == nil { // root may write anywhere
		causes["read-only"] = "permission denied"
	}
	for out, cause := range causes {
		p := spawn(t, folder, nil, "solve", "a.jpg", "-o", out)
		checkComplaint(t, p, out, cause)
		if !strings.Contains(p.stdout, truth[0].Face.String()) {
			t.Errorf("-o %s: the answer is missing from %q", out, p.stdout)
		}
	}
}

func TestNoCallIsUpheldOnADamagedJPEG(t *testing.T) {
	img, _ := oneTable()
	file := phototest.JPEG.Save(t, img)
	t.Chdir(t.TempDir())
	putFile(t, "short.jpg", slices.Concat(file[:len(file)/2], file[len(file)*3/4:]))
	exits(t, 2, "check", "--no-set", "short.jpg").complains("short.jpg", "damaged")
	if opencv.Available { // only libjpeg tells of picture data that is left over
		end := len(file) - len("\xff\xd9")
		putFile(t, "long.jpg", slices.Concat(file[:end], file[end-200:]))
		exits(t, 3, "check", "--no-set", "long.jpg").says("seems damaged")
	}
}
