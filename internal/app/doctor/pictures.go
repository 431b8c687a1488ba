package doctor

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// checkDecoders saves a small picture in each format but HEIC, and opens it again.
func checkDecoders() Report {
	var report Report
	var working []string
	for _, format := range []string{"JPEG", "PNG", "WebP", "TIFF", "BMP", "GIF"} {
		if err := roundTrip(format); err != nil {
			report = append(report, Finding{"decoders", Broken, fmt.Sprintf("%s: %v: %s", format, err, fullOpenCV)})
		} else {
			working = append(working, format)
		}
	}
	return append(report, Finding{"decoders", OK, strings.Join(working, ", ")})
}

func roundTrip(format string) error {
	const side = 32 // pixels
	file, err := encode(image.NewGray(image.Rect(0, 0, side, side)), format)
	if err != nil {
		return err
	}
	p, err := photo.Open(file)
	if err != nil {
		return err
	}
	defer p.Close()
	_, err = p.Decode(0)
	return err
}

func encode(img image.Image, format string) ([]byte, error) {
	if format != "GIF" {
		return photo.Encode(img, "."+format)
	}
	var file bytes.Buffer
	err := gif.Encode(&file, img, nil)
	return file.Bytes(), err
}

func checkHEIC() Finding {
	version, err := heif.Version()
	if err != nil {
		return Finding{"decoders", Missing, "for the photos of an iPhone, there is " + err.Error()}
	}
	return Finding{"decoders", OK, "HEIC, through libheif " + version}
}

// sampleTable renders a first deal as a JPEG, and returns it with its cards in reading order.
func sampleTable() (file []byte, faces []solver.Card) {
	const seed, dealt, width, height, quality = 1, 12, 1024, 768, 90
	faces = render.Shuffled(seed)[:dealt]
	img, _ := render.Table(seed, faces, width, height).Draw()
	return render.JPEG(img, quality), faces
}

func checkReading(file []byte, want []solver.Card) Finding {
	broken := func(what any) Finding {
		return Finding{"reading", Broken, fmt.Sprintf("%v: %s; if that does not help, report it with these lines", what, fullOpenCV)}
	}
	reader, err := vision.NewReader()
	if err != nil {
		return broken(err)
	}
	defer reader.Close()
	start := time.Now()
	table, err := reader.Read(file)
	if err != nil {
		return broken(err)
	}
	if !slices.EqualFunc(table.Cards, want, func(got vision.Card, want solver.Card) bool { return got.Face == want }) {
		return broken("a rendered table was misread")
	}
	if !table.Certain() {
		return broken("a rendered table was read with doubt")
	}
	return Finding{"reading", OK, fmt.Sprintf("all %d cards of a rendered table, in %d ms", len(want), time.Since(start).Milliseconds())}
}
