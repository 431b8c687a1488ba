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
		paragraph(append([]string{resultLine(g), strings.Join(each(facts(g), words.String), ", ")}, each(caveats(g), words.String)...)...)
		records := each(ranked(g), func(player int) stats.Record { return g.Records[player] })
		paragraph(recordLines(records, false, "player")...)
		paragraph(momentLines(g)...)
		paragraph(kindLines(records)...)
	} else {
		var lines []string
		for i, g := range r.Games {
			lines = append(lines, fmt.Sprintf("%3d  %s (%s)", i+1, resultLine(g), strings.Join(each(facts(g), words.String), ", ")))
		}
		paragraph(lines...)
		paragraph(recordLines(r.Standings, true, "player")...)
		paragraph(kindLines(r.Standings)...)
		paragraph(recordLines(r.Solo, true, "solo player")...)
		paragraph(kindLines(r.Solo)...)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func resultLine(g stats.Game) string {
	if len(g.Players) == 0 {
		return result(g).String()
	}
	return fmt.Sprint(result(g), ": ", scoreLine(g))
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

func recordLines(records []stats.Record, several bool, who string) []string {
	if len(records) == 0 {
		return nil
	}
	rows := [][]string{append(each(figures(stats.Record{}, several), func(f figure) string { return f.head.String() }), who)}
	for _, r := range records {
		name := safeName(r.Name)
		if remarks := remarks(r); len(remarks) > 0 {
			name += " (" + strings.Join(each(remarks, words.String), "; ") + ")"
		}
		rows = append(rows, append(each(figures(r, several), func(f figure) string { return fmt.Sprint(f.value) }), name))
	}
	return columns(rows)
}

func momentLines(g stats.Game) (lines []string) {
	if stay := g.Longest; stay != nil {
		cards := strings.Join(each(stay.Cards[:], g.Edition.Name), ", ")
		lines = append(lines, missedLine(g).String(), "Longest unseen: "+cards+".", stayLine(g, *stay).String())
	}
	for _, table := range g.Needless {
		lines = append(lines, needlessLine(table).String())
	}
	if len(g.Hints) > 0 {
		lines = append(lines, hintsLine(g.Hints).String())
	}
	return lines
}

func kindLines(records []stats.Record) []string {
	records, kinds := withEnoughSets(records)
	if len(records) == 0 {
		return nil
	}
	heads := each(kinds, func(kind int) string { return [...]string{"one", "two", "three", "four"}[kind] })
	rows := [][]string{append(heads, "features differ: sets found, of those on the table")}
	for _, r := range records {
		row := each(kinds, func(kind int) string { return fmt.Sprintf("%d of %d", r.Found[kind], r.Offered[kind]) })
		rows = append(rows, append(row, safeName(r.Name)))
	}
	return append(columns(rows), each(conclusions(records), words.String)...)
}
