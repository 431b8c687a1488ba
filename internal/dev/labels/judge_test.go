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
		want  Result
	}{
		"right":              {sure, []Mark{right}, Certain},
		"invented":           {sure, nil, CertainAndWrong},
		"misread":            {sure, []Mark{{5, 5, "3 red solid oval", true, false}}, CertainAndWrong},
		"misread in doubt":   {doubtful, []Mark{{5, 5, "3 red solid oval", false, false}}, Wrong},
		"optional, in doubt": {doubtful, []Mark{{5, 5, "3 red solid oval", true, false}}, Right},
		"a pile counted":     {sure, []Mark{{5, 5, right.Name, true, true}}, CertainAndWrong},
		"a pile doubted":     {doubtful, []Mark{{5, 5, right.Name, true, true}}, Right},
		"a pile left out":    {sure, []Mark{right, {50, 5, "1 red solid oval", true, true}}, Certain},
		"passed over":        {sure, []Mark{right, {50, 5, "1 red solid oval", true, false}}, CertainAndWrong},
	} {
		picture, table := Picture{Cards: c.marks}, vision.Table{Cards: []vision.Card{c.card}}
		if got := picture.Judge(table); got != c.want {
			t.Errorf("%s: got %v, %q", name, got, picture.Faults(table))
		}
	}
}
