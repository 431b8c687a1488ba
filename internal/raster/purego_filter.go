package raster

// blur weighs 1, 2, 1 across and then down, and rounds once.
func (pureGo) blur(dst, src Image) {
	const half = 0x0008000800080008
	n, length := src.Channels, src.Width*src.Channels
	words := (length + 7) / 8
	padded, line := make([]byte, 8*words+2*n), make([]byte, 8*words)
	// across holds the sums of a word's even bytes, and then of its odd ones.
	across := func(sums [][2]uint64, row []byte) {
		copy(padded, row[:n])
		copy(padded[n:], row)
		copy(padded[n+length:], row[length-n:])
		for i := range sums {
			a, b, c := word(padded[8*i:]), word(padded[8*i+n:]), word(padded[8*i+2*n:])
			sums[i] = [2]uint64{a&evenBytes + 2*(b&evenBytes) + c&evenBytes, a>>8&evenBytes + 2*(b>>8&evenBytes) + c>>8&evenBytes}
		}
	}
	above, here, below := make([][2]uint64, words), make([][2]uint64, words), make([][2]uint64, words)
	across(above, src.Row(0))
	across(here, src.Row(0))
	for y := range src.Height {
		across(below, src.Row(min(y+1, src.Height-1))) // before that row of dst is written, which may be the same
		for i, a := range above {
			b, c := here[i], below[i]
			even, odd := (a[0]+2*b[0]+c[0]+half)>>4&evenBytes, (a[1]+2*b[1]+c[1]+half)>>4&evenBytes
			putWord(line[8*i:], even|odd<<8)
		}
		copy(dst.Row(y), line)
		above, here, below = here, below, above
	}
}

// closing is a dilation and then an erosion.
func (pureGo) closing(dst, src Image, side int) {
	across := New(src.Size(), src.Channels)
	extremeOfSquares(dst, across, src, side/2, keepGreater)
	extremeOfSquares(dst, across, dst, side/2, keepLesser)
}

// extremeOfSquares gives each pixel the extreme of those within a reach of it: across, and then down.
func extremeOfSquares(dst, across, src Image, reach int, keep func(own, other []byte)) {
	n := src.Channels
	for y := range src.Height {
		in, out := src.Row(y), across.Row(y)
		copy(out, in)
		for shift := n; shift <= reach*n && shift < len(in); shift += n {
			keep(out[shift:], in)
			keep(out[:len(in)-shift], in[shift:])
		}
	}
	for y := range src.Height {
		out := dst.Row(y)
		copy(out, across.Row(y))
		for v := max(0, y-reach); v <= min(src.Height-1, y+reach); v++ {
			keep(out, across.Row(v))
		}
	}
}

func keepLesser(own, other []byte) {
	for ; len(own) >= 8 && len(other) >= 8; own, other = own[8:], other[8:] {
		putWord(own, lesser(word(own), word(other)))
	}
	for i, v := range own {
		own[i] = min(v, other[i])
	}
}

func keepGreater(own, other []byte) {
	for ; len(own) >= 8 && len(other) >= 8; own, other = own[8:], other[8:] {
		putWord(own, ^lesser(^word(own), ^word(other)))
	}
	for i, v := range own {
		own[i] = max(v, other[i])
	}
}
