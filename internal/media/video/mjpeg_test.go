package video

import (
	"bytes"
	"errors"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/raster"
)

func TestAnMJPEGRecordingKeepsItsTimes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "film.mjpeg")
	recorder, err := NewRecorder(path, 8, ignore)
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range []time.Duration{0, time.Second} {
		if err := recorder.Write(Frame{raster.New(image.Pt(64, 48), raster.BGR), at}); err != nil {
			t.Fatal(err)
		}
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	file, err := OpenFile(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for i := range 9 {
		if frame, err := file.NextLook(); err != nil || frame.Time != time.Duration(i)*time.Second/8 {
			t.Fatalf("frame %d is at %v: %v", i, frame.Time, err)
		}
	}
}

func TestEveryJPEGIsFoundWhateverLiesBetween(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	simple := jpegOf(t, corner(small))
	thumbnail := slices.Concat([]byte{0xff, 0xe1, byte((len(simple) + 2) >> 8), byte(len(simple) + 2)}, simple)
	kinds := [][]byte{simple, slices.Concat(simple[:2], thumbnail, simple[2:]), slices.Concat(simple[:2], []byte{0xff, 0xff}, simple[2:])}
	gaps := []string{"", "\r\n--frame\r\nContent-Length: 3\r\n\r\n", "\x00\x00\x00", "\xff", "\xff\xd9", "\xff\xe0"}
	var stream []byte
	var want [][]byte
	for range 200 {
		want = append(want, kinds[random.IntN(len(kinds))])
		stream = slices.Concat(stream, []byte(gaps[random.IntN(len(gaps))]), want[len(want)-1])
	}
	for _, in := range []io.Reader{bytes.NewReader(stream), iotest.OneByteReader(bytes.NewReader(stream))} {
		next := splitJPEGs(in)
		for i := range want {
			if got, err := next(); err != nil || !bytes.Equal(got, want[i]) {
				t.Fatalf("JPEG %d has %d bytes, want %d: %v", i, len(got), len(want[i]), err)
			}
		}
		if _, err := next(); !errors.Is(err, io.EOF) {
			t.Errorf("at the end: %v", err)
		}
	}
}

func TestBareJPEGsPlayFromTimeZeroWithoutTheDamagedOnes(t *testing.T) {
	large, turned := image.Pt(320, 240), image.Pt(240, 320)
	whole := jpegOf(t, corner(large))
	tables, scan := bytes.Index(whole, []byte{0xff, 0xc4}), bytes.Index(whole, []byte{0xff, 0xda})
	content := slices.Concat(
		jpegOf(t, corner(small)),
		whole[:len(whole)*3/4],
		whole[:tables], whole[scan:], // with no Huffman tables, as a webcam sends it
		whole[:len(whole)-2], // with no end marker
		jpegOf(t, corner(turned)),
	)
	for how, file := range map[string]*File{"file": open(t, write(t, "bare", content)), "pipe": piped(t, content)} {
		var sizes []image.Point
		frames, told := readDamaged(t, file)
		for _, frame := range frames {
			checkCorner(t, frame.Image)
			sizes = append(sizes, frame.Image.Size())
		}
		if !slices.Equal(sizes, []image.Point{small, large, large, turned}) || !strings.Contains(told, "damaged frames between 0:00 and 0:01") {
			t.Fatalf("a %s gives frames of %v, and says %q", how, sizes, told)
		}
		if frames[0].Time != 0 || how == "file" && frames[3].Time != 133333*time.Microsecond {
			t.Errorf("a %s runs from %v to %v", how, frames[0].Time, frames[3].Time)
		}
	}
}

func TestAFrameAboveTheLimitIsRefused(t *testing.T) {
	const markerSOF0 = 0xc0
	vast := append(jpegOf(t, corner(small)), 0)
	copy(vast[bytes.Index(vast, []byte{0xff, markerSOF0})+5:], []byte{0x18, 0, 0x18, 0}) // 6144 x 6144
	vast = slices.Insert(vast, len(vast)-3, bytes.Repeat([]byte{1}, 1<<17)...)
	if _, err := open(t, write(t, "vast.mjpeg", vast)).NextLook(); !errors.Is(err, errFrameTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestASlowCameraOnAPipeIsInRealTimeAndAStallCanBeLeft(t *testing.T) {
	const apart = 300 * time.Millisecond
	w, frame := pipeToStdin(t), jpegOf(t, corner(small))
	send := func() {
		if _, err := w.Write(frame); err != nil {
			t.Error(err)
		}
	}
	send()
	file, err := OpenPipe(t.Context(), "-")
	if err != nil {
		t.Fatal(err)
	}
	if first, _, err := file.NextFrom(0); err != nil || first.Time != 0 {
		t.Fatalf("the first frame is at %v: %v", first.Time, err)
	}
	time.AfterFunc(apart, send)
	if second, _, err := file.NextFrom(0); err != nil || second.Time < apart {
		t.Fatalf("the second frame is at %v: %v", second.Time, err)
	}
	ended := make(chan error, 1)
	go func() { _, err := file.NextLook(); ended <- err }()
	file.Close()
	videotest.Eventually(t, "the stalled read to end", func() bool { return len(ended) > 0 })
}

// pipeToStdin makes standard input a pipe until the test ends, and returns its other end.
func pipeToStdin(t *testing.T) *os.File {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	before := os.Stdin
	os.Stdin = r
	t.Cleanup(func() {
		os.Stdin = before
		w.Close()
		r.Close()
	})
	return w
}

// piped opens a video that comes through standard input.
func piped(t *testing.T, content []byte) *File {
	t.Helper()
	w := pipeToStdin(t)
	go func() {
		_, _ = w.Write(content) // the test may end first
		w.Close()
	}()
	source, err := Parse("-")
	if err != nil || source.Kind != KindPipe {
		t.Fatalf("got %+v, %v", source, err)
	}
	file, err := OpenPipe(t.Context(), source.Address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(file.Close)
	return file
}
