//go:build cgo

package video

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/raster"
)

// record writes 2 s at 30 frames a second, 96 x 64 and white in the top left corner.
func record(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	recorder, err := NewRecorder(path, 30, ignore)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 21 {
		picture := raster.New(image.Pt(96, 64), raster.BGR)
		for y := range 24 {
			copy(picture.Row(y), bytes.Repeat([]byte{255}, raster.BGR*24))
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

func TestAFileGivesTheSameLooksWhetherOrNotItIsShown(t *testing.T) {
	for _, name := range []string{"x:y 映画.mp4", "f%d.avi"} {
		path := record(t, name)
		var all, shown, skipped []time.Duration
		for file := open(t, path); ; {
			frame, look, err := file.NextFrom(0)
			if err != nil {
				if !errors.Is(err, io.EOF) {
					t.Errorf("%s ended with %v", name, err)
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

// withBFrames returns an H.264 video at a constant rate.
func withBFrames(t *testing.T, frames, rate int) string {
	t.Helper()
	folder := t.TempDir()
	testenv.Run(t, folder, "ffmpeg", "-v", "error", "-f", "lavfi", "-i", fmt.Sprint("testsrc=96x64:", rate), "-frames:v", fmt.Sprint(frames),
		"-pix_fmt", "yuv420p", "-c:v", "libx264", "-bf", "3", "-b_strategy", "0", "b.mp4")
	return filepath.Join(folder, "b.mp4")
}

func TestARateThatIsNotBelievedDoesNotSetTheLooks(t *testing.T) {
	file, looks := open(t, withBFrames(t, 480, 480)), 0
	for _, err := file.NextLook(); err == nil; _, err = file.NextLook() {
		looks++
	}
	if looks < 8 || looks > 9 {
		t.Errorf("one second has %d looks", looks)
	}
}

func TestNoFrameIsLostWhereAFileIsResumed(t *testing.T) {
	path := withBFrames(t, 40, 30)
	all := readAll(t, open(t, path))
	for start := 16; start < 20; start++ {
		file, from, rest := open(t, path), all[start].Time, all[start:]
		for frame, look, err := file.NextFrom(from); err == nil; frame, look, err = file.NextFrom(from) {
			if frame.Time < from && look {
				continue
			}
			if len(rest) == 0 || frame.Time != rest[0].Time || !bytes.Equal(frame.Image.Pix, rest[0].Image.Pix) {
				t.Fatalf("from %v, the frame at %v is out of turn, or differs", from, frame.Time)
			}
			rest = rest[1:]
		}
		if len(rest) > 0 {
			t.Errorf("from %v, the last %d frames are lost", from, len(rest))
		}
	}
}

func TestBFramesThatAreNoLooksAreNotDecoded(t *testing.T) {
	const frames = 61
	path := withBFrames(t, frames, 30)
	shown, skipping := open(t, path), open(t, path)
	counter := &countingDecoder{decoder: skipping.decoder}
	skipping.decoder = counter
	looks := 0
	for want, look, err := shown.NextFrom(0); err == nil; want, look, err = shown.NextFrom(0) {
		if !look {
			continue
		}
		looks++
		if got, err := skipping.NextLook(); err != nil || got.Time != want.Time || !bytes.Equal(got.Image.Pix, want.Image.Pix) {
			t.Fatalf("the look at %v is at %v, or differs: %v", want.Time, got.Time, err)
		}
	}
	if looks != 16 || counter.frames > frames*2/3 {
		t.Errorf("%d frames were decoded for %d looks", counter.frames, looks)
	}
}

type countingDecoder struct {
	decoder
	frames int
}

func (d *countingDecoder) next() (time.Duration, error) {
	d.frames++
	return d.decoder.next()
}

func TestAllEightOrientationsAreShownAsFFmpegShowsThem(t *testing.T) {
	original, err := os.ReadFile(withBFrames(t, 1, 30))
	if err != nil {
		t.Fatal(err)
	}
	// A phone stores its frames as the sensor lies, and a matrix in the track's header that turns or mirrors them.
	for _, m := range [][4]int32{
		{1, 0, 0, 1}, {-1, 0, 0, 1}, {1, 0, 0, -1}, {-1, 0, 0, -1}, {0, 1, 1, 0}, {0, -1, 1, 0}, {0, 1, -1, 0}, {0, -1, -1, 0},
	} {
		turned := slices.Clone(original)
		matrix := turned[bytes.Index(turned, []byte("tkhd"))+44:]
		if _, err := binary.Encode(matrix, binary.BigEndian, []int32{m[0] << 16, m[1] << 16, 0, m[2] << 16, m[3] << 16}); err != nil {
			t.Fatal(err)
		}
		path := write(t, "phone.mp4", turned)
		testenv.Run(t, filepath.Dir(path), "ffmpeg", "-v", "error", "-i", path, "-qp", "0", "shown.mp4")
		got, want := readAll(t, open(t, path))[0].Image, readAll(t, open(t, filepath.Join(filepath.Dir(path), "shown.mp4")))[0].Image
		if got.Size() != want.Size() || meanDifference(got, want) > 2 {
			t.Errorf("under the matrix %v, the frame of %v is not FFmpeg's of %v", m, got.Size(), want.Size())
		}
	}
}

// meanDifference compares two pictures of one size, in levels of 255.
func meanDifference(a, b raster.Image) float64 {
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix))
}

func TestWhatIsNoVideo(t *testing.T) {
	whole, err := os.ReadFile(record(t, "whole.mp4"))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		filepath.Join(t.TempDir(), "missing.mp4"): "no such file",
		t.TempDir():                      "folder",
		write(t, "empty.mp4", nil):       "empty",
		write(t, "cut.mp4", whole[:400]): "cut short",
		write(t, "notes.txt", bytes.Repeat([]byte("a line\n"), 1000)): "not a video",
	} {
		if _, err := OpenFile(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

// shape is the size and pixel format of a part of a video.
type shape struct {
	size   image.Point
	format string
}

var changes = []shape{
	{image.Pt(96, 64), "yuv420p"}, {image.Pt(50, 30), "yuv420p"}, {image.Pt(640, 360), "yuv420p"},
	{image.Pt(360, 640), "yuv420p"}, {image.Pt(360, 640), "yuv444p"}, {image.Pt(360, 640), "yuv422p10le"},
}

// encode has FFmpeg's command make some frames of a white corner, 10 a second, and returns the file.
func encode(t *testing.T, s shape, frames int, args ...string) []byte {
	t.Helper()
	still := write(t, "still.jpg", jpegOf(t, corner(s.size)))
	testenv.Run(t, filepath.Dir(still), "ffmpeg", slices.Concat([]string{
		"-v", "error", "-loop", "1", "-r", "10", "-i", still, "-frames:v", fmt.Sprint(frames), "-pix_fmt", s.format, "-threads", "1",
	}, args, []string{"out"})...)
	encoded, err := os.ReadFile(filepath.Join(filepath.Dir(still), "out"))
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestAVideoMayChangeItsSizeAndPixelFormat(t *testing.T) {
	const each = 3 // frames
	var ts, h264, vp9 []byte
	for i, s := range changes {
		// Each part's clock starts anew, or an hour ahead.
		ts = append(ts, encode(t, s, each, "-c:v", "libx264", "-bf", "0", "-output_ts_offset", fmt.Sprint(i/4*3600), "-f", "mpegts")...)
		h264 = append(h264, encode(t, s, each, "-f", "h264")...)
		const ivfHeader = 32
		vp9 = append(vp9, encode(t, s, each, "-c:v", "vp9", "-deadline", "realtime", "-f", "ivf")[min(i, 1)*ivfHeader:]...)
	}
	for name, content := range map[string][]byte{"a.ts": ts, "a.h264": h264, "a.ivf": vp9} {
		for how, file := range map[string]*File{"file": open(t, write(t, name, content)), "pipe": piped(t, content)} {
			frames := readAll(t, file)
			if len(frames) != each*len(changes) {
				t.Fatalf("%s as a %s has %d frames", name, how, len(frames))
			}
			for i, frame := range frames {
				checkCorner(t, frame.Image)
				due := time.Duration(i) * 100 * time.Millisecond
				if frame.Image.Size() != changes[i/each].size || frame.Time < due || frame.Time > due && how == "file" {
					t.Errorf("%s as a %s: frame %d is %v at %v", name, how, i, frame.Image.Size(), frame.Time)
				}
			}
		}
	}
}

func TestColorsAreConvertedAsTheVideoStates(t *testing.T) {
	for _, tags := range [][2]string{{"bt709", "tv"}, {"bt709", "pc"}, {"smpte170m", "tv"}} {
		file := encode(t, changes[0], 1, "-vf", "scale=out_color_matrix="+tags[0]+":out_range="+tags[1],
			"-colorspace", tags[0], "-color_range", tags[1], "-c:v", "vp9", "-lossless", "1", "-f", "webm")
		got := readAll(t, open(t, write(t, "a.webm", file)))[0].Image.Pixel(80, 50)
		for i, want := range []uint8{felt.B, felt.G, felt.R} {
			if off := int(got[i]) - int(want); off*off > 5*5 {
				t.Errorf("%v: the felt is %v in BGR, want %v in RGB", tags, got, felt)
			}
		}
	}
}

func TestADamagedVideoPlaysOnAndOneCutShortSaysSo(t *testing.T) {
	whole := encode(t, changes[0], 60, "-c:v", "mjpeg", "-pix_fmt", "yuvj420p", "-f", "avi")
	frame := len(whole)/3 + bytes.Index(whole[len(whole)/3:], []byte{0xff, markerSOI})
	clear(whole[frame : frame+200])
	file := open(t, write(t, "damaged.avi", whole))
	if frames, told := readDamaged(t, file); len(frames) < 58 || !strings.Contains(told, "damaged frames between") {
		t.Errorf("got %d frames, and %q", len(frames), told)
	}
	if _, told := readDamaged(t, open(t, write(t, "cut.avi", whole[:len(whole)/2]))); !strings.Contains(told, "may be cut short") {
		t.Errorf("of half of 6 s, the user is told %q", told)
	}
}

func TestFramesThatAreBuiltOnADamagedOneAreLeftOutUntilTheNextKeyFrame(t *testing.T) {
	const keyEvery = 20
	folder := t.TempDir()
	testenv.Run(t, folder, "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "testsrc2=320x240:10", "-frames:v", "60", "-pix_fmt", "yuv420p",
		"-c:v", "libx264", "-threads", "1", "-g", fmt.Sprint(keyEvery), "-sc_threshold", "0", "-bf", "3", "-b_strategy", "0", "sound.mp4")
	sound := readAll(t, open(t, filepath.Join(folder, "sound.mp4")))
	content, err := os.ReadFile(filepath.Join(folder, "sound.mp4"))
	if err != nil {
		t.Fatal(err)
	}
	noticed := 0
	for percent := 36; percent < 60; percent += 3 { // all within the second of three groups
		damaged := slices.Clone(content)
		copy(damaged[len(damaged)*percent/100:], "damage")
		frames, told := readDamaged(t, open(t, write(t, "damaged.mp4", damaged)))
		if told == "" {
			continue // a video has no checksum, and some damage decodes as a valid picture
		}
		noticed++
		for _, frame := range frames {
			if want := sound[frame.Time/(100*time.Millisecond)]; !bytes.Equal(frame.Image.Pix, want.Image.Pix) {
				t.Fatalf("with damage at %d%%, the frame at %v is given, and is spoiled", percent, frame.Time)
			}
		}
		if len(frames) < 2*keyEvery-4 || !strings.Contains(told, "damaged frames between") {
			t.Errorf("with damage at %d%%, there are %d frames, and the user is told %q", percent, len(frames), told)
		}
	}
	if noticed < 5 {
		t.Errorf("of 8 damaged videos, %d were noticed", noticed)
	}
}

func TestAStreamThatHasNoKeyFramesCanBeJoinedMidway(t *testing.T) {
	ts := encode(t, changes[2], 60, "-c:v", "libx264", "-bf", "0", "-x264-params", "intra-refresh=1:keyint=10", "-f", "mpegts")
	const packetLen = 188
	if frames := readAll(t, piped(t, ts[len(ts)/packetLen/3*packetLen:])); len(frames) < 15 {
		t.Errorf("got %d frames", len(frames))
	}
}

func TestTheLooksAtAVideoOfVaryingRateAreEvenInTime(t *testing.T) {
	folder := t.TempDir()
	// Two seconds at 60 frames a second, and two at 20.
	testenv.Run(t, folder, "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "testsrc=96x64:60:d=4", "-vf", "select='lt(t,2)+not(mod(n,3))'",
		"-vsync", "vfr", "-pix_fmt", "yuv420p", "varying.mp4")
	file, last := open(t, filepath.Join(folder, "varying.mp4")), -LookPeriod
	for frame, err := file.NextLook(); err == nil; frame, err = file.NextLook() {
		if off := frame.Time - last - LookPeriod; off.Abs() > time.Second/20 {
			t.Errorf("the look after that at %v is at %v", last, frame.Time)
		}
		last = frame.Time
	}
	if last < 3800*time.Millisecond {
		t.Errorf("the last look is at %v", last)
	}
}

func TestALowAverageRateDoesNotThinOutTheLooksWhereFramesAreMany(t *testing.T) {
	folder := t.TempDir()
	// Two seconds at 30 frames a second, and then a frame every ten seconds.
	testenv.Run(t, folder, "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "testsrc=96x64:30:d=41", "-vf", "select='lt(t,2)+not(mod(n,300))'",
		"-vsync", "vfr", "-pix_fmt", "yuv420p", "-bf", "0", "bursts.mp4")
	file, looks := open(t, filepath.Join(folder, "bursts.mp4")), 0
	for frame, err := file.NextLook(); err == nil && frame.Time < 2*time.Second; frame, err = file.NextLook() {
		looks++
	}
	if looks < 15 || looks > 17 {
		t.Errorf("at %.1f frames a second on average, the first two seconds have %d looks", file.Rate(), looks)
	}
}
