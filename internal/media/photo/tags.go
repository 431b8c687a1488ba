//go:build !js

package photo

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bep/imagemeta"
)

const tagOrientation = "Orientation"

// tags holds whole numbers of the first directory of a TIFF file, or of the EXIF block of a HEIF file, by ExifTool's names.
type tags map[string][]int

// readTags returns those of the named tags that can be read. Damaged EXIF is no reason to refuse a photo.
func readTags(data []byte, format imagemeta.ImageFormat, names ...string) tags {
	const longestList = 4 << 16 // bytes: an offset for each row of the tallest picture
	found := tags{}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF, LimitTagSize: longestList,
		// Of two entries with one tag, libtiff heeds the first.
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && found[tag.Tag] == nil && slices.Contains(names, tag.Tag)
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			found[tag.Tag] = []int{}
			// A value comes as a number, a slice of them, or a string of them.
			for field := range strings.FieldsSeq(strings.Trim(fmt.Sprint(tag.Value), "[]")) {
				if n, err := strconv.ParseUint(field, 10, 32); err == nil {
					found[tag.Tag] = append(found[tag.Tag], int(n))
				}
			}
			return nil
		},
	})
	return found
}

// number returns a tag's ith value, or 0 if it has none.
func (t tags) number(name string, i int) int {
	if i >= len(t[name]) {
		return 0
	}
	return t[name][i]
}

func (t tags) orientation() orientation { return orientation(t.number(tagOrientation, 0)) }

func heifOrientation(file []byte) orientation {
	return readTags(file, imagemeta.HEIF, tagOrientation).orientation()
}
