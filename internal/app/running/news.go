package running

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// keptNews is how much news is kept for a screen that has fallen behind.
const keptNews = 20

// News is an event for players who watch the cards, and not the screen.
type News struct {
	Event game.Kind `json:"event"`
	// Sound is chime, buzz, query, call or fanfare, or empty for none.
	Sound string `json:"sound"`
	// Say is to be spoken. Words is the event's own text, in English.
	Say     message.Message `json:"say"`
	Words   string          `json:"words"`
	Take    int             `json:"take,omitempty"`
	Verdict string          `json:"verdict,omitempty"`
	Cards   []schema.Face   `json:"cards,omitempty"`

	logged int // the length of the log once it held the event
	told   time.Time
}

// NewsSince returns the news that a screen lacks if it has seen some bytes of the log.
func (s *Status) NewsSince(seen int) []News {
	return slices.DeleteFunc(append([]News{}, s.news...), func(n News) bool { return n.logged <= seen })
}

// announce adds the news of some events, which have brought the game from before to s.
func (s *Status) announce(happened []game.Event, before game.Standing) {
	revised := false
	for _, e := range happened {
		if e.Kind == game.Dealt && s.headline != nil && s.headline.Event != game.Taken || e.Kind == game.Start {
			s.headline = nil // the headline was about cards that have since changed
		}
		sound, say := s.sayOf(e)
		if isRevision(e) && !revised {
			sound, say = "query", s.sayRevision(before)
			revised = true
		}
		if say.Key == "" {
			continue
		}
		news := News{
			Event: e.Kind, Sound: sound, Say: say, Words: e.Text, Take: e.Take,
			Cards: facesOf(game.Faces(e.Cards), s.Edition), logged: len(s.Log), told: time.Now(),
		}
		if e.Verdict != nil {
			news.Verdict = e.Verdict.Outcome.String()
		}
		s.news = append(slices.Clone(s.news[max(0, len(s.news)-keptNews+1):]), news)
		showsWhileItHolds := slices.Contains([]game.Kind{game.Called, game.Stalled, game.Ended, game.Lost, game.Blind}, e.Kind)
		if isAnswer := e.Kind == game.Assigned && !e.Automatic; !showsWhileItHolds && !isAnswer {
			s.headline = &news
		}
	}
}

var verdictSounds = map[solver.Outcome]string{solver.Stands: "chime", solver.Fails: "buzz", solver.CannotTell: "query"}

// sayOf returns what to play and say for an event, if anything.
func (s *Status) sayOf(e game.Event) (sound string, say message.Message) {
	switch take, _ := s.Take(e.Take); {
	case e.Kind == game.Taken && !e.ByHand:
		return verdictSounds[take.Verdict], s.sayTake(take)
	case e.Kind == game.Assigned && !e.Automatic && take.Player != game.Nobody:
		return "", scoreOf(take.Player, s.Standing)
	case e.Kind == game.Called:
		return "call", message.New("called", "name", e.Player)
	case e.Kind == game.Charged && e.Automatic:
		return "buzz", message.New("too-slow", "name", e.Player)
	case e.Kind == game.NoSet:
		return verdictSounds[e.Verdict.Outcome], message.NoSet(e.Verdict.Outcome)
	case e.Kind == game.LastCard:
		return "", message.LastCard(e.Cards[0].Face, e.Edition, e.Verdict.Outcome == solver.Stands)
	case e.Kind == game.Hinted && s.Reveal > solver.RevealNone:
		return "", s.hint()
	case e.Kind == game.Reverted:
		return "", message.New("undone")
	case e.Kind == game.Ended && s.End != nil:
		return "fanfare", resultOf(s.Standing)
	case e.Kind == game.Stalled:
		return "query", message.New("stalled")
	case e.Kind == game.Blind && e.Reason != string(observation.Sparse) && !s.Over: // a slow device would never stop saying so
		return "query", message.Blind(e.Reason)
	case e.Kind == game.Lost:
		return "query", message.New("not-being-read")
	}
	return "", message.Message{}
}

// sayTake gives the scorer's name and new score, or one reason why the cards are no set.
func (s *Status) sayTake(take game.Take) message.Message {
	switch {
	case take.Verdict == solver.Fails:
		return message.New("say-wrong-call", "title", titleOf(take, s.Standing), "reason", message.Reason(take.Findings, take.Cards, s.Edition))
	case take.Verdict == solver.Stands && take.Player != game.Nobody:
		return scoreOf(take.Player, s.Standing)
	}
	return titleOf(take, s.Standing)
}

func scoreOf(player int, s game.Standing) message.Message {
	return message.New("player-score", "name", s.Players[player], "score", s.Scores[player])
}

// isRevision reports whether the referee has changed its mind about an earlier take.
func isRevision(e game.Event) bool {
	return e.Automatic && slices.Contains([]game.Kind{game.Amended, game.Struck, game.Restored, game.Assigned, game.Seated}, e.Kind)
}

// sayRevision gives the new score of each player whose earlier takes are now worth more or less. If there is none, it says nothing.
func (s *Status) sayRevision(before game.Standing) message.Message {
	gained := map[int]int{}
	for _, old := range before.Takes {
		if now, ok := s.Take(old.Number); ok {
			gained[old.Player] -= old.Points
			gained[now.Player] += now.Points
		}
	}
	var scores []message.Message
	for player := range s.Players {
		if gained[player] != 0 {
			scores = append(scores, scoreOf(player, s.Standing))
		}
	}
	if len(scores) == 0 {
		return message.Message{}
	}
	return message.New("revised", "scores", scores)
}
