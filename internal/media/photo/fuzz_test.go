package photo

import (
	"image"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
)

// fuzzFormat checks that no file of a format crashes its parser or its decoder,
// and that what decodes has the size that Open stated.
func fuzzFormat(f *testing.F, name, extension string) {
	img := table(64, 64)
	for _, form := range append(phototest.Forms(), phototest.Orientations()...) {
		turned := strings.HasPrefix(form.Name, "orientation")
		if strings.HasSuffix(form.Name, extension) && (!turned || strings.Contains(form.Name, "-6.")) {
			f.Add(form.Save(f, img))
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		const mostToDecode = 1 << 18 // pixels, to keep the fuzzer quick
		p, err := Open(file)
		if err != nil || p.format.name != name {
			return
		}
		defer p.Close()
		if min(p.Width, p.Height) < 1 || max(p.Width, p.Height) > MaxSide || p.Width*p.Height > MaxPixels {
			t.Fatalf("%d x %d was let through", p.Width, p.Height)
		}
		if p.Width*p.Height > mostToDecode {
			return
		}
		m, err := p.Decode(0)
		if err != nil {
			return
		}
		if m.Size() != image.Pt(p.Width, p.Height) || m.Channels != 3 {
			t.Fatalf("stated %d x %d, decoded %v in %d channels", p.Width, p.Height, m.Size(), m.Channels)
		}
	})
}

func FuzzJPEG(f *testing.F) { fuzzFormat(f, "JPEG", ".jpg") }
func FuzzPNG(f *testing.F)  { fuzzFormat(f, "PNG", ".png") }
func FuzzHEIC(f *testing.F) { fuzzFormat(f, "HEIC", ".heic") }
func FuzzAVIF(f *testing.F) { fuzzFormat(f, "AVIF", ".avif") }
func FuzzWebP(f *testing.F) { fuzzFormat(f, "WebP", ".webp") }
func FuzzTIFF(f *testing.F) { fuzzFormat(f, "TIFF", ".tif") }
func FuzzBMP(f *testing.F)  { fuzzFormat(f, "BMP", ".bmp") }
func FuzzGIF(f *testing.F)  { fuzzFormat(f, "GIF", ".gif") }
