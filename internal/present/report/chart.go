package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/play/stats"
)

// The chart's size, and the room round its plot for the labels, in the pixels of a small phone.
const (
	chartWidth, chartHeight                      = 328, 180
	chartLeft, chartRight, chartTop, chartBottom = 22, 12, 10, 22
	// lineSpacing parts the lines of players who have the same score, and mostSpread bounds all of it.
	lineSpacing, mostSpread = 3.0, 9.0
	// mostTicks is the most steps along an axis.
	mostTicks = 6
)

// chart draws each player's score over time as a step line.
func chart(game stats.Game) g.Node {
	if len(game.Timeline) == 0 {
		return nil
	}
	low, high, length := 0, 1, max(game.Length, time.Second)
	for _, s := range game.Timeline {
		low, high = min(low, slices.Min(s.Scores)), max(high, slices.Max(s.Scores))
	}
	x := func(at time.Duration) float64 {
		return chartLeft + (chartWidth-chartLeft-chartRight)*at.Seconds()/length.Seconds()
	}
	y := func(score int) float64 {
		return chartTop + (chartHeight-chartTop-chartBottom)*float64(high-score)/float64(high-low)
	}
	var parts g.Group
	for score, step := 0, tickStep(high-low, 1, 2, 5); score <= high || -score >= low; score += step {
		for _, tick := range slices.Compact([]int{score, -score}) {
			if low <= tick && tick <= high {
				parts = append(parts, g.El("line", attrs("x1", chartLeft, "x2", x(length), "y1", y(tick), "y2", y(tick))),
					g.El("text", attrs("x", chartLeft-6, "y", y(tick)+4, "text-anchor", "end"), g.Textf("%d", tick)))
			}
		}
	}
	step := time.Duration(tickStep(int(length.Seconds()), 10, 30, 60, 120, 300)) * time.Second
	for i := range int(length/step) + 1 {
		at := time.Duration(i) * step
		parts = append(parts, g.El("text", attrs("x", x(at), "y", chartHeight-3, "text-anchor", "middle"), g.Text(clock(at))))
	}
	spacing := min(lineSpacing, mostSpread/float64(len(game.Players)))
	for _, player := range slices.Backward(ranked(game)) { // the winner's line lies on top
		shift := spacing * (float64(player) - float64(len(game.Players)-1)/2)
		var line strings.Builder
		fmt.Fprintf(&line, "M%d %.1f", chartLeft, y(0)+shift)
		score := 0
		for _, s := range game.Timeline {
			if s.Scores[player] != score {
				score = s.Scores[player]
				fmt.Fprintf(&line, "H%.1fV%.1f", x(s.At), y(score)+shift)
			}
		}
		fmt.Fprintf(&line, "H%.1f", x(length))
		parts = append(parts, g.El("g", h.Class(playerClass(player)), g.El("title", g.Text(safeName(game.Players[player]))),
			g.El("path", attrs("d", line.String())), g.El("circle", attrs("cx", x(length), "cy", y(score)+shift, "r", 4))))
	}
	title := say("report-chart", "The score over time, ending at %v", "scores", scoreLine(game))
	return svg("chart", chartWidth, chartHeight, h.Role("img"), title.in(titled("")), parts)
}

// tickStep returns the first of some steps that covers a range in mostTicks, or else the last one doubled until it does.
func tickStep(extent int, steps ...int) int {
	step := steps[0]
	for i := 1; extent/step > mostTicks; i++ {
		step *= 2
		if i < len(steps) {
			step = steps[i]
		}
	}
	return step
}
