package running

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// freshTime is how long news is shown before an older question comes back.
const freshTime = 6 * time.Second

// Banner is what players read from across the table. Every screen shows the same one.
type Banner struct {
	// Kind is call, news, take, hint, stalled, end or idle.
	Kind    string          `json:"kind"`
	Title   message.Message `json:"title"`
	Line    message.Message `json:"line,omitzero"`
	Verdict string          `json:"verdict,omitempty"`
	Cards   []schema.Face   `json:"cards,omitempty"`
	// Take is the take that is shown. An answer speaks of that one and no other.
	Take int `json:"take,omitempty"`
	// Asks is "whose" or "verdict" if that take waits for an answer.
	Asks string `json:"asks,omitempty"`
}

// banner returns the most pressing of: a call, fresh news, the newest open
// take, the end, a hint, older news, and the last take.
func (s *Status) banner() Banner {
	open := s.openTakes()
	counting := slices.DeleteFunc(slices.Clone(s.Takes), func(t game.Take) bool { return t.Struck })
	switch {
	case s.Call != nil:
		return Banner{Kind: "call", Title: message.New("called", "name", s.Players[s.Call.Player])}
	case s.headline != nil && time.Since(s.headline.told) < freshTime:
		return s.newsBanner()
	case len(open) > 0:
		return s.takeBanner(slices.Max(open))
	case s.End != nil:
		return Banner{Kind: "end", Title: resultOf(s.Standing), Verdict: solver.Stands.String()}
	case s.Stalled:
		return Banner{Kind: "stalled", Title: message.New("stalled"), Verdict: solver.CannotTell.String()}
	case s.Reveal > solver.RevealNone:
		return Banner{Kind: "hint", Title: s.hint()}
	case s.headline != nil:
		return s.newsBanner()
	case len(counting) > 0:
		return s.takeBanner(counting[len(counting)-1].Number)
	case s.looked.IsZero() || s.Blind():
		return Banner{Kind: "idle", Title: message.New("wait"), Line: message.New("not-being-read")}
	}
	return Banner{Kind: "idle", Title: message.New("play"), Line: message.New("play-advice", "seconds", s.Rules.CallTime.Seconds())}
}

// openTakes returns the numbers of the takes that wait for an answer. The end waits for none about a discard.
func (s *Status) openTakes() []int {
	asking := slices.DeleteFunc(slices.Clone(s.Questions), func(number int) bool {
		take, _ := s.Take(number)
		return s.Over && take.Outcome == game.Discarded
	})
	return slices.Compact(slices.Sorted(slices.Values(append(asking, s.Unsettled...))))
}

func (s *Status) newsBanner() Banner {
	switch news := s.headline; news.Event {
	case game.Taken:
		return s.takeBanner(news.Take)
	case game.Hinted:
		return Banner{Kind: "hint", Title: s.hint()}
	case game.LastCard:
		return Banner{Kind: "news", Title: news.Say, Line: message.New("last-card-assumes"), Verdict: news.Verdict, Cards: news.Cards}
	default:
		return Banner{Kind: "news", Title: news.Say, Verdict: news.Verdict, Cards: news.Cards}
	}
}

func (s *Status) takeBanner(number int) Banner {
	take, _ := s.Take(number)
	v := takeOf(take, s.Standing)
	return Banner{Kind: "take", Title: v.Title, Line: v.Why, Verdict: v.Verdict, Cards: v.Cards, Take: number, Asks: v.Asks}
}

func (s *Status) hint() message.Message {
	return message.Hint(s.State.Table.Readings(), s.Reveal, s.State.Hint(s.Reveal))
}

// countdown returns the whole seconds that a caller has left.
func (s *Status) countdown() int {
	if s.Call == nil {
		return 0
	}
	return int(math.Ceil(max(0, s.Call.Until-s.At).Seconds()))
}

// notes says what keeps the game from being right or from ending, the most urgent first.
func (s *Status) notes() []message.Message {
	notes := []message.Message{}
	if open := len(s.openTakes()); s.Over && open > 0 {
		notes = append(notes, message.New("over-but-open", "takes", open))
	} else if s.End == nil {
		for _, note := range s.Notes {
			notes = append(notes, noteOf(note, s.Edition))
		}
	}
	// While hands are at work some cards are covered, and that needs no advice.
	if table := s.State.Table; s.Snapshot.Blind == "" && !s.Over && !s.looked.IsZero() && !table.Certain() && (s.State.Settled || len(table.Cards) == 0) {
		notes = slices.Concat(notes, message.Aim(table), message.DoubtsInGame(table))
	}
	return notes
}

func noteOf(note match.Note, edition solver.Edition) message.Message {
	cards := []message.Message{}
	for _, face := range note.Cards {
		cards = append(cards, message.Card(face, edition))
	}
	switch note.Kind {
	case match.EndWaits:
		return message.New("result-none")
	case match.NoCardsCome:
		return message.New("never-dealt", "count", len(cards), "cards", cards)
	case match.ForeignCard:
		return message.New("foreign-card", "cards", cards)
	case match.TwinCard:
		return message.New("twin-card", "cards", cards, "take", note.Take)
	}
	return message.Blind(note.Kind)
}
