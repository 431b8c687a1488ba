package api

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
)

// study is what a player has asked of a table outside a game: hints, a call and
// the puzzle. The page stores it as it is, and gives it back with the photo or the log.
type study struct {
	// Deal holds the cards of a live table that the hint and the call were asked of. They count for no others.
	Deal   []mark        `json:"deal,omitzero"`
	Reveal solver.Reveal `json:"reveal"`
	Alone  string        `json:"alone,omitempty"` // the letter of the only set to draw
	Chosen []mark        `json:"chosen,omitempty"`
	NoSet  bool          `json:"no_set,omitempty"`
	Puzzle bool          `json:"puzzle"`
	Found  [][3]mark     `json:"found,omitempty"`
}

// mark points at a card. Its id lasts through a correction, and its face lasts when a live table is made anew with other ids.
type mark struct {
	ID   int    `json:"id"`
	Face string `json:"face,omitempty"`
}

func (s *study) restore(saved string) error {
	if saved == "" {
		return nil
	}
	if err := json.Unmarshal([]byte(saved), s); err != nil || s.Reveal > solver.RevealAll {
		return Refuse(statusInvalid, "study: give that of the last view")
	}
	return nil
}

func (s *study) eachMark(do func(*mark)) {
	lists := [][]mark{s.Deal, s.Chosen}
	for i := range s.Found {
		lists = append(lists, s.Found[i][:])
	}
	for _, marks := range lists {
		for i := range marks {
			do(&marks[i])
		}
	}
}

func (s *study) forgetIDs() { s.eachMark(func(m *mark) { m.ID = 0 }) }

// follow finds the marked cards on the table as it is now, and ticks off a call that has become a new set of the puzzle.
func (s *study) follow(table solver.Table) {
	s.eachMark(func(m *mark) {
		i := slices.IndexFunc(table.Readings, func(r solver.Reading) bool { return r.ID == m.ID })
		if i < 0 {
			i = slices.IndexFunc(table.Readings, func(r solver.Reading) bool { return m.Face != "" && markOf(r).Face == m.Face })
		}
		if i >= 0 {
			*m = markOf(table.Readings[i])
		}
	})
	if !s.Puzzle || len(s.Chosen) != 3 {
		return
	}
	called := [3]int(slices.Sorted(slices.Values(idsOf(s.Chosen))))
	if slices.ContainsFunc(s.puzzle(table).Left(), func(set solver.Set) bool { return set.IDs == called && !set.Doubtful }) {
		*s = study{Deal: s.Deal, Reveal: solver.RevealCount, Puzzle: true, Found: append(s.Found, [3]mark(s.Chosen))}
	}
}

func markOf(r solver.Reading) mark {
	if len(r.Faces) == 0 {
		return mark{ID: r.ID}
	}
	return mark{r.ID, r.Faces[0].String()}
}

func idsOf(marks []mark) []int {
	ids := []int{}
	for _, m := range marks {
		ids = append(ids, m.ID)
	}
	return ids
}

func (s *study) puzzle(table solver.Table) solver.Puzzle {
	p := solver.Puzzle{Table: table}
	for _, set := range s.Found {
		p.Found = append(p.Found, [3]int(idsOf(set[:])))
	}
	return p
}

// inForce returns the part of the study that holds for the cards that lie there now.
func (s *study) inForce(table solver.Table) study {
	gone := func(m mark) bool {
		_, found := table.Reading(m.ID)
		return !found
	}
	if s.Deal != nil && (len(s.Deal) != len(table.Readings) || slices.ContainsFunc(s.Deal, gone)) {
		return study{Puzzle: s.Puzzle, Found: s.Found}
	}
	now := *s
	now.Chosen = slices.DeleteFunc(slices.Clone(s.Chosen), gone)
	return now
}

// studyStep is a tap on a table outside a game. Do says which of the other fields count.
type studyStep struct {
	Do     string `json:"do"`
	Card   int    `json:"card"`
	Reveal string `json:"reveal"`
	Set    string `json:"set"`
}

func studyTable(r Request, t *table) error {
	var step studyStep
	if err := readJSON(r, &step); err != nil {
		return err
	}
	return t.edit(r, func() error {
		table := t.cards().Readings()
		t.study.follow(table)
		next := t.study.inForce(table)
		if err := next.take(step, table); err != nil {
			return Invalid(err)
		}
		if t.game != nil {
			next.Deal = []mark{}
			for _, reading := range table.Readings {
				next.Deal = append(next.Deal, markOf(reading))
			}
		}
		t.study = next
		return nil
	})
}

func (s *study) take(step studyStep, table solver.Table) error {
	chosen, calling := s.Chosen, len(s.Chosen) > 0 || s.NoSet
	s.Chosen, s.NoSet = nil, false
	switch step.Do {
	case "pick": // the third card makes a call, and a fourth begins the next
		reading, ok := table.Reading(step.Card)
		if i := slices.Index(idsOf(chosen), step.Card); i >= 0 {
			s.Chosen = slices.Delete(chosen, i, i+1)
		} else if ok {
			s.Chosen = append(chosen[:len(chosen)%3], markOf(reading))
		}
	case "no-set":
		s.NoSet = true
	case "hint": // it goes up by one at most, as in a game
		level, err := solver.ParseReveal(step.Reveal)
		s.Reveal = min(level, s.Reveal+1)
		return err
	case "alone":
		s.Alone = step.Set
	case "clear":
		if !calling {
			s.Reveal, s.Alone = solver.RevealNone, ""
		}
	case "puzzle": // the sets that were found are kept for the next time
		s.Puzzle, s.Reveal, s.Alone = !s.Puzzle, solver.RevealNone, ""
		if s.Puzzle {
			s.Reveal = solver.RevealCount
		}
	default:
		return fmt.Errorf("there is no step %.20q", step.Do)
	}
	return nil
}
