package doctor

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/dev/render"
)

var updateSamples = flag.Bool("update", false, "render the files of samples/ again")

// TestTheSamplesAreRendered makes the samples anew when it is run with -update.
func TestTheSamplesAreRendered(t *testing.T) {
	const seed, dealt, width, height, quality = 1, 12, 1024, 768, 80
	faces := render.Shuffled(seed)[:dealt]
	var names []byte
	for _, face := range faces {
		names = fmt.Appendln(names, face)
	}
	if !*updateSamples {
		if _, got := sampleTable(); len(got) != dealt || got[0] != faces[0].String() {
			t.Errorf("the sample's cards are %q, want those of seed %d: run this test with -update", got, seed)
		}
		return
	}
	table, _ := render.Table(seed, faces, width, height).Draw()
	card, _ := render.Table(seed, faces[:1], width/8, height/8).Draw()
	for name, file := range map[string][]byte{
		"table.jpg": render.JPEG(table, quality), "table.txt": names,
		"iphone.heic": phototest.IPhone.Save(t, card), "card.avif": phototest.AVIF(phototest.PNG, "").Save(t, card),
	} {
		if err := os.WriteFile("samples/"+name, file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryDecoderIsTried(t *testing.T) {
	report := checkDecoders()
	check(t, report[0], OK, "JPEG, PNG, AVIF, WebP, TIFF, BMP, GIF")
	check(t, checkHEIC(iphoneHEIC), OK, "iPhone")
	check(t, checkHEIC(iphoneHEIC[:100]), Missing, "Most Compatible")
	if !bytes.Contains(iphoneHEIC, []byte("tmap")) {
		t.Error("the sample lacks the HDR item of an iPhone's photo")
	}
}
