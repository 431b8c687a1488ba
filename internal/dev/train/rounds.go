package main

import (
	"errors"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/picture"
)

// cornersRound is the first, and needs no model.
func cornersRound() (round, error) {
	return round{render.Random, func(s shot) (samplesByModel, error) {
		return samplesByModel{"locator": s.locatorSamples()}, nil
	}}, nil
}

// cropsRound has the locator frame the crops, so that its errors and the things that fool it are in the data.
func cropsRound() (round, error) {
	locator, err := locate.New()
	return round{render.Random, func(s shot) (samplesByModel, error) {
		return samplesByModel{"classifier": s.classifierSamples(locator), "inspector": s.inspectorSamples(locator)}, nil
	}}, err
}

// tablesRound searches whole tables as the reader does it.
func tablesRound() (round, error) {
	locator, locatorErr := locate.New()
	classifier, classifierErr := classify.New()
	inspector, inspectorErr := inspect.New()
	return round{render.Midgame, func(s shot) (samplesByModel, error) {
		search := detect.NewSearch(picture.Of(s.pyramid.Level(0)), locator, classifier, nil)
		if err := search.Run(nil); err != nil {
			return nil, err
		}
		return samplesByModel{"comparer": s.comparerSamples(search), "placer": s.placerSamples(search, inspector)}, nil
	}}, errors.Join(locatorErr, classifierErr, inspectorErr)
}
