package cnn

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

var models = map[string]Input{
	"../read/inspect/inspector.onnx": {Width: 96, Height: 64, Zero: 180, Scale: 1.0 / 80},
	"../read/locate/locator.onnx":    {Width: 64, Height: 40, Zero: 180, Scale: 1.0 / 80},
	"../../classify/classifier.onnx": {Width: 128, Height: 80, Zero: 180, Scale: 1.0 / 80},
}

func modelAt(tb testing.TB, path string) []byte {
	tb.Helper()
	model, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

func sessionOf(tb testing.TB, sessions func() (session, error)) session {
	tb.Helper()
	s, err := sessions()
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(s.close)
	return s
}

// crop is paper with noise, and a band of ink.
func crop(seed uint64, in Input) []byte {
	bgr, dice := make([]byte, 3*in.Width*in.Height), rand.New(rand.NewPCG(seed, 0))
	for i := range bgr {
		if bgr[i] = byte(170 + dice.IntN(20)); i/3%in.Width/10 == int(seed)+2 && i%3 != int(seed%3) {
			bgr[i] -= 90
		}
	}
	return bgr
}

// With cgo this holds each pure Go kernel against OpenCV's dnn. Without, it holds the SIMD one against the scalar.
func TestEveryKernelGivesTheBackEndsOutputs(t *testing.T) {
	for path, input := range models {
		model := modelAt(t, path)
		reference := sessionOf(t, fallbackSessionsOf(model, input))
		for _, k := range []kernel{scalarKernel, bestKernel(), plainKernel} {
			s := sessionOf(t, pureSessionsOf(model, input, k))
			for seed := range uint64(3) {
				got, want := s.run(crop(seed, input)), reference.run(crop(seed, input))
				if len(got) != len(want) {
					t.Fatalf("%s, kernel %s: %d outputs, want %d", path, k.name, len(got), len(want))
				}
				for i := range want {
					if !(math.Abs(got[i]-want[i]) < 1e-3) {
						t.Errorf("%s, kernel %s: output %d is %g, want %g", path, k.name, i, got[i], want[i])
					}
				}
			}
		}
	}
}

// plainKernel is what a kernel must compute, written with no thought of speed. Its panel divides no layer's filters.
var plainKernel = kernel{"plain", 7, func(b *block) {
	for i := range blockPixels {
		var window []float32
		for row := range b.window.Y {
			window = append(window, b.row(i, row)...)
		}
		plainSingle(b.out[b.to[i]:], window, b.layer)
	}
}}

func plainSingle(out, window []float32, l *layer) {
	const panel = 7
	for filter, sum := range l.bias {
		own := l.weights[filter/panel*len(window)*panel+filter%panel:]
		for k, x := range window {
			sum += x * own[k*panel]
		}
		out[filter] = max(sum, l.floor)
	}
}

func TestWhatIsNoModelOfThisSizeIsAnError(t *testing.T) {
	for path, input := range models {
		model, larger := modelAt(t, path), input
		larger.Width *= 2
		for name, sessions := range map[string]func() (session, error){
			"empty":        pureSessionsOf(nil, input, scalarKernel),
			"cut":          pureSessionsOf(model[:len(model)/2], input, scalarKernel),
			"another size": pureSessionsOf(model, larger, scalarKernel),
		} {
			if _, err := sessions(); err == nil {
				t.Errorf("%s, %s: no error", path, name)
			}
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for path, input := range models {
		model := modelAt(b, path)
		for name, sessions := range map[string]func() (session, error){
			fallback:          fallbackSessionsOf(model, input),
			bestKernel().name: pureSessionsOf(model, input, bestKernel()),
		} {
			b.Run(filepath.Base(path)+"/"+name, func(b *testing.B) {
				s, bgr := sessionOf(b, sessions), crop(1, input)
				for b.Loop() {
					s.run(bgr)
				}
			})
		}
	}
}
