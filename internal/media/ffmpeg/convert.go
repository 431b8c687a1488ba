//go:build cgo

package ffmpeg

/*
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libswscale/swscale.h>

// stream_matrix returns a stream's display matrix. From FFmpeg 7 on, each frame carries it instead.
static const void *stream_matrix(const AVStream *stream) {
#if LIBAVFORMAT_VERSION_MAJOR < 61
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
	return av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, NULL);
#else
	return NULL;
#endif
}

static int convert(struct SwsContext *scaler, const AVFrame *from, uint8_t *to, int stride) {
	return sws_scale(scaler, (const uint8_t *const *)from->data, from->linesize, 0, from->height, (uint8_t *[4]){to}, (int[4]){stride});
}
*/
import "C"

import (
	"errors"
	"image"
	"math"
	"unsafe"

	"github.com/setcv/setcv/internal/raster"
)

// pixelFormat is all about a frame that its conversion depends on.
type pixelFormat struct {
	width, height, layout, colorSpace C.int
	fullRange                         bool
}

// converter makes BGR of frames, whose format may change at any one.
type converter struct {
	format pixelFormat
	scaler *C.struct_SwsContext
	turn   int
}

// Pixels writes the frame to dst in BGR, the way up that it is stored.
func (d *Decoder) Pixels(dst *raster.Image) error {
	f := d.frame
	format := pixelFormat{f.width, f.height, f.format, C.int(f.colorspace), f.color_range == C.AVCOL_RANGE_JPEG}
	if format != d.format {
		if err := d.prepare(format); err != nil {
			return err
		}
	}
	// The scaler writes past the end of a row, up to its alignment. The usual widths need no padding, and so no second copy.
	const alignment = 32 // pixels
	size := image.Pt(int(f.width), int(f.height))
	dst.Reshape(image.Pt((size.X+alignment-1)/alignment*alignment, size.Y+1), raster.BGR)
	padded := *dst
	err := failure(C.convert(d.scaler, f, (*C.uint8_t)(&padded.Pix[0]), C.int(len(padded.Row(0)))))
	if dst.Reshape(size, raster.BGR); padded.Width > size.X {
		for y := range size.Y {
			copy(dst.Row(y), padded.Row(y))
		}
	}
	return err
}

// Turn returns the degrees clockwise that make the frame upright: 0, 90, 180 or 270.
func (d *Decoder) Turn() int { return d.turn }

func (c *converter) prepare(f pixelFormat) error {
	c.free()
	c.scaler = C.sws_getContext(f.width, f.height, int32(f.layout), f.width, f.height, C.AV_PIX_FMT_BGR24, C.SWS_BICUBIC, nil, nil, nil)
	if c.scaler == nil {
		return errors.New("its pixel format cannot be converted")
	}
	const unchanged = 1 << 16 // contrast and saturation are in 16.16 fixed point
	var fullRange C.int
	if f.fullRange {
		fullRange = 1
	}
	matrix := C.sws_getCoefficients(f.colorSpace)
	C.sws_setColorspaceDetails(c.scaler, matrix, fullRange, matrix, 1, 0, unchanged, unchanged)
	c.format = f
	return nil
}

func (c *converter) free() {
	C.sws_freeContext(c.scaler)
	*c = converter{turn: c.turn}
}

// noteTurn takes up a display matrix that comes with a frame. It holds until the next.
func (c *converter) noteTurn(frame *C.AVFrame) {
	if side := C.av_frame_get_side_data(frame, C.AV_FRAME_DATA_DISPLAYMATRIX); side != nil {
		c.turn = turnOf(unsafe.Pointer(side.data))
	}
}

func streamTurn(stream *C.AVStream) int { return turnOf(C.stream_matrix(stream)) }

func turnOf(matrix unsafe.Pointer) int {
	if matrix == nil {
		return 0
	}
	anticlockwise := float64(C.av_display_rotation_get((*C.int32_t)(matrix)))
	if math.IsNaN(anticlockwise) {
		return 0
	}
	return (4 - int(math.Round(anticlockwise/90))) % 4 * 90
}
