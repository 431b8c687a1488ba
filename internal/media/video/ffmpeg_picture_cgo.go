//go:build cgo

package video

/*
#include <libavformat/avformat.h>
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
	"unsafe"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

// pixelFormat is all about a frame that its conversion depends on.
type pixelFormat struct {
	width, height, layout, colorSpace C.int
	fullRange                         bool
}

// converter turns FFmpeg's frames into upright pictures in BGR. Their format may change from one frame to the next.
type converter struct {
	format pixelFormat
	scaler *C.struct_SwsContext
	matrix [2][2]int32 // the part of the display matrix that turns and mirrors
}

func (d *ffmpegDecoder) picture() (raster.Image, error) {
	if d.damaged {
		return raster.Image{}, errors.New("the frame is damaged")
	}
	f := d.group[0]
	format := pixelFormat{f.width, f.height, f.format, C.int(f.colorspace), f.color_range == C.AVCOL_RANGE_JPEG}
	if format != d.format {
		if err := d.prepare(format); err != nil {
			return raster.Image{}, err
		}
	}
	// The scaler writes past the end of a row, up to its alignment. The usual widths need no padding, and so no second copy.
	const alignment = 32 // pixels
	dst, size := spareImage(), image.Pt(int(f.width), int(f.height))
	dst.Reshape(image.Pt((size.X+alignment-1)/alignment*alignment, size.Y+1), raster.BGR)
	padded := dst
	err := failure(C.convert(d.scaler, f, (*C.uint8_t)(&padded.Pix[0]), C.int(len(padded.Row(0)))))
	dst.Reshape(size, raster.BGR)
	if padded.Width > size.X {
		for y := range size.Y {
			copy(dst.Row(y), padded.Row(y))
		}
	}
	return d.upright(dst), err
}

func (c *converter) prepare(f pixelFormat) error {
	C.sws_freeContext(c.scaler)
	c.format = pixelFormat{}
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

// upright turns and mirrors a picture as the display matrix says. It takes over the picture's memory.
func (c *converter) upright(picture raster.Image) raster.Image {
	// The matrix shows the stored pixel (x, y) at (x*m[0][0] + y*m[1][0], x*m[0][1] + y*m[1][1]).
	m := c.matrix
	if transposed := max(m[0][1], -m[0][1]) > max(m[0][0], -m[0][0]); transposed {
		stored := picture
		defer Frame{Image: stored}.Release()
		picture, m[0], m[1] = spareImage(), m[1], m[0]
		picture.Reshape(image.Pt(stored.Height, stored.Width), raster.BGR)
		from, to := stored.Mat(), picture.Mat()
		defer from.Close()
		defer to.Close()
		gocv.Transpose(from, &to)
	}
	if code, flipped := flipCodes[[2]bool{m[0][0] < 0, m[1][1] < 0}]; flipped {
		pixels := picture.Mat()
		defer pixels.Close()
		gocv.Flip(pixels, &pixels, code)
	}
	return picture
}

// flipCodes are OpenCV's numbers for exchanging left and right, top and bottom, or both.
var flipCodes = map[[2]bool]int{{true, false}: 1, {false, true}: 0, {true, true}: -1}

// orient keeps a display matrix, unless it is nil, for this frame and those that follow.
func (c *converter) orient(matrix unsafe.Pointer) {
	if m := (*[3][3]int32)(matrix); m != nil {
		c.matrix = [2][2]int32{{m[0][0], m[0][1]}, {m[1][0], m[1][1]}}
	}
}

func (c *converter) orientAsStream(stream *C.AVStream) { c.orient(C.stream_matrix(stream)) }

func (c *converter) orientAsFrame(frame *C.AVFrame) {
	if side := C.av_frame_get_side_data(frame, C.AV_FRAME_DATA_DISPLAYMATRIX); side != nil {
		c.orient(unsafe.Pointer(side.data))
	}
}
