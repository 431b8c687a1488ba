package api

import (
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// panel is a table's answer in words, outside a game.
type panel struct {
	Summary  message.Message `json:"summary"`
	Verdict  string          `json:"verdict,omitempty"` // on the call, if one is made
	Lines    []panelLine     `json:"lines"`
	Chosen   []int           `json:"chosen"`
	Alone    string          `json:"alone,omitempty"`
	Reveal   string          `json:"reveal"`
	NextHint string          `json:"next_hint,omitempty"` // the next level of hint, unless there is no more to give away

	// These are set only while the camera is being aimed.
	OtherDeck string `json:"other_deck,omitempty"` // the deck that the cards seem to be of, if that is not the chosen one
	Dealt     bool   `json:"dealt,omitempty"`      // the table is full, with the right deck
}

// panelLine is a reason, a doubt or a note. Its mark is a verdict, or "note".
type panelLine struct {
	Say  message.Message `json:"say"`
	Mark string          `json:"mark"`
}

func (p *panel) add(mark string, messages ...message.Message) {
	for _, say := range messages {
		p.Lines = append(p.Lines, panelLine{say, mark})
	}
}

// panelOf puts a study into words. If that has a call, it returns the verdict too.
func panelOf(s study, cards vision.Table, hintAt func(solver.Reveal) solver.Hint) (*panel, *schema.Verdict) {
	table, puzzle := cards.Readings(), s.puzzle(cards.Readings())
	p := &panel{Lines: []panelLine{}, Chosen: idsOf(s.Chosen), Alone: s.Alone, Reveal: s.Reveal.String()}
	if !s.Puzzle {
		puzzle.Found = nil
	}
	if len(cards.Cards) > 0 && s.Reveal < solver.RevealAll && (s.Reveal == solver.RevealNone || len(puzzle.Left()) > 0) {
		p.NextHint = (s.Reveal + 1).String()
	}
	verdict, err := schema.Judge(cards, schema.Call{Cards: p.Chosen, NoSet: s.NoSet})
	if err != nil || len(s.Chosen) < 3 && !s.NoSet {
		p.Summary = message.Hint(table, s.Reveal, hintAt(s.Reveal))
		if s.Puzzle {
			p.Summary = message.Puzzle(puzzle, s.Reveal)
		}
		p.add(solver.CannotTell.String(), message.Doubts(cards)...)
		p.add("note", message.Notes(cards)...)
		return p, nil
	}
	judged, say := table.CheckNoSet(), message.NoSet
	if !s.NoSet {
		judged, _ = table.Check([3]int(p.Chosen)) // Judge has found no fault with the ids
		say = message.Verdict
	}
	p.Summary, p.Verdict = say(judged.Outcome), verdict.Verdict
	if judged.Outcome == solver.CannotTell {
		p.add(p.Verdict, message.Doubts(cards, judged.Doubts...)...)
	} else if judged.Outcome == solver.Stands && s.Puzzle && !s.NoSet { // a new set would have been ticked off already
		p.Summary = message.New("puzzle-found-before")
	}
	p.addFindings(judged.Findings, table)
	return p, &verdict
}

// addFindings adds a line for each feature of the chosen cards. What spoils the call comes first.
func (p *panel) addFindings(findings []solver.Finding, table solver.Table) {
	for _, outcome := range []solver.Outcome{solver.Fails, solver.CannotTell, solver.Stands} {
		for _, finding := range findings {
			if finding.Outcome != outcome {
				continue
			}
			var faces [3]solver.Card
			for i, id := range p.Chosen {
				reading, _ := table.Reading(id)
				faces[i] = reading.Faces[0] // there are findings only if all three were read
			}
			p.add(outcome.String(), message.Finding(finding, faces, table.Edition))
		}
	}
}
