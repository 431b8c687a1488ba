package watch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// newsTime is how long a message shows.
const newsTime = 8 * time.Second

// sceneCache keeps the overlay, which changes far less often than the frame.
type sceneCache struct {
	overlay.Scene
	revision int
	reveal   solver.Reveal
}

// content puts a status into words.
func (s *session) content(st *status) screen.Content {
	s.keepUp(st)
	content := screen.Content{
		Scene: s.overlay(st), Verdict: s.verdict(st), Message: files.Printable(s.message(st)),
		Status: statusLine(st), Banner: s.banner(),
	}
	content.Verdict.Headline, content.Verdict.Detail = files.Printable(content.Verdict.Headline), files.Printable(content.Verdict.Detail)
	if s.options.Window {
		content.Keys = s.keys(st)
	}
	for _, score := range st.Scoreboard() {
		content.Scores = append(content.Scores, screen.Score{Name: files.Printable(score.Player), Points: score.Points})
	}
	for _, take := range slices.Backward(st.Takes) {
		content.Takes = append(content.Takes, screen.Take{
			Number: take.Number, Cards: take.Cards, Mark: mark(take), Selected: take.Number == s.review.take,
			Player: files.Printable(whose(take, st)), Text: clock(take.At) + "  " + strings.ToLower(what(take)),
		})
	}
	return content
}

func (s *session) overlay(st *status) overlay.Scene {
	if take, ok := st.Take(s.review.take); ok && !s.review.picture.Empty() {
		return takeScene(take, st.State.Table)
	}
	if s.scene.revision != st.State.Revision || s.scene.reveal != st.Reveal {
		s.scene = sceneCache{schema.Scene(st.State.Table, st.State.Hint(st.Reveal)), st.State.Revision, st.Reveal}
	}
	scene := s.scene.Scene
	if s.prompt.asking == whatCard {
		scene.Sets = []overlay.Set{{Letter: overlay.Query, IDs: []int{s.prompt.subject}}}
	}
	return scene
}

func clock(at time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(at.Minutes()), int(at.Seconds())%60)
}

func mark(take game.Take) string {
	if take.Struck {
		return ""
	}
	return overlay.Mark(take.Verdict)
}

// what gives a take's verdict in a few words.
func what(take game.Take) string {
	switch {
	case take.Struck:
		return "Struck out"
	case take.Verdict == solver.CannotTell:
		return "Cannot tell"
	case take.Verdict == solver.Stands && take.Outcome == game.Returned:
		return "Set, put back"
	case take.Verdict == solver.Stands:
		return "Set"
	case take.Outcome == game.Discarded:
		return "Discard"
	}
	return "Not a set"
}

func whose(take game.Take, st *status) string {
	switch {
	case take.Asking:
		return "whose?"
	case take.Player != game.Nobody:
		return st.Players[take.Player]
	case len(st.Players) == 0 || take.Struck:
		return ""
	}
	return "nobody's"
}

// verdict returns the question that is being put, or else the result, or else the take in focus.
func (s *session) verdict(st *status) screen.Verdict {
	v := s.question(st)
	if take, active := s.focus(st); v.Headline == "" && st.End != nil && s.review.take == 0 && (!active || !isOpen(take)) {
		v = result(st)
	} else if v.Headline == "" && take.Number > 0 {
		v = takeVerdict(take, st)
	}
	if s.prompt.typed != 0 {
		v.Headline += fmt.Sprintf(" %d_", s.prompt.typed)
	}
	return v
}

// isOpen reports whether a take lacks something that the result depends on.
func isOpen(take game.Take) bool {
	return take.Asking && take.Outcome != game.Discarded || take.Verdict == solver.CannotTell && !take.Struck
}

func result(st *status) screen.Verdict {
	headline := strings.TrimPrefix(st.End.Text, "game over: ")
	return screen.Verdict{Mark: overlay.Tick, Headline: headline, Detail: "The game is over. A new deal starts the next."}
}

func takeVerdict(take game.Take, st *status) screen.Verdict {
	v := screen.Verdict{Mark: mark(take), Headline: what(take), Cards: take.Cards[:]}
	if player := whose(take, st); player != "" {
		v.Headline += ": " + player
	}
	details := []string{fmt.Sprintf("Take %d, at %s", take.Number, clock(take.At))}
	if slices.Contains(st.Unsettled, take.Number) {
		details = append(details, "is it a set? Y or N")
	}
	var failed []solver.Feature
	for _, finding := range take.Findings {
		if finding.Outcome == solver.Fails {
			failed = append(failed, finding.Feature)
		}
	}
	if len(failed) > 0 {
		details = append(details, "it fails in "+english.List(failed))
	}
	v.Detail = strings.Join(details, " · ")
	return v
}

func (s *session) question(st *status) screen.Verdict {
	p, edition := s.prompt, st.State.Table.Edition
	v := screen.Verdict{Mark: overlay.Query}
	switch p.asking {
	case whoseTake:
		return screen.Verdict{}
	case whomToCharge:
		v.Headline, v.Detail = "Charge whom?", "Type the number of the player who called and did not pick up"
	case whomToAdjust:
		v.Headline, v.Detail = "Adjust whose score?", "Type the player's number"
	case howManyPoints:
		v.Headline, v.Detail = fmt.Sprintf("%s %+d", st.Players[p.subject], p.points), fmt.Sprintf("That makes %d", st.Scores[p.subject]+p.points)
	case whichCard:
		v.Headline, v.Detail = "Correct which card?", "Type its number. For a card that was taken, press Esc and ↑"
	case whatCard:
		v.Headline, v.Detail, v.Cards = edition.Name(p.faces[0]), fmt.Sprintf("What is card %d?", p.subject), p.faces[:1]
	case whatWasTake, whatIsNewTake:
		v.Headline, v.Detail, v.Cards, v.Chosen = edition.Name(p.faces[p.chosen]), "Which cards were taken?", p.faces[:], p.chosen+1
		if p.asking == whatWasTake {
			v.Detail = fmt.Sprintf("What were the cards of take %d?", p.subject)
		}
		if verdict, err := edition.Check(p.faces[0], p.faces[1], p.faces[2]); err == nil {
			v.Detail += " As shown, " + verdict.Text
		}
	}
	return v
}

// message returns the news, or else why the take in focus is no set, or else what is wrong with the game or the camera's aim.
func (s *session) message(st *status) string {
	if st.news != "" && time.Since(st.newsAt) < newsTime {
		return st.news
	}
	if take, active := s.focus(st); take.Reason != "" && active && (s.review.take != 0 || st.At < st.freshUntil || isOpen(take)) {
		return take.Reason
	}
	if len(st.Notes) > 0 {
		return st.Notes[0]
	}
	if advice := st.State.Advice(); len(advice) > 0 && st.State.Revision > 0 && !st.State.Table.Certain() {
		return advice[0]
	}
	return ""
}

func statusLine(st *status) string {
	table := st.State.Table
	parts := []string{table.Readings().Hint(min(st.Reveal, solver.RevealCount)).Text}
	count := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", what))
		}
	}
	doubtful := 0
	for _, card := range table.Cards {
		if card.Doubtful() {
			doubtful++
		}
	}
	count(doubtful, "in doubt")
	count(len(st.State.Covered), "covered")
	if st.DeckKnown {
		parts = append(parts, "deck "+strconv.Itoa(st.Undealt))
	} else {
		parts = append(parts, "deck unknown")
	}
	count(st.Due, "to deal")
	count(st.Penalties, "in penalties")
	count(len(st.Questions), "without a player")
	count(len(st.Unsettled), "without a verdict")
	return strings.Join(append(parts, "reveal "+st.Reveal.String()), "  ·  ")
}

// keys lists those that do something now.
func (s *session) keys(st *status) (keys []screen.Key) {
	add := func(when bool, name, does string) {
		if when {
			keys = append(keys, screen.Key{Name: name, Does: does})
		}
	}
	if p := s.prompt; p != (prompt{}) {
		for feature := range solver.FeatureShape + 1 {
			add(p.naming(), strconv.Itoa(int(feature)+1), "next "+feature.String())
		}
		add(p.asking == whatCard, "0", "it is no card")
		add(p.asking > whatCard, "← →", "another card")
		add(p.asking > whatCard, "T", "the third of the set")
		add(p.asking == howManyPoints, "+ −", "a point")
		add(true, "Enter", "done")
		add(true, "Esc", "cancel")
		return keys
	}
	take, active := s.focus(st)
	players, unsettled := len(st.Players), active && slices.Contains(st.Unsettled, take.Number)
	add(active && players > 1, "1–"+strconv.Itoa(players), "whose")
	add(active && players > 0, "0", "nobody's")
	add(unsettled, "Y N", "a set or not")
	if s.review.take != 0 {
		add(true, "↑ ↓", "other takes")
		add(true, "← →", "before, or the hand")
		add(true, "C", "correct its cards")
		add(!take.Struck, "X", "strike it out")
		add(take.Struck, "X", "let it count")
		add(st.Undo != "", "U", "undo")
		add(true, "Esc", "back to the table")
		return keys
	}
	_, live := s.feed.(*liveFeed)
	lastCard := st.DeckKnown && st.Undealt == 1 || !st.DeckKnown && len(st.Table)%3 == 2
	add(len(st.Takes) > 0, "↑", "takes")
	add(true, "+ −", "reveal")
	add(true, "C", "correct")
	add(players > 0, "A", "add take")
	add(players > 0, "X", "charge")
	add(players > 0, "J", "adjust")
	add(players > 0 && !lastCard, "D", "no set")
	add(lastCard, "L", "last card")
	add(st.Undo != "", "U", "undo")
	add(players > 0, "E", "end")
	add(true, "Space", "pause")
	add(true, "F", "full screen")
	add(true, "S", "snapshot")
	add(live && !unsettled, "N", "camera")
	add(true, "Q", "quit")
	return keys
}

func (s *session) banner() string {
	switch {
	case s.review.take != 0:
		return s.review.banner()
	case s.lost:
		return "No picture: trying to reopen the camera"
	case s.ended:
		return "The video has ended"
	case s.paused:
		return "Paused"
	}
	return ""
}
