package raster

import (
	"image"
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// spread holds a pixel's three channels laneBits apart, so that one multiplication weighs them all.
func spread(p []byte) uint64 {
	_ = p[2]
	return uint64(p[0]) | uint64(p[1])<<laneBits | uint64(p[2])<<(2*laneBits)
}

const (
	laneBits  = 21
	everyLane = 1 | 1<<laneBits | 1<<(2*laneBits)
)

// gather rounds a spread pixel whose weights added up to 1 << bits.
func gather(out []byte, sum uint64, bits uint) {
	_ = out[2]
	sum = (sum + everyLane<<(bits-1)) >> bits
	out[0], out[1], out[2] = byte(sum), byte(sum>>laneBits), byte(sum>>(2*laneBits))
}

// tap is the two source pixels between which a pixel lies along an axis, and the second's weight.
type tap struct {
	near, far int
	weight    uint64
}

// tapBits is the precision of a weight. Two of them and a byte fill a lane.
const tapBits = 6

func tapAt(i, from, to int) tap {
	at := max(0, (float64(i)+0.5)*float64(from)/float64(to)-0.5)
	return tap{int(at), min(int(at)+1, from-1), uint64((at-math.Floor(at))*(1<<tapBits) + 0.5)}
}

func (pureGo) resizeLinear(dst, src Image) {
	const whole = 1 << tapBits
	taps := make([]tap, dst.Width)
	for x := range taps {
		taps[x] = tapAt(x, src.Width, dst.Width)
	}
	// Neighbouring rows of dst mostly lie between the same two of src, so those are kept.
	rows, held := [2][]uint64{make([]uint64, dst.Width), make([]uint64, dst.Width)}, [2]int{-1, -1}
	stretched := func(y int) []uint64 {
		out := rows[y%2]
		if held[y%2] != y {
			in := src.Row(y)
			for x, t := range taps {
				out[x] = spread(in[BGR*t.near:])*(whole-t.weight) + spread(in[BGR*t.far:])*t.weight
			}
			held[y%2] = y
		}
		return out
	}
	for y := range dst.Height {
		t, out := tapAt(y, src.Height, dst.Height), dst.Row(y)
		near := stretched(t.near)
		for x, far := range stretched(t.far)[:len(near)] {
			gather(out[BGR*x:BGR*x+BGR], near[x]*(whole-t.weight)+far*t.weight, 2*tapBits)
		}
	}
}

// warpBits is the precision of a sample's place. OpenCV's is 1/32 of a pixel too.
const warpBits = 5

func (pureGo) warp(dst, src Image, m geom.Homography) {
	const whole = 1 << warpBits
	pix, stride := src.Pix, BGR*src.Width
	// Places count from one pixel outside the source, so that all that matter are positive.
	right, bottom := float64(whole*(src.Width+1)), float64(whole*(src.Height+1))
	innerWidth, innerHeight := uint(max(0, src.Width-2)), uint(src.Height-1) // within these, a word can be read from two rows
	for y := range dst.Height {
		x0, y0, w0 := m[1]*float64(y)+m[2], m[4]*float64(y)+m[5], m[7]*float64(y)+m[8]
		for out, x := dst.Row(y), 0.0; len(out) >= BGR; out, x = out[BGR:], x+1 {
			k := whole / (w0 + m[6]*x)
			atX, atY := (x0+m[0]*x)*k+(whole+0.5), (y0+m[3]*x)*k+(whole+0.5)
			var upper, lower uint64
			fixedX, fixedY := int(atX), int(atY)
			if left, top := fixedX>>warpBits-1, fixedY>>warpBits-1; uint(left) < innerWidth && uint(top) < innerHeight {
				i := top*stride + BGR*left
				upper, lower = word(pix[i:i+8]), word(pix[i+stride:i+stride+8])
			} else if atX >= 0 && atY >= 0 && atX < right && atY < bottom {
				upper, lower = pairOrBlack(src, left, top), pairOrBlack(src, left, top+1)
			}
			// Down first, with each byte in a lane of 16 bits. Dropping two bits then leaves room for the step across.
			const half, elevenBits = 0x0002000200020002, 0x07ff07ff07ff07ff
			u, v := uint64(fixedX&(whole-1)), uint64(fixedY&(whole-1))
			even := ((upper&evenBytes)*(whole-v) + (lower&evenBytes)*v + half) >> 2 & elevenBits      // blue, red, next green
			odd := ((upper>>8&evenBytes)*(whole-v) + (lower>>8&evenBytes)*v + half) >> 2 & elevenBits // green, next blue, next red
			near, far := even&0xffffffff|odd<<32, odd>>16&0xffffffff|even&0xffff00000000              // each is blue, red, green
			sum := near*(whole-u) + far*u + 0x008000800080
			out[0], out[1], out[2] = byte(sum>>8), byte(sum>>40), byte(sum>>24)
		}
	}
}

// pairOrBlack returns a pixel and the one to its right in the first six bytes of a word. Outside the picture they are black.
func pairOrBlack(src Image, x, y int) uint64 {
	var pair [8]byte
	for i := range 2 {
		if image.Pt(x+i, y).In(src.Bounds()) {
			copy(pair[BGR*i:], src.Pixel(x+i, y))
		}
	}
	return word(pair[:])
}
