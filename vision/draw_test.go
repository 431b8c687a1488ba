package vision_test

import (
	"bytes"
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

func TestDrawGivesTheCommandsOverlay(t *testing.T) {
	picture, truth := render.Table(1, render.Shuffled(9)[:12], 480, 360).Draw()
	before, table := bytes.Clone(picture.Pix), vision.Table{Width: 480, Height: 360}
	for i, card := range truth {
		var corners vision.Quad
		for j, p := range card.Corners {
			corners[j] = vision.Point(p)
		}
		if i == 6 {
			table.Unreadable = []vision.Unreadable{{ID: i + 1, Corners: corners, Reason: vision.Glare}}
		} else {
			table.Cards = append(table.Cards, vision.Card{ID: i + 1, Face: card.Face, Corners: corners})
		}
	}
	var last []byte
	for level := range solver.RevealAll + 1 {
		got := vision.Draw(picture, table, level).Pix
		if want := schema.Scene(table, table.Readings().Hint(level)).Draw(picture).Pix; !bytes.Equal(got, want) || bytes.Equal(got, last) {
			t.Errorf("%v is not drawn as the command draws it, or adds nothing", level)
		}
		last = got
	}
	if !bytes.Equal(picture.Pix, before) {
		t.Error("the caller's picture was drawn on")
	}
}
