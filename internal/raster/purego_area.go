package raster

import (
	"encoding/binary"
	"math"
)

// mostRowsSummed is how many bytes add up within a lane of 16 bits.
const mostRowsSummed = 257

func (p pureGo) shrink(dst, src Image, factor int) {
	switch {
	case factor == 2 && src.Channels == BGR:
		halveBGR(dst, src)
	case factor == 2:
		halveGray(dst, src)
	case factor <= mostRowsSummed:
		averageSquares(dst, src, factor)
	default:
		averageAreas(dst, src, float64(factor), float64(factor))
	}
}

func halveBGR(dst, src Image) {
	for y := range dst.Height {
		a, b, out := src.Row(2*y), src.Row(2*y+1), dst.Row(y)
		for ; len(a) >= 8 && len(b) >= 8 && len(out) >= 4; a, b, out = a[6:], b[6:], out[3:] {
			p, q := word(a), word(b)
			even, odd := p&evenBytes+q&evenBytes, p>>8&evenBytes+q>>8&evenBytes // bytes 0, 2, 4 and 1, 3, 5
			blueAndRed, green := (even+odd>>16+0x20002)>>2&0xff00ff, (odd+even>>32+2)>>2&0xff
			binary.LittleEndian.PutUint32(out, uint32(blueAndRed|green<<8)) // the next pixel overwrites the fourth byte
		}
		for c := range out {
			out[c] = byte((int(a[c]) + int(a[c+BGR]) + int(b[c]) + int(b[c+BGR]) + 2) >> 2)
		}
	}
}

func halveGray(dst, src Image) {
	for y := range dst.Height {
		a, b, out := src.Row(2*y), src.Row(2*y+1), dst.Row(y)
		for ; len(a) >= 8 && len(b) >= 8 && len(out) >= 4; a, b, out = a[8:], b[8:], out[4:] {
			p, q := word(a), word(b)
			means := (p&evenBytes + p>>8&evenBytes + q&evenBytes + q>>8&evenBytes + 0x0002000200020002) >> 2
			out[0], out[1], out[2], out[3] = byte(means), byte(means>>16), byte(means>>32), byte(means>>48)
		}
		for x := range out {
			out[x] = byte((int(a[2*x]) + int(a[2*x+1]) + int(b[2*x]) + int(b[2*x+1]) + 2) >> 2)
		}
	}
}

// averageSquares sums each column of a band of rows, and then the columns of each square.
func averageSquares(dst, src Image, factor int) {
	const fractionBits = 40
	n, words := src.Channels, (src.Width*src.Channels+7)/8
	sums, line, columns := make([][2]uint64, words), make([]byte, 8*words), make([]uint16, 8*words)
	share := uint64(1<<fractionBits) / uint64(factor*factor)
	for y := range dst.Height {
		clear(sums)
		for v := range factor {
			copy(line, src.Row(y*factor+v))
			for i := range sums {
				w := word(line[8*i:])
				sums[i][0] += w & evenBytes
				sums[i][1] += w >> 8 & evenBytes
			}
		}
		for i, sum := range sums {
			even, odd := sum[0], sum[1]
			*(*[8]uint16)(columns[8*i:]) = [8]uint16{
				uint16(even), uint16(odd), uint16(even >> 16), uint16(odd >> 16),
				uint16(even >> 32), uint16(odd >> 32), uint16(even >> 48), uint16(odd >> 48),
			}
		}
		for out, square := dst.Row(y), columns; len(out) > 0; out, square = out[n:], square[factor*n:] {
			for c := range n {
				var sum uint64
				for i := c; i < factor*n; i += n {
					sum += uint64(square[i])
				}
				// Of the exact halves, OpenCV rounds every second one down. Always rounding up would lighten the picture.
				scaled := sum * share
				out[c] = byte((scaled + 1<<(fractionBits-1) - 1 + scaled>>fractionBits&1) >> fractionBits)
			}
		}
	}
}

func (p pureGo) resizeArea(dst, src Image) {
	switch factor := src.Width / dst.Width; {
	case dst.Size() == src.Size():
		copy(dst.Pix, src.Pix)
	case dst.Size().Mul(factor) == src.Size():
		p.shrink(dst, src, factor)
	default:
		averageAreas(dst, src, float64(src.Width)/float64(dst.Width), float64(src.Height)/float64(dst.Height))
	}
}

// span is the source pixels that one pixel covers along an axis, and the share that each has in it.
type span struct {
	first   int
	weights []float32
}

func spans(count int, step float64, limit int) []span {
	all, weights := make([]span, count), make([]float32, 0, count*(int(step)+2))
	for i := range all {
		from, to, start := float64(i)*step, float64(i+1)*step, len(weights)
		for k := int(from); k < min(limit, int(math.Ceil(to))); k++ {
			weights = append(weights, float32((min(to, float64(k+1))-max(from, float64(k)))/step))
		}
		all[i] = span{int(from), weights[start:]}
	}
	return all
}

// averageAreas gives each pixel the mean of a rectangle that may cut source pixels: down, and then across.
func averageAreas(dst, src Image, stepX, stepY float64) {
	n, across := src.Channels, spans(dst.Width, stepX, src.Width)
	columns := make([]float32, src.Width*n)
	for y, down := range spans(dst.Height, stepY, src.Height) {
		clear(columns)
		for k, weight := range down.weights {
			for i, v := range src.Row(down.first + k)[:len(columns)] {
				columns[i] += weight * float32(v)
			}
		}
		out := dst.Row(y)
		for x, s := range across {
			for c := range n {
				sum := float32(0.5)
				for k, weight := range s.weights {
					sum += weight * columns[(s.first+k)*n+c]
				}
				out[x*n+c] = byte(sum)
			}
		}
	}
}
