// Package labels reads and writes what a picture truly shows, and holds a table against it.
package labels

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/setcv/setcv/internal/dev/render"
)

// File is the name of the labels in a folder of pictures. It has a JSON line for each.
const File = "labels.jsonl"

// Picture is the truth of one picture.
type Picture struct {
	File   string   `json:"file"`
	Tier   string   `json:"tier"`
	Tags   []string `json:"tags"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Cards  []Mark   `json:"cards"`
}

// Mark is the centre and name of a card.
type Mark struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Name string  `json:"card"` // such as "2 green striped oval", or empty if nobody could read it
	// An optional card is cut off or covered. A table that is not certain may leave it out.
	Optional bool `json:"optional,omitempty"`
	// A card that is aside is out of play. No table may have it as a sure card.
	Aside bool `json:"aside,omitempty"`
}

// Load reads the labels of a folder.
func Load(folder string) ([]Picture, error) {
	path := filepath.Join(folder, File)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var pictures []Picture
	for lines := json.NewDecoder(bytes.NewReader(data)); lines.More(); {
		var p Picture
		if err := lines.Decode(&p); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		pictures = append(pictures, p)
	}
	return pictures, nil
}

// Of returns the labels of a rendered scene.
func Of(scene render.Scene, truth []render.Truth) Picture {
	const hidden = 0.15 // the share of a symbol's place from which a card is optional
	p := Picture{Tier: "rendered", Tags: []string{}, Width: scene.Width, Height: scene.Height, Cards: []Mark{}}
	for i, card := range truth {
		if at := card.Corners.Centre(); card.Visible > 0 && scene.Cards[i].Role != render.FaceDown {
			p.Cards = append(p.Cards, Mark{
				X: math.Round(at.X), Y: math.Round(at.Y), Name: singular(scene.Deck.Edition.Name(card.Face)),
				Optional: card.Hidden > hidden, Aside: scene.Cards[i].Role != render.InPlay,
			})
		}
	}
	return p
}

func singular(name string) string { return strings.TrimSuffix(name, "s") }
