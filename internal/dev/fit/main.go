// Fit fits the decoder's weights to games that the project renders, and prints them for decode.Fitted.
//
// It is maximum a posteriori estimation by coordinate descent. The loss is that of the decoder's
// probabilities for the takes of each script, at many moments. The prior is normal about the
// present weights, so that one which the games say little of stays where it is.
package main

import (
	"fmt"
	"image"
	"iter"
	"log"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/play/observe"
	"github.com/setcv/setcv/internal/raster/opencv"
	"github.com/setcv/setcv/vision"
)

const (
	games, roundsEach = 16, 4 // each is both filmed and observed with drawn noise
	momentPeriod      = 1500 * time.Millisecond
	// priorSpread is the prior's standard deviation, as a share of a weight.
	priorSpread = 0.15
	// leastProb bounds the loss of a moment at which the observer saw nothing of a take.
	leastProb = 0.01
)

// moment is what had been observed of a game at some time.
type moment struct {
	script *film.Game
	window observation.Window
}

func main() {
	opencv.Setup()
	reader, err := vision.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	var moments []moment
	for n := range games {
		rounds := slices.Concat(film.Mixed[n:], film.Mixed[:n])
		script := film.NewGame(uint64(100+n), []float64{70 + 2*float64(n), 170, 255}, roundsEach, rounds...)
		stand := []film.Stand{film.Lamp, film.Shelf, film.Laptop, film.Mug}[n%4]
		stand.White = n%3 == 0
		moments = slices.Concat(moments, momentsOf(script, filmed(script, stand, reader)), momentsOf(script, script.Observations(uint64(n))))
	}
	reader.Close()
	weights := descend(moments)
	log.Printf("the loss over %d moments went from %.1f to %.1f", len(moments), loss(moments, &decode.Fitted), loss(moments, &weights))
	fmt.Printf("%#v\n", weights)
}

func filmed(script *film.Game, stand film.Stand, reader *vision.Reader) iter.Seq[observation.Frame] {
	return func(yield func(observation.Frame) bool) {
		observer := observe.New(reader)
		for frame, at := range script.Frames(stand, image.Pt(1280, 720)) {
			observed, err := observer.Look(frame, at)
			if err != nil {
				log.Fatal(err)
			}
			if !yield(observed) {
				return
			}
		}
	}
}

func momentsOf(script *film.Game, frames iter.Seq[observation.Frame]) (moments []moment) {
	all := slices.Collect(frames)
	for i, frame := range all {
		if frame.At%momentPeriod == 0 {
			m := moment{script: script}
			for _, earlier := range all[:i+1] {
				m.window.Add(earlier)
			}
			moments = append(moments, m)
		}
	}
	return moments
}

// loss is the log loss of the takes whose hands have left, and of those that are decoded and have not happened.
func loss(moments []moment, weights *decode.Weights) (sum float64) {
	for _, m := range moments {
		decoded, now := decode.Decode(&m.window, decode.Known{}, weights), m.window.Frame.At.Seconds()
		others := decoded.Takes
		for _, truth := range m.script.Takes {
			i := slices.IndexFunc(others, func(t decode.Take) bool {
				return !slices.ContainsFunc(t.Cards[:], func(c decode.Card) bool { return !slices.Contains(truth.Cards[:], c.Face) })
			})
			prob := 0.0
			if i >= 0 && truth.Lifted <= now {
				prob = others[i].Prob
				others = slices.Delete(others, i, i+1)
			}
			if truth.Left <= now {
				sum -= math.Log(max(prob, leastProb))
			}
		}
		for _, take := range others {
			sum -= math.Log(max(1-take.Prob, leastProb))
		}
	}
	return sum
}

// descend moves each weight in turn, up or down, for as long as that helps.
func descend(moments []moment) decode.Weights {
	weights := decode.Fitted
	fields, least := reflect.ValueOf(&weights).Elem(), loss(moments, &weights)
	for i := range fields.NumField() {
		start := fields.Field(i).Float()
		best, bestCost := start, least
		for _, direction := range []float64{1, -1} {
			for z := direction; ; z += direction {
				value := math.Round(100*start*(1+z*priorSpread)) / 100
				fields.Field(i).SetFloat(value)
				tried := loss(moments, &weights)
				if tried+z*z/2 >= bestCost {
					break
				}
				best, bestCost, least = value, tried+z*z/2, tried
			}
		}
		fields.Field(i).SetFloat(best)
		log.Printf("%s: %v to %v, and the loss is %.1f", fields.Type().Field(i).Name, start, best, least)
	}
	return weights
}
