package main

import (
	"encoding/binary"

	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/detect"
)

// comparerSamples hold a card's swatch, and are labelled: the color, the shading, and the scene.
func (s shot) comparerSamples(search *detect.Search) (samples []sample) {
	for _, d := range search.Places() {
		if card, _ := s.match(d.Corners, askew); card != nil && d.Found() {
			labels := [9]float32{float32(card.Face.Color), float32(card.Face.Shading), float32(s.scene.Seed)}
			samples = append(samples, sample{littleEndian(compare.Measure(s.pyramid, d.Corners, d.Reading)), labels})
		}
	}
	return samples
}

// littleEndian returns the bytes of an array or a slice of numbers.
func littleEndian(numbers any) []byte {
	data, err := binary.Append(nil, binary.LittleEndian, numbers)
	if err != nil {
		panic(err) // they have a fixed size
	}
	return data
}
