package photo

import "testing"

const (
	littleEndianEXIF = "II*\x00\x08\x00\x00\x00"
	turnedEntry      = "\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00"
)

func TestTheOrientationIsFoundInEXIFAsProgramsWriteIt(t *testing.T) {
	const untypedEntry = "\x0f\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	for what, c := range map[string]struct {
		exif string
		want Orientation
	}{
		"with its prefix":       {exifPrefix + littleEndianEXIF + "\x01\x00" + turnedEntry, 6},
		"after an odd entry":    {littleEndianEXIF + "\x02\x00" + untypedEntry + turnedEntry, 6},
		"as a big-endian long":  {"MM\x00*\x00\x00\x00\x08\x00\x01" + "\x01\x12\x00\x04\x00\x00\x00\x01\x00\x00\x00\x08", 8},
		"past the directory":    {littleEndianEXIF + "\x01\x00" + untypedEntry + turnedEntry, 0},
		"cut short":             {littleEndianEXIF + "\x01\x00" + turnedEntry[:9], 0},
		"with a wrong location": {"II*\x00\xff\xff\xff\xff\x01\x00" + turnedEntry, 0},
	} {
		if got := asEXIF([]byte(c.exif)).orientation(); got != c.want {
			t.Errorf("%s: got %d, want %d", what, got, c.want)
		}
	}
}

func FuzzEXIF(f *testing.F) {
	f.Add([]byte(littleEndianEXIF + "\x01\x00" + turnedEntry))
	f.Fuzz(func(t *testing.T, exif []byte) {
		block := append([]byte(littleEndianEXIF), exif...)
		if asEXIF(block).orientation() != asEXIF(append([]byte(exifPrefix), block...)).orientation() {
			t.Error("the prefix changes the orientation")
		}
		asEXIF(exif).orientation() // must not panic
	})
}
