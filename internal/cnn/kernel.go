package cnn

const (
	// blockPixels is how many pixels a kernel works on at once, so that each weight that it loads serves them all.
	blockPixels = 4
	// depthStep is how far a kernel may unroll its loop over a row of a window.
	depthStep = 2
)

// block is the work of applying every filter of a layer to the windows of a few pixels.
type block struct {
	*layer
	in, out  []float32
	from, to [blockPixels]int // where each window begins in the input, and where its results go in the output
	rowStep  int              // from one row of the input to the next
}

// row returns one row of the ith window.
func (b *block) row(i, row int) []float32 { return b.in[b.from[i]+row*b.rowStep:][:b.rowLength] }

// kernel is the matrix product in which a network spends its time.
type kernel struct {
	name  string
	panel int // how many filters it works on at once
	block func(*block)
}

// scalarKernel runs on any CPU, and builds with any Go.
var scalarKernel = kernel{"scalar", 2, scalarBlock}

// bestKernel is the fastest that this CPU can run.
func bestKernel() kernel {
	if k, ok := vectorKernel(); ok {
		return k
	}
	return scalarKernel
}

func scalarBlock(work *block) {
	weights := work.weights
	for f := 0; f < len(work.bias); f += 2 {
		a0, a1 := work.bias[f], work.bias[f+1]
		b0, b1, c0, c1, d0, d1 := a0, a1, a0, a1, a0, a1
		for row := range work.window.Y {
			a, b, c, d, w := work.row(0, row), work.row(1, row), work.row(2, row), work.row(3, row), weights[:2*work.rowLength]
			for i := range a {
				w1, w0 := w[2*i+1], w[2*i]
				a0, a1 = a0+a[i]*w0, a1+a[i]*w1
				b0, b1 = b0+b[i]*w0, b1+b[i]*w1
				c0, c1 = c0+c[i]*w0, c1+c[i]*w1
				d0, d1 = d0+d[i]*w0, d1+d[i]*w1
			}
			weights = weights[len(w):]
		}
		for i, sums := range [blockPixels][2]float32{{a0, a1}, {b0, b1}, {c0, c1}, {d0, d1}} {
			work.out[work.to[i]+f], work.out[work.to[i]+f+1] = max(sums[0], work.floor), max(sums[1], work.floor)
		}
	}
}
