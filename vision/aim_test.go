package vision_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/vision"
)

func TestAimAdvisesOnlyWhereReadingSuffers(t *testing.T) {
	const far, flat = "the camera is too far", "the view is too flat"
	for name, c := range map[string]struct {
		width, ratio float64 // a card's pixels, and how much the view shortens the table
		want         []string
	}{
		"from above":            {110, 1, nil},
		"small, from above":     {42, 1, nil},
		"a laptop":              {112, 0.37, nil},
		"a laptop at 480p":      {65, 0.45, nil},
		"a mug":                 {105, 0.25, nil},
		"upright in a mug":      {91, 0.27, nil},
		"far, from above":       {20, 1, []string{far}},
		"lying on the table":    {176, 0.18, []string{flat}},
		"a mug, a way off":      {60, 0.3, []string{flat}},
		"a mug, a long way off": {30, 0.3, []string{far, flat}},
	} {
		length, depth := c.width*88/56, c.width*c.ratio
		table := vision.Table{Cards: []vision.Card{{Corners: vision.Quad{{}, {X: length}, {X: length, Y: depth}, {Y: depth}}}}}
		if got := table.Aim(); !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
