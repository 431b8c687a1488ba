package doctor

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/vision"
	_ "github.com/setcv/setcv/vision/avif" // the decoders that are tried
	_ "github.com/setcv/setcv/vision/heic"
)

// The samples are rendered by the project: see TestTheSamplesAreRendered.
var (
	//go:embed samples/table.jpg
	tableJPEG []byte
	//go:embed samples/table.txt
	tableCards string // their names in reading order, one a line
	//go:embed samples/iphone.heic
	iphoneHEIC []byte
	//go:embed samples/card.avif
	cardAVIF []byte
)

const reinstallAdvice = "install setcv again, and a full OpenCV 4 (Debian: libopencv-dev) if this build uses it"

// checkDecoders opens a small picture in each format but HEIC.
func checkDecoders() Report {
	var report Report
	var working []string
	for _, format := range []string{"JPEG", "PNG", "AVIF", "WebP", "TIFF", "BMP", "GIF"} {
		file, err := sampleIn(format)
		if err == nil {
			err = decode(file)
		}
		if err != nil {
			report = append(report, Finding{"decoders", Broken, fmt.Sprintf("%s: %v: %s", format, err, reinstallAdvice)})
		} else {
			working = append(working, format)
		}
	}
	return append(report, Finding{"decoders", OK, strings.Join(working, ", ")})
}

func sampleIn(format string) ([]byte, error) {
	const side = 32 // pixels
	img := image.NewGray(image.Rect(0, 0, side, side))
	switch format {
	case "AVIF":
		return cardAVIF, nil
	case "GIF":
		var file bytes.Buffer
		err := gif.Encode(&file, img, nil)
		return file.Bytes(), err
	}
	return photo.Encode(img, "."+format)
}

func decode(file []byte) error {
	p, err := photo.Open(file)
	if err != nil {
		return err
	}
	_, err = p.Decode(0)
	return errors.Join(err, p.Close())
}

// checkHEIC opens a file that is laid out as those of current iPhones are.
func checkHEIC(file []byte) Finding {
	decoder := "the built-in decoder, which takes seconds a photo"
	if version := heif.SystemVersion(); version != "" {
		decoder = "libheif " + version
	}
	if err := decode(file); err != nil {
		return Finding{"decoders", Missing, fmt.Sprintf(
			"an iPhone's photo does not open with %s: %v: on the phone, choose Settings, Camera, Formats, Most Compatible", decoder, err)}
	}
	return Finding{"decoders", OK, "HEIC as an iPhone writes it, through " + decoder}
}

// sampleTable returns a first deal as a JPEG, and the names of its cards in reading order.
func sampleTable() (file []byte, names []string) {
	for line := range strings.Lines(tableCards) {
		names = append(names, strings.TrimSpace(line))
	}
	return tableJPEG, names
}

func checkReading(file []byte, want []string) Finding {
	broken := func(what any) Finding {
		return Finding{"reading", Broken, fmt.Sprintf("%v: %s; if that does not help, report it with these lines", what, reinstallAdvice)}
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
	if !slices.EqualFunc(table.Cards, want, func(got vision.Card, want string) bool { return got.Face.String() == want }) {
		return broken("a rendered table was misread")
	}
	if !table.Certain() {
		return broken("a rendered table was read with doubt")
	}
	return Finding{"reading", OK, fmt.Sprintf("all %d cards of a rendered table, in %d ms", len(want), time.Since(start).Milliseconds())}
}
