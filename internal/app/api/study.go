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
	Deal   []cardRef     `json:"deal,omitzero"`
	Reveal solver.Reveal `json:"reveal"`
	Alone  string        `json:"alone,omitempty"` // the letter of the only set to draw
	Chosen []cardRef     `json:"chosen,omitempty"`
	NoSet  bool          `json:"no_set,omitempty"`
	Puzzle bool          `json:"puzzle"`
	Found  [][3]cardRef  `json:"found,omitempty"`
}

// cardRef refers to a card in two ways. The id still fits after a correction, and the face after a live table is made anew with other ids.
type cardRef struct {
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

func (s *study) eachRef(do func(*cardRef)) {
	lists := [][]cardRef{s.Deal, s.Chosen}
	for i := range s.Found {
		lists = append(lists, s.Found[i][:])
	}
	for _, refs := range lists {
		for i := range refs {
			do(&refs[i])
		}
	}
}

func (s *study) forgetIDs() { s.eachRef(func(ref *cardRef) { ref.ID = 0 }) }

// relocate finds the cards that the study refers to on the table as it is now, and ticks off a call that has become a new set of the puzzle.
func (s *study) relocate(table solver.Table) {
	s.eachRef(func(ref *cardRef) {
		i := slices.IndexFunc(table.Readings, func(r solver.Reading) bool { return r.ID == ref.ID })
		if i < 0 {
			i = slices.IndexFunc(table.Readings, func(r solver.Reading) bool { return ref.Face != "" && refOf(r).Face == ref.Face })
		}
		if i >= 0 {
			*ref = refOf(table.Readings[i])
		}
	})
	if !s.Puzzle || len(s.Chosen) != 3 {
		return
	}
	called := [3]int(slices.Sorted(slices.Values(idsOf(s.Chosen))))
	if slices.ContainsFunc(s.puzzle(table).Left(), func(set solver.Set) bool { return set.IDs == called && !set.Doubtful }) {
		*s = study{Deal: s.Deal, Reveal: solver.RevealCount, Puzzle: true, Found: append(s.Found, [3]cardRef(s.Chosen))}
	}
}

func refOf(r solver.Reading) cardRef {
	if len(r.Faces) == 0 {
		return cardRef{ID: r.ID}
	}
	return cardRef{r.ID, r.Faces[0].String()}
}

func idsOf(refs []cardRef) []int {
	ids := []int{}
	for _, ref := range refs {
		ids = append(ids, ref.ID)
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
	gone := func(ref cardRef) bool {
		_, found := table.Reading(ref.ID)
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

func studyTable(r Request, step studyStep) error {
	t, table := r.table, r.table.cards().Readings()
	t.study.relocate(table)
	next := t.study.inForce(table)
	if err := next.apply(step, table); err != nil {
		return Invalid(err)
	}
	if t.game != nil {
		next.Deal = []cardRef{}
		for _, reading := range table.Readings {
			next.Deal = append(next.Deal, refOf(reading))
		}
	}
	t.study = next
	return nil
}

func (s *study) apply(step studyStep, table solver.Table) error {
	chosen, calling := s.Chosen, len(s.Chosen) > 0 || s.NoSet
	s.Chosen, s.NoSet = nil, false
	switch step.Do {
	case "pick": // the third card makes a call, and a fourth begins the next
		reading, ok := table.Reading(step.Card)
		if i := slices.Index(idsOf(chosen), step.Card); i >= 0 {
			s.Chosen = slices.Delete(chosen, i, i+1)
		} else if ok {
			s.Chosen = append(chosen[:len(chosen)%3], refOf(reading))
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
