package photo

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"runtime"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/raster"
)

// table draws three cards, which look different every way up.
func table(width, height int) *image.RGBA {
	img, _ := render.Table(1, render.Shuffled(1)[:3], width, height).Draw()
	for y := range height / 4 {
		for x := range width / 4 {
			copy(img.Pix[img.PixOffset(x, y):], []byte{230, 120, 20})
		}
	}
	return img
}

// decode returns the picture in a file, or the first error on the way to it.
func decode(file []byte, longSide int) (*image.RGBA, error) {
	p, err := Open(file)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	m, err := p.Decode(longSide)
	if err != nil {
		return nil, err
	}
	if p.Suspect {
		return nil, errSuspect
	}
	return m.RGBA(), nil
}

// lossy is the mean error, in levels of 255, that compression may add. A wrong turn adds over 10.
const lossy = 4

func checkShows(t *testing.T, file []byte, want *image.RGBA, tolerance float64) {
	t.Helper()
	got, err := decode(file, 0)
	if err != nil {
		t.Fatal(err)
	}
	if got.Rect != want.Rect {
		t.Fatalf("the picture is %v, want %v", got.Rect, want.Rect)
	}
	if d := difference(got, want); d > tolerance {
		t.Errorf("the picture is off by %.1f levels, want at most %.1f", d, tolerance)
	}
}

func difference(a, b *image.RGBA) float64 {
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix)/4*3)
}

func TestEveryFormShowsThePictureUpright(t *testing.T) {
	want := table(320, 240)
	for _, form := range append(phototest.Forms(), phototest.Orientations()...) {
		t.Run(form.Name, func(t *testing.T) {
			t.Parallel()
			file := form.Save(t, want)
			checkShows(t, file, want, lossy)
			if p, _ := Open(file); p.Width != 320 || p.Height != 240 {
				t.Errorf("the header gives %d x %d", p.Width, p.Height)
			}
		})
	}
}

func TestTheTestPictureShowsEveryWrongTurn(t *testing.T) {
	square := table(240, 240)
	for orientation := 2; orientation <= 8; orientation++ {
		if d := difference(square, phototest.Stored(square, orientation)); d < 2*lossy {
			t.Errorf("orientation %d differs by only %.1f", orientation, d)
		}
	}
}

func grey(img *image.RGBA) *image.RGBA {
	for p := img.Pix; len(p) > 0; p = p[4:] {
		p[0], p[2] = p[1], p[1]
	}
	return img
}

func TestGreyFilesDecodeToBGR(t *testing.T) {
	for _, form := range []phototest.Form{
		phototest.Magick("grey.jpg", "-colorspace", "Gray"),
		phototest.Magick("grey-alpha.png", "-colorspace", "Gray", "-define", "png:color-type=4"),
		phototest.Magick("grey.png", "-colorspace", "Gray", "-define", "png:color-type=0"),
		phototest.Magick("grey-16-bit.png", "-colorspace", "Gray", "-define", "png:color-type=0", "-define", "png:bit-depth=16"),
		phototest.Magick("grey.tif", "-colorspace", "Gray"),
	} {
		t.Run(form.Name, func(t *testing.T) {
			want := grey(table(160, 120))
			checkShows(t, form.Save(t, want), want, lossy)
		})
	}
}

func TestDecodeGivesTheLeastDetailThatServes(t *testing.T) {
	img := table(803, 601)
	for _, form := range []phototest.Form{phototest.JPEG, phototest.PNG} {
		p, err := Open(form.Save(t, img))
		if err != nil {
			t.Fatal(err)
		}
		defer p.Close()
		for longSide, want := range map[int]image.Point{
			1: {101, 76}, 100: {101, 76}, 102: {201, 151}, 400: {402, 301}, 403: {803, 601}, 5000: {803, 601}, 0: {803, 601},
		} {
			m, err := p.Decode(longSide)
			if err != nil {
				t.Fatal(err)
			}
			if m.Size() != want || m.Channels != raster.BGR {
				t.Errorf("%s at %d: got %v in %d channels, want %v", form.Name, longSide, m.Size(), m.Channels, want)
			}
		}
	}
}

func TestAReducedPictureIsTheWholeOneAveraged(t *testing.T) {
	img := table(800, 600)
	whole, _ := FromImage(img)
	for _, form := range []phototest.Form{
		phototest.JPEG, phototest.PNG, phototest.Magick("444.jpg", "-sampling-factor", "1x1"), phototest.Magick("422.jpg", "-sampling-factor", "2x1"),
		phototest.Magick("440.jpg", "-sampling-factor", "1x2"), phototest.Magick("411.jpg", "-sampling-factor", "4x1"),
	} {
		t.Run(form.Name, func(t *testing.T) {
			file := form.Save(t, img)
			for _, reduction := range []int{2, 4, 8} {
				var want raster.Image
				raster.Shrink(&want, whole, reduction)
				got, err := decode(file, want.Width)
				if err != nil {
					t.Fatal(err)
				}
				if d := difference(got, want.RGBA()); d > lossy/2 {
					t.Errorf("at 1/%d it is off by %.1f levels", reduction, d)
				}
			}
		})
	}
}

func TestAnOddSizeIsKept(t *testing.T) {
	want := table(323, 241)
	for _, form := range []phototest.Form{
		phototest.JPEG, phototest.Magick("a.webp"), phototest.Magick("jpeg.tif", "-compress", "JPEG"),
		phototest.HEIC(phototest.PNG, "a.heic"), phototest.AVIF(phototest.PNG, "a.avif"),
	} {
		t.Run(form.Name, func(t *testing.T) { checkShows(t, form.Save(t, want), want, lossy) })
	}
}

// The portable build's decoders would take these for other layouts, or for files that are cut short.
func TestARareKindIsShownOrRefusedWithAdvice(t *testing.T) {
	want := grey(table(160, 120))
	for _, form := range []phototest.Form{
		phototest.Magick("grey-alpha.tif", "-colorspace", "Gray", "-alpha", "on"),
		phototest.Magick("planes.tif", "-type", "TrueColor", "-interlace", "Plane"),
		phototest.Magick("uneven-color.jpg", "-type", "TrueColor", "-sampling-factor", "2x2,2x1,1x1"),
		phototest.Transcoded("progressive-restarts.jpg", "-progressive", "-restart", "1"),
		phototest.Transcoded("arithmetic.jpg", "-arithmetic"),
	} {
		t.Run(form.Name, func(t *testing.T) {
			file := form.Save(t, want)
			if _, err := decode(file, 0); err == nil || opensRareKinds { // Go 1.27 opens more kinds than 1.26
				if _, err := decode(file[:len(file)*3/4], 0); err == nil {
					t.Error("it opens though it is cut short")
				}
				checkShows(t, file, want, lossy)
			} else if !errors.Is(err, ErrUndecodable) || !strings.Contains(err.Error(), "save it") {
				t.Errorf("got %v, want advice", err)
			}
		})
	}
}

func TestAGreyPNGIsNeverWholeInColor(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 1600, 1600))
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := decode(file.Bytes(), 200)
	runtime.ReadMemStats(&after)
	if taken := int(after.TotalAlloc - before.TotalAlloc); err != nil || taken > 2*len(img.Pix) {
		t.Errorf("%d pixels took %d bytes, and %v", len(img.Pix), taken, err)
	}
}

func TestAPhotoTellsHowMuchItDecoded(t *testing.T) {
	ofJPEG := 160 * 120
	if jpegDecodesReduced {
		ofJPEG = 40 * 30
	}
	for form, want := range map[*phototest.Form]int{&phototest.JPEG: ofJPEG, &phototest.PNG: 160 * 120} {
		p, err := Open(form.Save(t, table(160, 120)))
		if err != nil {
			t.Fatal(err)
		}
		_, err = p.Decode(40)
		if err = errors.Join(err, p.Close()); err != nil || p.DecodedPixels() != want {
			t.Errorf("%s: got %d and %v, want %d", form.Name, p.DecodedPixels(), err, want)
		}
	}
}

func TestASlowFormatIsDecodedOnce(t *testing.T) {
	want := table(160, 120)
	file := phototest.PNG.Save(t, want)
	p, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if _, err := p.Decode(40); err != nil {
		t.Fatal(err)
	}
	clear(file)
	if m, err := p.Decode(0); err != nil || difference(m.RGBA(), want) != 0 {
		t.Errorf("the picture changed, or %v", err)
	}
}

// BenchmarkOpen compares the header checks with the cheapest decoding that follows them.
func BenchmarkOpen(b *testing.B) {
	file := phototest.JPEG.Save(b, table(4000, 3000))
	b.Run("header", func(b *testing.B) {
		for b.Loop() {
			if _, err := Open(file); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("header+quarter", func(b *testing.B) {
		for b.Loop() {
			if _, err := decode(file, 1000); err != nil {
				b.Fatal(err)
			}
		}
	})
}
