package labels

import (
	"testing"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

func TestFaults(t *testing.T) {
	place := vision.Quad{{X: 0, Y: 0}, {X: 9, Y: 0}, {X: 9, Y: 9}, {X: 0, Y: 9}}
	sure := vision.Card{Face: solver.Card{Count: solver.Two}, Corners: place}
	doubtful := sure
	doubtful.Doubt = vision.Covered
	right := Mark{X: 5, Y: 5, Name: "2 red solid oval"}
	for name, c := range map[string]struct {
		card  vision.Card
		marks []Mark
		want  Score
	}{
		"right":              {sure, []Mark{right}, Score{1, 1, 1, 0}},
		"invented":           {sure, nil, Score{1, 0, 0, 1}},
		"misread":            {sure, []Mark{{5, 5, "3 red solid oval", true, false}}, Score{1, 0, 0, 1}},
		"misread in doubt":   {doubtful, []Mark{{5, 5, "3 red solid oval", false, false}}, Score{1, 0, 0, 0}},
		"optional, in doubt": {doubtful, []Mark{{5, 5, "3 red solid oval", true, false}}, Score{1, 1, 0, 0}},
		"a pile counted":     {sure, []Mark{{5, 5, right.Name, true, true}}, Score{1, 0, 0, 1}},
		"a pile doubted":     {doubtful, []Mark{{5, 5, right.Name, true, true}}, Score{1, 1, 0, 0}},
		"a pile left out":    {sure, []Mark{right, {50, 5, "1 red solid oval", true, true}}, Score{1, 1, 1, 0}},
		"passed over":        {sure, []Mark{right, {50, 5, "1 red solid oval", true, false}}, Score{1, 0, 0, 1}},
	} {
		var got Score
		if faults := got.Add(Picture{Cards: c.marks}, vision.Table{Cards: []vision.Card{c.card}}); got != c.want {
			t.Errorf("%s: got %+v, %q", name, got, faults)
		}
	}
}
