//go:build go1.27 && goexperiment.simd

package cnn

// simdBlock leaves each panel to assembly. In WebAssembly, Go sends every turn of a
// loop through the function's jump table, which costs more than the sums do.
func simdBlock(out, windows, weights, bias []float32, floor float32) {
	depth, filters := len(windows)/blockPixels, len(bias)
	_, _ = out[blockPixels*filters-1], weights[filters*depth-1] // the assembly checks no bounds
	for f := 0; f < filters; f += 2 * lanes {
		panelProduct(&out[f], filters, &windows[0], depth, &weights[f*depth], &bias[f], floor)
	}
}

// panelProduct applies one panel of filters to four windows of a depth, and writes their results a pitch apart.
//
//go:noescape
func panelProduct(out *float32, pitch int, windows *float32, depth int, weights, bias *float32, floor float32)
