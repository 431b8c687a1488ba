package api

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"strconv"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// view is a table as a screen gets it. What is in English is for programs: the page shows the messages.
type view struct {
	ID       string `json:"id"`
	Revision int    `json:"revision"`
	schema.Table
	Legend  []legendEntry `json:"legend"`
	Undrawn []legendEntry `json:"undrawn,omitempty"` // revealed, but too many to draw at once
	Marks   string        `json:"marks"`             // the overlay, as an SVG document
	Undo    string        `json:"undo,omitempty"`    // what an undo would take back
	Key     string        `json:"key,omitempty"`     // the idempotency key of the last edit
	Fixes   []string      `json:"fixes,omitempty"`   // those made to a photo
	Aim     []string      `json:"aim,omitempty"`     // what is wrong with the camera's place, even if the table is certain

	// Only a table with no players has these.
	Puzzle *puzzleView     `json:"puzzle,omitempty"`
	Panel  *panel          `json:"panel,omitempty"`
	Study  json.RawMessage `json:"study,omitempty"`

	// Only a live table has these.
	Deal       string        `json:"deal,omitempty"`
	Position   *float64      `json:"position,omitempty"`
	Stale      bool          `json:"stale,omitempty"`
	Covered    []int         `json:"covered,omitempty"` // the cards that something hides
	Reach      running.Reach `json:"reach,omitzero"`
	Blind      bool          `json:"blind,omitempty"`
	Game       *running.View `json:"game,omitempty"`
	Log        *logView      `json:"log,omitempty"`
	Camera     *CameraState  `json:"camera,omitempty"`
	Invitation *Invitation   `json:"invitation,omitempty"`
}

// logView is the part of a log that a screen lacks.
type logView struct {
	Text string         `json:"text"`
	End  int            `json:"end"` // the next request's since
	News []running.News `json:"news"`
}

// viewRequest is how much of a table a request asks to see. Unasked, it sees no set.
type viewRequest struct {
	asked   study  // the hint and the puzzle that the query gives
	deal    string // if given, those are asked of this deal alone
	studied bool   // the page wants the study that the table keeps instead, in words too
	forPage bool
	since   int // how many bytes of the log the client has, or -1 if it wants none
}

func viewRequestOf(q url.Values) (want viewRequest, err error) {
	want = viewRequest{asked: study{Alone: q.Get("set"), Puzzle: q.Has("puzzle")}, deal: q.Get("deal"), studied: q.Has("panel"), forPage: q.Get("marks") == "page"}
	if want.since, err = strconv.Atoi(cmp.Or(q.Get("since"), "-1")); err != nil {
		return want, Refuse(statusInvalid, "since: give the end of the log in the last view, or 0")
	}
	for _, text := range q["found"] {
		var set [3]cardRef
		if _, err := fmt.Sscanf(text, "%d,%d,%d", &set[0].ID, &set[1].ID, &set[2].ID); err != nil {
			return want, Refuse(statusInvalid, "found: give three ids, as in 3,7,11")
		}
		want.asked.Found = append(want.asked.Found, set)
	}
	if want.asked.Reveal, err = solver.ParseReveal(cmp.Or(q.Get("reveal"), solver.RevealNone.String())); err != nil {
		return want, Invalid(fmt.Errorf("reveal: %w", err))
	}
	return want, nil
}

// view returns the table as a request may see it.
func (t *table) view(r Request) (v view) {
	t.mu.Lock()
	defer t.mu.Unlock()
	revision := t.revision.Number() // read first: a change that comes while the view is made then brings another view
	if t.game != nil {
		v = t.liveView(r)
	} else {
		v = t.studiedView(r.want, t.photo.fixed, t.photo.fixed.Readings().Hint)
		v.Fixes = t.photo.fixes
	}
	if len(v.Fixes) > 0 {
		v.Undo = "the fix " + v.Fixes[len(v.Fixes)-1]
	}
	v.ID, v.Revision = t.id, revision
	if len(t.keys) > 0 {
		v.Key = t.keys[0]
	}
	return v
}

func (t *table) liveView(r Request) (v view) {
	status, want := t.game.Status(), r.want
	cards := status.State.Table
	if len(status.Players) > 0 { // in a game, a hint is a move, and goes into the log
		v = draw(cards, status.State.Hint, study{Reveal: status.Reveal}, want.forPage)
		v.Game = status.View()
	} else {
		if want.deal != "" && want.deal != dealOf(cards) {
			want.asked = study{Puzzle: want.asked.Puzzle}
		}
		v = t.studiedView(want, cards, status.State.Hint)
		if blind := status.Snapshot.Blind; blind != "" && v.Panel != nil && len(cards.Cards) == 0 {
			v.Panel.Lines = []panelLine{{message.Blind(string(blind)), solver.CannotTell.String()}}
		}
	}
	v.Warnings = append([]string{}, status.State.Advice()...)
	v.Deal, v.Covered, v.Undo, v.Position = dealOf(cards), status.State.Covered, status.Undo, new(status.At.Seconds())
	v.Stale, v.Blind, v.Reach, v.Invitation = status.Stale(), status.Blind(), status.Reach, t.invitation
	if want.since >= 0 {
		v.Log = &logView{End: len(status.Log), News: status.NewsSince(want.since)}
		if !r.isGuest() { // a log may hold earlier games, which are not this guest's
			v.Log.Text = string(status.Log[min(want.since, len(status.Log)):])
		}
	}
	if t.camera != nil {
		camera := t.camera.State()
		if camera.Still {
			v.Stale, v.Blind = false, false
		}
		if !r.isGuest() {
			v.Camera = &camera
		}
	}
	return v
}

// dealOf names the faces on a table, whatever their places and ids.
func dealOf(table vision.Table) string {
	var faces [solver.DeckSize/8 + 1]byte // a bit for each
	for _, card := range table.Cards {
		faces[card.Face.Index()/8] |= 1 << (card.Face.Index() % 8)
	}
	return fmt.Sprintf("%x", faces)
}

// studiedView returns the view of a table that has no players.
func (t *table) studiedView(want viewRequest, cards vision.Table, hintAt func(solver.Reveal) solver.Hint) view {
	if !want.studied {
		return draw(cards, hintAt, want.asked, want.forPage)
	}
	table := cards.Readings()
	t.study.relocate(table)
	now := t.study.inForce(table)
	v := draw(cards, hintAt, now, want.forPage)
	var verdict *schema.Verdict
	v.Panel, verdict = panelOf(now, cards, hintAt)
	if verdict != nil {
		v.Marks = marksOf(verdict.Scene(cards), want.forPage)
	}
	v.Study, _ = json.Marshal(t.study) // it holds only numbers and strings
	return v
}
