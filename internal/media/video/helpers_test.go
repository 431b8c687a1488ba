package video

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

func TestMain(m *testing.M) {
	opencv.Setup()
	m.Run()
}

func ignore(error) {}

// warnings gathers what the user is told, from any goroutine.
type warnings struct {
	mu   sync.Mutex
	told string
}

func (w *warnings) add(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.told += err.Error() + "\n"
}

func (w *warnings) String() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.told
}

// newUser gives the test a home of its own, in which no camera is known.
func newUser(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
}

var (
	small = image.Pt(64, 48)
	felt  = color.RGBA{30, 160, 60, 255}
)

func plain(size image.Point, level uint8) image.Image {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{Y: level}), image.Point{}, draw.Src)
	return picture
}

// corner returns green felt whose top left quarter is white.
func corner(size image.Point) image.Image {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, image.NewUniform(felt), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rectangle{Max: size.Div(2)}, image.White, image.Point{}, draw.Src)
	return picture
}

// checkCorner fails unless a frame shows what corner drew, out to its last pixels.
func checkCorner(t *testing.T, frame raster.Image) {
	t.Helper()
	right, bottom := frame.Width-1, frame.Height-1
	for at, want := range map[image.Point]color.RGBA{
		{}: {255, 255, 255, 255}, frame.Size().Div(3): {255, 255, 255, 255}, {right, 0}: felt, {0, bottom}: felt, {right, bottom}: felt,
	} {
		for i, level := range []uint8{want.B, want.G, want.R} {
			if off := int(frame.Pixel(at.X, at.Y)[i]) - int(level); off*off > 30*30 {
				t.Fatalf("a frame of %v is %v in BGR at %v, want %v in RGB", frame.Size(), frame.Pixel(at.X, at.Y), at, want)
			}
		}
	}
}

func jpegOf(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func write(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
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

// readAll returns every frame of a video that must be sound.
func readAll(t *testing.T, file *File) []Frame {
	t.Helper()
	frames, told := readDamaged(t, file)
	if told != "" {
		t.Errorf("the user is told: %s", told)
	}
	return frames
}

func readDamaged(t *testing.T, file *File) (frames []Frame, told string) {
	t.Helper()
	file.Warn = func(err error) { told += err.Error() + "\n" }
	for {
		frame, _, err := file.NextFrom(0)
		if errors.Is(err, io.EOF) {
			return frames, told
		} else if err != nil {
			t.Fatal(err)
		}
		frames = append(frames, frame)
	}
}

// watch opens a stream until the test ends.
func watch(t *testing.T, address string) *Live {
	t.Helper()
	live, err := OpenLive(t.Context(), Source{Kind: KindStream, Address: address}, ignore)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(live.Close)
	return live
}
