//go:build cgo

package video

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

func TestMain(m *testing.M) {
	opencv.Quiet()
	m.Run()
}

// record writes 2 s at 30 frames a second, 96 x 64 and white in the top left corner, from frames of two sizes.
func record(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	recorder, err := NewRecorder(path, 30)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 21 {
		scale := 1 + i%2
		picture := raster.New(image.Pt(96, 64).Mul(scale), raster.BGR)
		for y := range 24 * scale {
			copy(picture.Row(y), bytes.Repeat([]byte{255}, raster.BGR*24*scale))
		}
		if err := recorder.Write(Frame{Image: picture, Time: time.Duration(i) * 100 * time.Millisecond}); err != nil {
			t.Fatal(err)
		}
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t *testing.T, path string) *File {
	t.Helper()
	file, err := OpenFile(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(file.Close)
	return file
}

func TestAFileGivesTheSameLooksWhetherOrNotItIsShown(t *testing.T) {
	for _, name := range []string{"x:y 映画.mp4", "f%d.avi"} {
		path := record(t, name)
		var all, shown, skipped []time.Duration
		for file := open(t, path); ; {
			frame, look, err := file.Next()
			if err != nil {
				if !errors.Is(err, io.EOF) || file.Shortfall() > 0 {
					t.Errorf("%s ended with %v, %v short", name, err, file.Shortfall())
				}
				break
			}
			frame.Release()
			if all = append(all, frame.Time); look {
				shown = append(shown, frame.Time)
			}
		}
		for file := open(t, path); ; {
			frame, err := file.NextLook()
			if err != nil {
				break
			}
			frame.Release()
			skipped = append(skipped, frame.Time)
		}
		if len(all) != 61 || !slices.IsSorted(all) || (all[60]-2*time.Second).Abs() > 40*time.Millisecond {
			t.Errorf("%s has frames at %v", name, all)
		}
		if len(shown) != 16 || !slices.Equal(shown, skipped) {
			t.Errorf("%s has looks at %v when shown, and at %v when not", name, shown, skipped)
		}
	}
}

func TestAPhoneVideoIsUpright(t *testing.T) {
	const one = 1 << 16
	original, err := os.ReadFile(record(t, "level.mp4"))
	if err != nil {
		t.Fatal(err)
	}
	// A phone stores its frames as the sensor lies, and a matrix in the track's header that turns them.
	for _, turn := range []struct {
		name        string
		cos, sin    int32
		size, white image.Point
	}{
		{"a quarter clockwise", 0, one, image.Pt(64, 96), image.Pt(60, 4)},
		{"a half", -one, 0, image.Pt(96, 64), image.Pt(92, 60)},
		{"a quarter anticlockwise", 0, -one, image.Pt(64, 96), image.Pt(4, 92)},
	} {
		turned := slices.Clone(original)
		matrix := turned[bytes.Index(turned, []byte("tkhd"))+44:]
		if _, err := binary.Encode(matrix, binary.BigEndian, []int32{turn.cos, turn.sin, 0, -turn.sin, turn.cos}); err != nil {
			t.Fatal(err)
		}
		frame, err := open(t, write(t, "phone.mp4", turned)).NextLook()
		if err != nil {
			t.Fatal(err)
		}
		if size := frame.Image.Size(); size != turn.size {
			t.Errorf("%s: the frame is %v", turn.name, size)
		} else if frame.Image.Pixel(turn.white.X, turn.white.Y)[0] < 200 {
			t.Errorf("%s: the white corner is not at %v", turn.name, turn.white)
		}
		frame.Release()
	}
}

func write(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestWhatIsNoVideo(t *testing.T) {
	whole, err := os.ReadFile(record(t, "whole.mp4"))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		filepath.Join(t.TempDir(), "missing.mp4"): "no such file",
		t.TempDir():                               "folder",
		write(t, "empty.mp4", nil):                "empty",
		write(t, "cut.mp4", whole[:len(whole)/2]): "cut short",
		write(t, "notes.txt", bytes.Repeat([]byte("a line\n"), 1000)): "not a video",
	} {
		if _, err := OpenFile(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestARecordingThatCannotBeWritten(t *testing.T) {
	for _, name := range []string{"out.txt", "missing/out.mp4"} {
		if _, err := NewRecorder(filepath.Join(t.TempDir(), name), 30); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
