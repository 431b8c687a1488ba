package screen

import (
	"image"
	"slices"
	"strconv"

	"github.com/setcv/setcv/internal/present/typeset"
)

// scores lists the players under the numbers that answer "whose?", and returns where the list ends.
func (p panel) scores(area image.Rectangle, scores []Score) int {
	const room, largestRow, longestColumn = 230, 54, 10 // pixels for all the rows and for one; players
	if len(scores) == 0 {
		return area.Min.Y
	}
	columns := (len(scores) + longestColumn - 1) / longestColumn
	rows := (len(scores) + columns - 1) / columns
	row, width := min(largestRow, room/rows), area.Dx()/columns
	size, end := 0.72*float64(row)/float64(1+columns)*2, area.Min.Y+margin+row*rows
	p.fill(image.Rect(area.Min.X, area.Min.Y, area.Max.X, end), slate)
	for i, score := range scores {
		left, baseline := area.Min.X+i/rows*width+margin, area.Min.Y+margin/2+i%rows*row+row*3/4
		strong, points := typeset.Style{Size: size, Bold: true, Color: paper}, strconv.Itoa(score.Points)
		right := left + width - 2*margin - p.width(points, strong)
		p.text(points, right, area.Max.X, baseline, strong)
		p.text(strconv.Itoa(i+1), left, right, baseline, typeset.Style{Size: min(size, 22), Color: muted})
		p.fitted(score.Name, left+int(1.5*min(size, 22)), right-margin/2, baseline, typeset.Style{Size: size, Color: paper}, size*2/3)
	}
	return end
}

// takeRow is the height of a take in the list, in pixels.
const takeRow = 42

// takes lists as many takes as fit, the selected one among them, and returns where the list ends.
func (p panel) takes(area image.Rectangle, takes []Take) int {
	const cardHeight, stripe, numberWidth, firstBase, secondBase = 32, 6, 30, 18, 36
	rows := max(1, area.Dy()/takeRow)
	first := max(0, slices.IndexFunc(takes, func(t Take) bool { return t.Selected })-rows+1)
	top := area.Min.Y
	for _, take := range takes[first:min(len(takes), first+rows)] {
		if take.Selected {
			p.fill(image.Rect(area.Min.X, top, area.Max.X, top+takeRow), steel)
		}
		p.fill(image.Rect(area.Min.X+stripe, top+3, area.Min.X+2*stripe, top+takeRow-3), markColors[take.Mark])
		left := area.Min.X + 3*stripe
		p.text(strconv.Itoa(take.Number), left, left+numberWidth, top+takeRow*2/3, typeset.Style{Size: 16, Color: muted})
		cards := p.cards(take.Cards[:], image.Pt(left+numberWidth, top+(takeRow-cardHeight)/2), cardHeight)
		left = cards[2].Max.X + margin/2
		p.text(take.Player, left, area.Max.X-margin/2, top+firstBase, typeset.Style{Size: 17, Bold: true, Color: paper})
		p.text(take.Text, left, area.Max.X-margin/2, top+secondBase, typeset.Style{Size: 14, Color: markColors[take.Mark]})
		top += takeRow
	}
	return top
}
