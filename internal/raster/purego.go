package raster

import "encoding/binary"

// pureGo does the operations without OpenCV. It is built on both back ends, so
// that the tests can hold each operation against OpenCV's: the models learned that resampling.
//
// Most of it works on eight bytes at a time, held in one uint64 (SWAR: SIMD
// within a register), which is several times faster and needs nothing of the CPU.
type pureGo struct{}

const (
	everyByte = 0x0101010101010101 // times a byte, has it in all eight
	topBits   = 0x8080808080808080
	evenBytes = 0x00ff00ff00ff00ff // leaves room for sums in four lanes of 16 bits
)

func word(bytes []byte) uint64       { return binary.LittleEndian.Uint64(bytes) }
func putWord(bytes []byte, w uint64) { binary.LittleEndian.PutUint64(bytes, w) }

// atLeast has 255 in each byte where a's is at least b's, and 0 in the others.
func atLeast(a, b uint64) uint64 {
	lowBitsAtLeast := (a | topBits) - (b &^ topBits)
	return (a&^b | ^(a^b)&lowBitsAtLeast) & topBits >> 7 * 255
}

func (pureGo) setThreads(int) {}

func (pureGo) toRGBA(dst []byte, src Image) {
	if src.Channels == Gray {
		for i, v := range src.Pix {
			binary.LittleEndian.PutUint32(dst[4*i:], 0xff000000|uint32(v)*0x010101)
		}
		return
	}
	for in := src.Pix; len(in) >= 3 && len(dst) >= 4; in, dst = in[3:], dst[4:] {
		dst[0], dst[1], dst[2], dst[3] = in[2], in[1], in[0], 255
	}
}

// lesser has the lesser of each pair of bytes.
func lesser(a, b uint64) uint64 { return a ^ (a^b)&atLeast(a, b) }

func (pureGo) otsu(src Image) (level byte) {
	var histogram [256]int
	for _, v := range src.Pix {
		histogram[v]++
	}
	sum := 0
	for v, n := range histogram {
		sum += v * n
	}
	below, sumBelow, best := 0, 0, 0.0
	for v, n := range histogram {
		below, sumBelow = below+n, sumBelow+v*n
		if above := len(src.Pix) - below; below > 0 && above > 0 {
			apart := float64(sumBelow)/float64(below) - float64(sum-sumBelow)/float64(above)
			if variance := float64(below) * float64(above) * apart * apart; variance > best {
				best, level = variance, byte(v)
			}
		}
	}
	return level
}

func (pureGo) threshold(dst, src Image, level byte) {
	out, in, levels := dst.Pix, src.Pix, uint64(level)*everyByte
	for ; len(in) >= 8 && len(out) >= 8; in, out = in[8:], out[8:] {
		putWord(out, ^atLeast(levels, word(in)))
	}
	for i, v := range in {
		out[i] = byte((int(level) - int(v)) >> 8) // the sign, in every bit
	}
}
