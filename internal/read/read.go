// Package read is the reader's pipeline, from the pixels of a picture to the places of its cards. Each stage is a package below it.
package read

import (
	"errors"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/reconcile"
	"github.com/setcv/setcv/internal/read/survey"
)

// Pipeline holds the models. It may be used from several goroutines.
type Pipeline struct {
	locator    *locate.Locator
	classifier *classify.Classifier
	inspector  *inspect.Inspector
	comparer   *compare.Comparer
	placer     *layout.Placer
}

// New loads the models. Close frees them.
func New() (*Pipeline, error) {
	var p Pipeline
	var errs [5]error
	p.locator, errs[0] = locate.New()
	p.classifier, errs[1] = classify.New()
	p.inspector, errs[2] = inspect.New()
	p.comparer, errs[3] = compare.New()
	p.placer, errs[4] = layout.NewPlacer()
	return &p, errors.Join(errs[:]...)
}

// Close frees the models. No read may be under way.
func (p *Pipeline) Close() error {
	p.locator.Close()
	p.inspector.Close()
	return p.classifier.Close()
}

// Read finds, locates and classifies the cards that are not known yet, and reconciles them all into one table.
func (p *Pipeline) Read(pixels *picture.Picture, known []*detect.Known, timer *detect.Timer) (reconcile.Layout, *detect.Search, error) {
	search := detect.NewSearch(pixels, p.locator, p.classifier, known)
	if err := search.Run(timer); err != nil {
		return reconcile.Layout{}, nil, err
	}
	timer.Begin(detect.Reconcile)
	defer timer.Stop()
	return reconcile.Table(search, survey.Of(search, p.inspector), p.placer, p.comparer), search, nil
}
