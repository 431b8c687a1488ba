package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/raster/opencv"
)

func roundTrip(t *testing.T, img image.Image) *image.RGBA {
	t.Helper()
	m, err := FromImage(img)
	if err != nil {
		t.Fatal(err)
	}
	return m.RGBA()
}

func TestEveryKindOfImageConverts(t *testing.T) {
	whole, part := table(160, 120), image.Rect(21, 10, 150, 119)
	ycbcr := image.NewYCbCr(part, image.YCbCrSubsampleRatio420)
	copy(ycbcr.Y, whole.Pix)
	copy(ycbcr.Cb, whole.Pix)
	images := []image.Image{whole, whole.SubImage(part), ycbcr}
	for _, img := range []draw.Image{image.NewNRGBA(part), image.NewRGBA64(part), image.NewGray(part), image.NewCMYK(part)} {
		draw.Draw(img, part, whole, part.Min, draw.Src)
		images = append(images, img)
	}
	for _, img := range images {
		want := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
		draw.Draw(want, want.Rect, img, img.Bounds().Min, draw.Src)
		if got := roundTrip(t, img); got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("a %T at %v changed", img, img.Bounds())
		}
	}
}

func TestPixelsAreBlueFirst(t *testing.T) {
	m, err := FromImage(table(160, 120))
	if err != nil {
		t.Fatal(err)
	}
	if got := m.Pixel(0, 0); !bytes.Equal(got, []byte{20, 120, 230}) {
		t.Errorf("orange is %v", got)
	}
}

func TestWhatHasNoPixelsIsAnError(t *testing.T) {
	for _, img := range []image.Image{nil, &image.RGBA{}, image.White} {
		if _, err := FromImage(img); err == nil {
			t.Errorf("a %T was converted", img)
		}
	}
}

func TestTransparencyContrastsWithWhatShows(t *testing.T) {
	for visible, backdrop := range map[color.RGBA]uint8{{250, 250, 245, 255}: darkBackdrop, {200, 20, 40, 255}: lightBackdrop} {
		want := image.NewRGBA(image.Rect(0, 0, 128, 64))
		draw.Draw(want, want.Rect, image.NewUniform(color.Gray{backdrop}), image.Point{}, draw.Src)
		draw.Draw(want, image.Rect(0, 0, 64, 64), image.NewUniform(visible), image.Point{}, draw.Src)
		cut := phototest.CutOut(want, func(x, _ int) bool { return x < 64 })
		if difference(roundTrip(t, cut), want) != 0 {
			t.Errorf("an image of %v is not on grey %d", visible, backdrop)
		}
		var file bytes.Buffer
		if err := png.Encode(&file, cut); err != nil {
			t.Fatal(err)
		}
		checkShows(t, file.Bytes(), want, 0)
		for _, form := range []phototest.Form{
			phototest.Magick("palette.png", "-define", "png:format=png8"), phototest.Magick("16-bit.png", "-define", "png:format=png64"),
			phototest.Magick("a.webp"), phototest.Magick("a.tif", "-type", "TrueColorAlpha"), phototest.Magick("a.gif"),
			phototest.Magick("a.bmp", "-type", "TrueColorAlpha"), phototest.HEIC(phototest.PNG, "a.heic"), phototest.AVIF(phototest.PNG, "a.avif"),
		} {
			if form.Name == "a.heic" && !opencv.Available {
				continue // only the system's libheif gives a HEIC's transparency
			}
			t.Run(form.Name, func(t *testing.T) {
				premultiplied := image.NewRGBA(cut.Rect)
				draw.Draw(premultiplied, cut.Rect, cut, image.Point{}, draw.Src)
				checkShows(t, form.Save(t, premultiplied), want, lossy)
			})
		}
	}
}

func TestAGIFFrameKeepsItsPlace(t *testing.T) {
	frame := image.NewPaletted(image.Rect(4, 2, 6, 3), color.Palette{color.Black})
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 8, Height: 4}}); err != nil {
		t.Fatal(err)
	}
	want := image.NewRGBA(image.Rect(0, 0, 8, 4))
	draw.Draw(want, want.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(want, frame.Rect, image.Black, image.Point{}, draw.Src)
	checkShows(t, file.Bytes(), want, 0)
}

func TestEncodeWritesWhatTheExtensionNames(t *testing.T) {
	img := table(320, 240)
	for extension, want := range map[string]string{
		".jpg": "JPEG", ".JPEG": "JPEG", ".png": "PNG", ".webp": "WebP", ".tif": "TIFF", ".tiff": "TIFF", ".bmp": "BMP",
	} {
		file, err := Encode(img, extension)
		if err != nil {
			t.Fatal(err)
		}
		if f, err := identify(file); err != nil || f.name != want {
			t.Errorf("%s is not %s", extension, want)
		}
		checkShows(t, file, img, lossy)
	}
	for _, extension := range []string{"", ".gif", ".txt"} {
		if _, err := Encode(img, extension); err == nil {
			t.Errorf("%q was written", extension)
		}
	}
}
