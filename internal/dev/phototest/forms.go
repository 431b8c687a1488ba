// Package phototest saves a picture in the forms that people have, for tests.
package phototest

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// VideoHeader is how an MP4 file begins.
const VideoHeader = "\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00isommp42"

// Form is one way to save a picture.
type Form struct {
	Name string // with the usual extension
	// Save returns a file that shows img when it is opened as it should be.
	// A form that needs an outside program ends the test as testenv.Lacks does.
	Save func(tb testing.TB, img *image.RGBA) []byte
}

// Forms returns every format and its variants, stored upright.
func Forms() []Form {
	// The video holds the markers that end one JPEG and begin another.
	video := []byte(VideoHeader + "\xff\xd9\xff\xd8\xff\xda" + strings.Repeat("frame", 100))
	noEnd := func(jpeg []byte) []byte { return jpeg[:len(jpeg)-2] }
	withVideo := func(file []byte) []byte { return slices.Concat(file, video) }
	progressive := Magick("progressive.jpg", "-interlace", "JPEG")
	return []Form{
		JPEG, progressive, WithRestarts,
		Magick("cmyk.jpg", "-colorspace", "CMYK"),
		Magick("full-color.jpg", "-sampling-factor", "1x1"),
		Magick("half-color.jpg", "-sampling-factor", "2x1"),
		JPEG.then("webcam-frame.jpg", withoutTables),
		JPEG.then("no-end-marker.jpg", noEnd),
		progressive.then("progressive-no-end-marker.jpg", noEnd),
		JPEG.then("motion-photo.jpg", withVideo),
		JPEG.then("", noEnd).then("motion-photo-no-end-marker.jpg", withVideo),
		PNG,
		Magick("16-bit.png", "-define", "png:format=png48"),
		Magick("palette.png", "-colors", "256", "-define", "png:format=png8"),
		Magick("interlaced.png", "-interlace", "PNG"),
		Magick("alpha.png", "-define", "png:format=png32"),
		Magick("16-bit-alpha.png", "-define", "png:format=png64"),
		Magick("lossy.webp"),
		Magick("lossless.webp", "-define", "webp:lossless=true", "-define", "webp:method=0"),
		encoded("plain.tif", func(w io.Writer, img image.Image) error { return tiff.Encode(w, img, nil) }),
		Magick("lzw-big-endian.tif", "-compress", "LZW", "-define", "tiff:endian=msb"),
		Magick("16-bit-tiled.tif", "-depth", "16", "-compress", "none", "-define", "tiff:tile-geometry=128x128"),
		Magick("cmyk.tif", "-colorspace", "CMYK"),
		encoded("plain.bmp", bmp.Encode),
		Magick("alpha.bmp", "-alpha", "on"),
		Magick("run-length.bmp", "-type", "Palette", "-compress", "RLE"),
		Magick("plain.gif"),
		Magick("animated.gif", "(", "+clone", "-negate", ")"),
		HEIC(PNG, "plain.heic"),
		HEIC(Magick("16-bit.png", "-define", "png:format=png48"), "10-bit.heic", "-b", "10"),
		HEIC(PNG, "").then("mif1-brand.heic", func(file []byte) []byte { return slices.Concat(file[:8], []byte("mif1"), file[12:]) }),
		HEIC(PNG, "").then("motion-photo.heic", withVideo),
		HEIC(PNG, "limited-range.heic", "--full_range_flag", "0", "--matrix_coefficients", "1"),
		IPhone,
		AVIF(PNG, "plain.avif"),
		AVIF(Magick("16-bit.png", "-define", "png:format=png48"), "10-bit.avif", "-b", "10", "-p", "chroma=422"),
	}
}

// The two plain forms, which need no outside program.
var (
	JPEG = encoded("plain.jpg", func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 92}) })
	PNG  = encoded("plain.png", (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode)
)

// WithRestarts is a JPEG with restart markers, as many cameras write.
var WithRestarts = Transcoded("restarts.jpg", "-restart", "1")

// Transcoded returns the form that jpegtran makes of a JPEG, with the given options.
func Transcoded(name string, options ...string) Form {
	return JPEG.through(name, "jpegtran", func(in, out string) []string { return slices.Concat(options, []string{"-outfile", out, in}) })
}

// withoutTables takes the standard Huffman tables out of a JPEG, as a webcam does.
func withoutTables(file []byte) []byte {
	return slices.Concat(file[:bytes.Index(file, []byte("\xff\xc4"))], file[bytes.Index(file, []byte("\xff\xda")):])
}

func encoded(name string, encode func(io.Writer, image.Image) error) Form {
	return Form{name, func(tb testing.TB, img *image.RGBA) []byte {
		var file bytes.Buffer
		if err := encode(&file, img); err != nil {
			tb.Fatal(err)
		}
		return file.Bytes()
	}}
}

func (f Form) then(name string, change func([]byte) []byte) Form {
	return Form{name, func(tb testing.TB, img *image.RGBA) []byte { return change(f.Save(tb, img)) }}
}

// Magick returns the form that ImageMagick saves under a name, with the given options.
func Magick(name string, options ...string) Form { return PNG.throughMagick(name, options...) }

func (f Form) throughMagick(name string, options ...string) Form {
	// ImageMagick 7 is "magick", and Debian names version 6 after itself. A plain "convert" may be any program, as on Windows.
	program := "magick"
	if _, err := exec.LookPath(program); err != nil {
		program = "convert-im6"
	}
	return f.through(name, program, func(in, out string) []string { return slices.Concat([]string{in}, options, []string{out}) })
}

// HEIC returns the form that libheif's encoder makes of a JPEG or PNG form.
func HEIC(from Form, name string, options ...string) Form {
	form := from.through("out.heic", "heif-enc", func(in, out string) []string {
		return slices.Concat(options, []string{"-q", "60", "-p", "preset=ultrafast", "-o", out, in})
	})
	return Form{name, form.Save}
}

// AVIF returns the form that libheif's encoder makes of a JPEG or PNG form.
func AVIF(from Form, name string, options ...string) Form {
	form := from.through("out.avif", "heif-enc", func(in, out string) []string {
		return slices.Concat(options, []string{"-A", "-q", "70", "-p", "speed=9", "-o", out, in})
	})
	return Form{name, form.Save}
}

func (f Form) through(name, program string, args func(in, out string) []string) Form {
	return Form{name, func(tb testing.TB, img *image.RGBA) []byte {
		folder, in := tb.TempDir(), "in"+filepath.Ext(f.Name)
		if err := os.WriteFile(filepath.Join(folder, in), f.Save(tb, img), 0o600); err != nil {
			tb.Fatal(err)
		}
		testenv.Run(tb, folder, program, args(in, name)...)
		file, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			tb.Fatal(err)
		}
		return file
	}}
}

// Orientations returns each format that has an orientation tag, in each of the eight.
func Orientations() []Form {
	var forms []Form
	for i, side := range []string{"TopLeft", "TopRight", "BottomRight", "BottomLeft", "LeftTop", "RightTop", "RightBottom", "LeftBottom"} {
		tag := i + 1
		name := func(extension string) string { return fmt.Sprintf("orientation-%d.%s", tag, extension) }
		jpeg := JPEG.stored(tag).then(name("jpg"), func(file []byte) []byte { return tagJPEG(file, tag) })
		forms = append(forms, jpeg,
			PNG.stored(tag).then(name("png"), func(file []byte) []byte { return tagPNG(file, tag) }),
			PNG.stored(tag).throughMagick(name("tif"), "-orient", side, "-define", "tiff:rows-per-strip=16"),
			jpeg.throughMagick(name("webp"), "-define", "webp:method=0"),
			HEIC(jpeg, name("exif.heic")),
			AVIF(jpeg, "").then(name("avif"), func(file []byte) []byte { return turnHEIC(file, tag) }),
			HEIC(jpeg, "").then(name("heic"), func(file []byte) []byte { return turnHEIC(file, tag) }))
	}
	return forms
}

func (f Form) stored(orientation int) Form {
	return Form{f.Name, func(tb testing.TB, img *image.RGBA) []byte { return f.Save(tb, Stored(img, orientation)) }}
}

// CutOut returns img with everything outside the given shapes transparent.
// What lies hidden there is white, so that cards vanish if transparency is dropped.
func CutOut(img *image.RGBA, inside func(x, y int) bool) *image.NRGBA {
	cut := image.NewNRGBA(img.Rect)
	draw.Draw(cut, cut.Rect, img, image.Point{}, draw.Src)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !inside(x, y) {
				copy(cut.Pix[cut.PixOffset(x, y):], []byte{255, 255, 255, 0})
			}
		}
	}
	return cut
}
