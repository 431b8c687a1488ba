package report

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/setcv/setcv/internal/play/stats"
)

// Text returns the summary for a terminal: of the one game, or the standings of several.
func Text(r Report) string {
	var out strings.Builder
	paragraph := func(lines ...string) {
		if len(lines) > 0 {
			out.WriteString(strings.Join(lines, "\n") + "\n\n")
		}
	}
	if g := r.Games[0]; len(r.Games) == 1 {
		paragraph(append([]string{resultLine(g), strings.Join(facts(g), ", ")}, caveats(g)...)...)
		paragraph(recordLines(r.Standings, false)...)
		paragraph(momentLines(g)...)
	} else {
		var lines []string
		for i, g := range r.Games {
			lines = append(lines, fmt.Sprintf("%3d  %s (%s)", i+1, resultLine(g), strings.Join(facts(g), ", ")))
		}
		paragraph(lines...)
		paragraph(recordLines(r.Standings, true)...)
	}
	paragraph(kindLines(r.Standings)...)
	return strings.TrimSuffix(out.String(), "\n")
}

func resultLine(g stats.Game) string {
	if len(g.Players) == 0 {
		return result(g)
	}
	return result(g) + ": " + scoreLine(g)
}

// columns aligns the cells of each row, and puts its last, a name, after them:
// a terminal shows some scripts wider than their letters count.
func columns(rows [][]string) []string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		last := len(row) - 1
		fmt.Fprintf(w, "%s\t  %s\n", strings.Join(row[:last], "\t"), row[last])
	}
	w.Flush()
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func recordLines(records []stats.Record, several bool) []string {
	if len(records) == 0 {
		return nil
	}
	rows := [][]string{append(recordHeads(several), "player")}
	for _, r := range records {
		name := shown(r.Name)
		if remarks := remarks(r); len(remarks) > 0 {
			name += " (" + strings.Join(remarks, "; ") + ")"
		}
		rows = append(rows, append(recordCells(r, several), name))
	}
	return columns(rows)
}

func recordHeads(several bool) []string {
	heads := []string{"points", "sets", "wrong", "median", "best"}
	if several {
		return append([]string{"games", "wins", "ties"}, heads...)
	}
	return heads
}

func recordCells(r stats.Record, several bool) []string {
	cells := []string{fmt.Sprint(r.Points), fmt.Sprint(r.Found.Total()), fmt.Sprint(r.WrongCalls), span(r.Median()), span(r.Best())}
	if several {
		return append([]string{fmt.Sprint(r.Games), fmt.Sprint(r.Wins), fmt.Sprint(r.Ties)}, cells...)
	}
	return cells
}

func momentLines(g stats.Game) []string {
	var lines []string
	if g.Longest != nil {
		lines = append(lines, missedLine(g), "Longest unseen: "+cardNames(g.Longest.Cards, g.Edition)+".", stayLine(g, *g.Longest))
	}
	for _, table := range g.Needless {
		lines = append(lines, needlessLine(table))
	}
	if len(g.Hints) > 0 {
		lines = append(lines, hintsLine(g.Hints))
	}
	return lines
}

func kindLines(records []stats.Record) []string {
	if len(records) == 0 {
		return nil
	}
	rows := [][]string{{"one", "two", "three", "four", "features differ: sets found, of those on the table"}}
	for _, r := range records {
		var row []string
		for i, found := range r.Found {
			row = append(row, fmt.Sprintf("%d of %d", found, r.Offered[i]))
		}
		rows = append(rows, append(row, shown(r.Name)))
	}
	return append(columns(rows), conclusions(records)...)
}
