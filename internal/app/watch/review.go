package watch

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"slices"

	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// review is a look back at a take, while the game is followed as ever.
type review struct {
	take    int          // its number, or 0 while the table is shown
	hand    bool         // picture is of the hand, and not from before it
	picture raster.Image // empty if there is none
}

// keepUp drops a question or a review that was about an earlier game.
func (s *session) keepUp(st *status) {
	if _, ok := st.Take(s.review.take); !ok || s.game != st.Game {
		s.review = review{}
	}
	if s.game != st.Game {
		s.game, s.prompt = st.Game, prompt{}
	}
}

func (s *session) reviewKey(key window.Key, st *status) bool {
	take, reviewing := st.Take(s.review.take)
	place := slices.IndexFunc(st.Takes, func(t game.Take) bool { return t.Number == take.Number })
	switch {
	case key == window.Up && !reviewing && len(st.Takes) > 0:
		shown, _ := s.focus(st)
		s.lookBack(shown.Number, false, st)
	case !reviewing:
		return false
	case key == window.Up:
		s.lookBack(st.Takes[max(0, place-1)].Number, false, st)
	case key == window.Down && place+1 < len(st.Takes):
		s.lookBack(st.Takes[place+1].Number, false, st)
	case key == window.Down, key == window.Escape:
		s.review = review{}
	case key == window.Left, key == window.Right:
		s.lookBack(take.Number, !s.review.hand, st)
	case key == 'c':
		s.prompt = prompt{asking: whatWasTake, subject: take.Number, faces: take.Cards, chosen: max(0, slices.Index(take.Doubtful[:], true))}
	case key == 'x' && take.Struck:
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Restore(take.Number) })
	case key == 'x':
		s.do(func(m *match.Match) ([]game.Event, error) { return m.Strike(take.Number) })
	default:
		return false
	}
	return true
}

func (s *session) lookBack(take int, hand bool, st *status) {
	s.prompt, s.review = prompt{}, review{take: take, hand: hand}
	encoded := st.pictures[take].Before
	if hand {
		encoded = st.pictures[take].Hand
	}
	if decoded, err := jpeg.Decode(bytes.NewReader(encoded)); err == nil {
		s.review.picture, _ = photo.FromImage(decoded) // it is empty on an error, which the banner then says
	}
}

func (r review) banner() string {
	switch {
	case r.picture.Empty():
		return fmt.Sprintf("Take %d has no picture: this is the table now", r.take)
	case r.hand:
		return fmt.Sprintf("Take %d: the hand", r.take)
	}
	return fmt.Sprintf("Take %d: just before", r.take)
}

// takeScene outlines the cards of a take where they lay.
func takeScene(take game.Take, table vision.Table) overlay.Scene {
	scene := overlay.Scene{Width: table.Width, Height: table.Height, Edition: table.Edition, Unnumbered: true}
	for i, face := range take.Cards {
		scene.Cards = append(scene.Cards, overlay.Card{Reading: solver.Reading{ID: i + 1, Faces: []solver.Card{face}}, Corners: geom.QuadOf([4]vision.Point(take.Corners[i]))})
	}
	scene.Sets = []overlay.Set{{Letter: overlay.Mark(take.Verdict), IDs: []int{1, 2, 3}}}
	return scene
}
