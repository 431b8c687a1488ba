package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/dev/testenv"
)

func checkRefused(t *testing.T, what string, file []byte, want error) {
	t.Helper()
	_, err := decode(file, 1)
	if !errors.Is(err, want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("%s: got %v, want one line that says %q", what, err, want)
	}
}

func TestWhatIsNoPictureIsNamed(t *testing.T) {
	for file, want := range map[string]error{
		"":                         ErrEmpty,
		"a shopping list":          ErrNotPicture,
		"BMW parts, and prices":    ErrNotPicture,
		"%PDF-1.7":                 ErrNotPicture,
		"P6 60000 60000 255 ":      ErrNotPicture, // OpenCV would decode it, unchecked
		"\x00\x00\x00\x1cftypM4A ": ErrNotPicture,
		phototest.VideoHeader:      ErrVideo,
		"\x00\x00\x00\x14ftypqt  ": ErrVideo,
		"\x1a\x45\xdf\xa3webm":     ErrVideo,
		"RIFF\x00\x00\x00\x00AVI ": ErrVideo,
	} {
		checkRefused(t, file, []byte(file), want)
	}
}

func TestVideosAsFFmpegSavesThemAreKnown(t *testing.T) {
	folder, names := t.TempDir(), []string{"a.mp4", "a.mov", "a.mkv", "a.avi", "a.ts", "a.m2ts", "a.mpg", "a.wmv", "a.flv"}
	testenv.Run(t, folder, "ffmpeg", append([]string{"-f", "lavfi", "-i", "color=size=64x64:duration=0.1"}, names...)...)
	for _, name := range names {
		file, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		checkRefused(t, name, file, ErrVideo)
	}
}

func TestARawPhotoOrAnAnimationGetsAdvice(t *testing.T) {
	const preview = "II*\x00\x08\x00\x00\x00\x01\x00" + "\xfe\x00\x04\x00\x01\x00\x00\x00\x01\x00\x00\x00"
	checkRefused(t, "a raw photo", []byte(preview), ErrSaveAsJPEG)
	animation := phototest.Magick("a.webp", "(", "+clone", "-negate", ")").Save(t, table(64, 64))
	checkRefused(t, "an animated WebP", animation, ErrSaveAsJPEG)
}

func TestAFormatThatIsNotOpenedIsNamedWithAdvice(t *testing.T) {
	const movie = "\x00\x00\x00\x08moov\x00\x00\x00\x08mdat"
	for file, want := range map[string]string{
		"\xff\x0a\xfa\x1f": "JPEG XL",
		"\x00\x00\x00\x0cJXL \r\n\x87\n\x00\x00\x00\x14ftypjxl ":           "JPEG XL",
		"\x00\x00\x00\x10ftypmif3heic\x00\x00\x00\x0cmini\x00\x00\x00\x00": "minimized header",
		"\x00\x00\x00\x14ftypmsf1\x00\x00\x00\x00hevc" + movie:             "HEIC file cannot be decoded: it is a sequence",
		"\x00\x00\x00\x14ftyphevc\x00\x00\x00\x00msf1" + movie:             "HEIC file cannot be decoded: it is a sequence",
		"\x00\x00\x00\x14ftypavis\x00\x00\x00\x00msf1" + movie:             "AVIF file cannot be decoded: it is a sequence",
		"II+\x00\x08\x00\x00\x00":                                          "BigTIFF",
		"\x00\x00\x00\x18ftypcrx ":                                         "Canon raw",
	} {
		_, err := Open([]byte(file))
		if !errors.Is(err, ErrUndecodable) || !strings.Contains(err.Error(), want) || !strings.HasSuffix(err.Error(), "as JPEG or PNG") {
			t.Errorf("got %v, want %q and advice", err, want)
		}
	}
}

func TestAFileCutShortIsRefused(t *testing.T) {
	img := table(320, 240)
	for _, form := range phototest.Forms() {
		if strings.HasPrefix(form.Name, "motion") || strings.HasPrefix(form.Name, "animated") {
			continue // what is cut from these is not the picture
		}
		t.Run(form.Name, func(t *testing.T) {
			t.Parallel()
			file := form.Save(t, img)
			checkRefused(t, "20 bytes", file[:20], ErrTruncated)
			for percent := 1; percent < 100; percent += 7 {
				checkRefused(t, "a part", file[:len(file)*percent/100], ErrTruncated)
			}
		})
	}
}

func TestAJPEGCutShortIsRefusedWhateverFollows(t *testing.T) {
	file := phototest.JPEG.Save(t, table(320, 240))
	half := file[:len(file)/2]
	checkRefused(t, "an end marker", slices.Concat(half, endMarker), ErrTruncated)
	checkRefused(t, "zeros", slices.Concat(half, make([]byte, len(half))), ErrTruncated)
}

func TestAJPEGThatEndsInGreyIsRead(t *testing.T) {
	img := table(320, 240)
	for p := img.Pix[len(img.Pix)/2:]; len(p) > 0; p = p[4:] {
		copy(p, []byte{128, 128, 128}) // what libjpeg paints where a scan has no more data
	}
	checkShows(t, phototest.JPEG.Save(t, img), img, lossy)
}

func TestAJPEGCutAtARestartMarkerIsRefused(t *testing.T) {
	img := table(320, 240)
	file := phototest.WithRestarts.Save(t, img)
	checkShows(t, file[:len(file)-2], img, lossy)
	for restart := byte(markerRST0); restart <= markerRST7; restart++ {
		at := bytes.LastIndex(file, []byte{0xff, restart})
		checkRefused(t, "before it", file[:at], ErrTruncated)
		checkRefused(t, "after it", file[:at+2], ErrTruncated)
	}
}

func TestAProgressiveJPEGCutBetweenScansIsRefused(t *testing.T) {
	file := phototest.Magick("progressive.jpg", "-interlace", "JPEG").Save(t, table(320, 240))
	checkRefused(t, "no last scan", file[:bytes.LastIndex(file, []byte{0xff, markerSOS})], ErrTruncated)

	first := bytes.Index(file, []byte{0xff, markerSOS})
	scan := file[first : first+bytes.Index(file[first:], []byte{0xff, markerDHT})]
	checkRefused(t, "endless scans", slices.Concat(file[:first], bytes.Repeat(scan, maxScans), file[first:]), ErrDamaged)
}

// claim returns a file whose header states another size.
func claim(t *testing.T, form phototest.Form, width, height int) []byte {
	t.Helper()
	file := form.Save(t, table(160, 120))
	big, little := binary.BigEndian, binary.LittleEndian
	w, h := uint32(width), uint32(height)
	switch filepath.Ext(form.Name) {
	case ".jpg":
		big.PutUint32(file[bytes.Index(file, []byte{8, 0, 120, 0, 160})+1:], h<<16|w)
	case ".png":
		big.PutUint64(file[16:], uint64(w)<<32|uint64(h))
		big.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	case ".gif":
		little.PutUint32(file[6:], h<<16|w)
	case ".bmp":
		little.PutUint64(file[18:], uint64(h)<<32|uint64(w))
	case ".webp":
		little.PutUint32(file[26:], h<<16|w)
	case ".tif":
		little.PutUint32(file[bytes.Index(file, []byte("\x00\x01\x03\x00\x01\x00\x00\x00"))+8:], w)
		little.PutUint32(file[bytes.Index(file, []byte("\x01\x01\x03\x00\x01\x00\x00\x00"))+8:], h)
	case ".heic", ".avif":
		big.PutUint64(file[bytes.Index(file, []byte("ispe"))+8:], uint64(w)<<32|uint64(h))
	}
	return file
}

func TestLimitsAreCheckedFromTheHeader(t *testing.T) {
	costly := []string{"a.tif", "a.avif", "a.heic"}
	for _, form := range []phototest.Form{
		phototest.JPEG, phototest.PNG, phototest.Magick("a.gif"), phototest.Magick("a.bmp"),
		phototest.Magick("a.webp"), phototest.Magick("a.tif"), phototest.HEIC(phototest.PNG, "a.heic"), phototest.AVIF(phototest.PNG, "a.avif"),
	} {
		t.Run(form.Name, func(t *testing.T) {
			if _, err := Open(claim(t, form, 16000, 16000)); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "16000 x 16000") {
				t.Errorf("got %v, want the size and the limit", err)
			}
			if _, err := Open(claim(t, form, 16320, 12240)); errors.Is(err, ErrTooLarge) && !slices.Contains(costly, form.Name) {
				t.Errorf("the size of a 200 MP phone photo: %v", err)
			}
		})
	}
	checkRefused(t, "a long side", claim(t, phototest.JPEG, MaxSide+1, 1), ErrTooLarge)
	checkRefused(t, "the longest sides", claim(t, phototest.PNG, 1<<28, 1<<28), ErrTooLarge)
	checkRefused(t, "no rows", claim(t, phototest.PNG, 160, 0), ErrDamaged)
	checkRefused(t, "a false size", claim(t, phototest.JPEG, 14000, 14000), ErrTruncated)
	checkRefused(t, "a costly kind", claim(t, phototest.Magick("a.png", "-define", "png:format=png64"), 13000, 13000), ErrTooLarge)
}

func TestAFileOverTheLimitOnBytesIsRefused(t *testing.T) {
	file := make([]byte, MaxBytes+1)
	copy(file, phototest.JPEG.Save(t, table(160, 120)))
	checkRefused(t, "one byte over", file, ErrTooLarge)
}

func TestAJPEGThatItsDecoderFindsDamagedIsRefusedOrSuspect(t *testing.T) {
	file := phototest.JPEG.Save(t, table(320, 240))
	checkRefused(t, "lost bytes", slices.Concat(file[:len(file)/2], file[len(file)*3/4:]), ErrDamaged)
	restarts := phototest.WithRestarts.Save(t, table(320, 240))
	restarts[bytes.LastIndex(restarts, []byte{0xff, markerRST0})+1] ^= 1
	checkRefused(t, "a flipped bit in a restart marker", restarts, ErrDamaged)

	// Damage that adds blocks leaves the scan's end unused. Only libjpeg tells.
	p, err := Open(slices.Concat(file[:len(file)*3/4], file[len(file)/2:]))
	if err == nil {
		_, err = p.Decode(0)
	}
	if err == nil && p.Suspect != jpegDecodesReduced {
		t.Errorf("repeated bytes: suspect is %v", p.Suspect)
	}
}

func TestAWebcamsPaddingIsHarmless(t *testing.T) {
	img := table(320, 240)
	plain, restarts := phototest.JPEG.Save(t, img), phototest.WithRestarts.Save(t, img)
	insert := func(file []byte, marker byte, padding string) []byte {
		return slices.Insert(slices.Clone(file), bytes.LastIndex(file, []byte{0xff, marker}), []byte(padding)...)
	}
	for what, file := range map[string][]byte{
		"zeros before the end":   insert(plain, markerEOI, strings.Repeat("\x00", 500)),
		"a few bytes before it":  insert(plain, markerEOI, "\x12\x34\x56\x78\x9a\xbc\xde\xf0\x12\x34"),
		"fill bytes before it":   insert(plain, markerEOI, strings.Repeat("\xff", 50)),
		"bytes before a restart": insert(restarts, markerRST0, "\x01\x02\x03"),
		"text before the scan":   insert(plain, markerSOS, "made by a camera that is not careful"),
		"anything after the end": append(slices.Clone(plain), "made by a camera that is not careful"...),
	} {
		t.Run(what, func(t *testing.T) { checkShows(t, file, img, lossy) })
	}
}

func TestDamagedPixelsAreAnError(t *testing.T) {
	file := phototest.PNG.Save(t, table(160, 120))
	clear(file[len(file)/2:][:100])
	checkRefused(t, "zeros in the middle", file, ErrDamaged)

	p, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	p.At(0, 0)
	if _, err := p.Decode(0); !errors.Is(err, ErrDamaged) {
		t.Errorf("after a pixel was asked for: got %v", err)
	}

	file = phototest.AVIF(phototest.PNG, "a.avif").Save(t, table(160, 120))
	clear(file[bytes.Index(file, []byte("mdat"))+4:])
	checkRefused(t, "an AVIF of zeros", file, ErrDamaged)
}
