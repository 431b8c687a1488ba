package main

import (
	"encoding/binary"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/picture"
)

// comparerSamples hold a swatch in place of a crop, and are labelled: the color, the shading, and the scene.
func comparerSamples(seed uint64, locator *locate.Locator, classifier *classify.Classifier) ([]sample, error) {
	s, err := newShot(render.Midgame(seed))
	if err != nil {
		return nil, err
	}
	pixels := picture.Of(s.pyramid.Level(0))
	pixels.Pyramid = s.pyramid
	search := detect.NewSearch(pixels, locator, classifier, nil)
	for _, card := range s.truth {
		if at, ok := search.Locate(s.jittered(card.Corners, 0.02)); ok {
			search.Classify(at)
		}
	}
	search.Reclassify(search.Places(), false)
	var samples []sample
	for _, d := range search.Places() {
		if card, _ := s.match(d.Corners, askew); card != nil && d.Solid() {
			swatch, err := binary.Append(nil, binary.LittleEndian, compare.Measure(s.pyramid, d.Corners, d.Reading))
			if err != nil {
				return nil, err
			}
			samples = append(samples, sample{swatch, [9]float32{float32(card.Face.Color), float32(card.Face.Shading), float32(seed)}})
		}
	}
	return samples, nil
}
