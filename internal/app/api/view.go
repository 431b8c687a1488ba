package api

import (
	"cmp"
	"encoding/json"
	"fmt"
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
	Key     string        `json:"key,omitempty"`     // of the last edit
	Fixes   []string      `json:"fixes,omitempty"`   // of a photo
	Aim     []string      `json:"aim,omitempty"`     // what is wrong with the camera's place, even if the table is certain

	// These are of a table that has no players.
	Puzzle *puzzleView     `json:"puzzle,omitempty"`
	Panel  *panel          `json:"panel,omitempty"`
	Study  json.RawMessage `json:"study,omitempty"`

	// These are of a live table.
	Deal       string        `json:"deal,omitempty"`
	Position   *float64      `json:"position,omitempty"`
	Stale      bool          `json:"stale,omitempty"`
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
	level   solver.Reveal
	alone   string // the letter of the only set to draw
	puzzle  bool
	found   [][3]int
	deal    string // if given, the above are asked of this deal alone
	studied bool   // the table's study stands in for the above
	forPage bool
	since   int // how many bytes of the log the client has, or -1 if it wants none
}

func viewRequestOf(r Request) (want viewRequest, err error) {
	q := r.Query
	want = viewRequest{alone: q.Get("set"), puzzle: q.Has("puzzle"), deal: q.Get("deal"), studied: q.Has("panel"), forPage: isForPage(r)}
	if want.since, err = strconv.Atoi(cmp.Or(q.Get("since"), "-1")); err != nil {
		return want, Refuse(statusInvalid, "since: give the end of the log in the last view, or 0")
	}
	for _, text := range q["found"] {
		var ids [3]int
		if _, err := fmt.Sscanf(text, "%d,%d,%d", &ids[0], &ids[1], &ids[2]); err != nil {
			return want, Refuse(statusInvalid, "found: give three ids, as in 3,7,11")
		}
		want.found = append(want.found, ids)
	}
	want.level, err = revealOf(r, solver.RevealNone)
	return want, err
}

func isForPage(r Request) bool { return r.Query.Get("marks") == "page" }

func revealOf(r Request, byDefault solver.Reveal) (solver.Reveal, error) {
	level, err := solver.ParseReveal(cmp.Or(r.Query.Get("reveal"), byDefault.String()))
	if err != nil {
		return 0, Invalid(fmt.Errorf("reveal: %w", err))
	}
	return level, nil
}

// view returns the table as a request may see it.
func (t *table) view(r Request, want viewRequest) (v view) {
	t.mu.Lock()
	defer t.mu.Unlock()
	revision := t.revision.Number() // first, so that a change that comes meanwhile is not taken for seen
	if t.game != nil {
		v = t.liveView(r, want)
	} else {
		v = t.studiedView(want, t.photo.fixed, t.photo.fixed.Readings().Hint)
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

func (t *table) liveView(r Request, want viewRequest) (v view) {
	status := t.game.Status()
	cards := status.State.Table
	if len(status.Players) > 0 { // in a game, a hint is a move, and goes into the log
		v = viewRequest{level: status.Reveal, forPage: want.forPage}.draw(cards, status.State.Hint)
		v.Game = status.View()
	} else {
		if want.deal != "" && want.deal != dealOf(cards) {
			want.level, want.alone, want.found = solver.RevealNone, "", nil
		}
		v = t.studiedView(want, cards, status.State.Hint)
		if blind := status.Snapshot.Blind; blind != "" && v.Panel != nil && len(cards.Cards) == 0 {
			v.Panel.Lines = []panelLine{{message.Blind(string(blind)), solver.CannotTell.String()}}
		}
	}
	v.Warnings = append([]string{}, status.State.Advice()...)
	v.Deal, v.Undo, v.Position = dealOf(cards), status.Undo, new(status.At.Seconds())
	v.Stale, v.Blind, v.Reach, v.Invitation = status.Stale(), status.Blind(), status.Reach, t.invitation
	if want.since >= 0 {
		v.Log = &logView{End: len(status.Log), News: status.NewsSince(want.since)}
		if !r.isGuest() { // it may hold earlier games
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
		return want.draw(cards, hintAt)
	}
	table := cards.Readings()
	t.study.follow(table)
	now := t.study.inForce(table)
	want.level, want.alone, want.puzzle, want.found = now.Reveal, now.Alone, now.Puzzle, now.puzzle(table).Found
	v := want.draw(cards, hintAt)
	var verdict *schema.Verdict
	v.Panel, verdict = panelOf(now, cards, hintAt)
	if verdict != nil {
		v.Marks = marksOf(verdict.Scene(cards), want.forPage)
	}
	v.Study, _ = json.Marshal(t.study) // it holds only numbers and strings
	return v
}
