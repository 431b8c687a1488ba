//go:build cgo

package photo

/*
#cgo pkg-config: libjpeg
#include <setjmp.h>
#include <stdio.h>
#include <jpeglib.h>
#include <jerror.h>

// outcome says how decoding went. The stray bytes are the longest run that lay unused after a scan, or a part of one.
typedef struct { int failure, stray_end, stray_len; } outcome;

typedef struct {
	struct jpeg_error_mgr manager;
	jmp_buf escape;
	const JOCTET *data;
	outcome outcome;
} watcher;

static void on_error(j_common_ptr decoder) {
	watcher *w = (watcher *)decoder->err;
	w->outcome.failure = w->manager.msg_code;
	longjmp(w->escape, 1);
}

static void on_message(j_common_ptr common, int level) {
	j_decompress_ptr decoder = (j_decompress_ptr)common;
	watcher *w = (watcher *)decoder->err;
	switch (w->manager.msg_code) {
	case JWRN_HIT_MARKER: case JWRN_HUFF_BAD_CODE: case JWRN_ARITH_BAD_CODE: case JWRN_MUST_RESYNC:
		on_error(common); // libjpeg would go on, and make up the pixels
		break;
	case JWRN_EXTRANEOUS_DATA:
		if (decoder->input_scan_number > 0 && w->manager.msg_parm.i[0] > w->outcome.stray_len) {
			w->outcome.stray_len = w->manager.msg_parm.i[0];
			w->outcome.stray_end = decoder->src->next_input_byte - w->data;
		}
	}
}

// decode writes BGR, or CMYK if there are four channels, to pixels that have the reduced size.
static void decode(watcher *w, j_decompress_ptr decoder, size_t size, int reduction, JSAMPLE *pixels, int width, int height, int channels) {
	if (setjmp(w->escape)) {
		return;
	}
	jpeg_create_decompress(decoder);
	jpeg_mem_src(decoder, w->data, size);
	jpeg_read_header(decoder, TRUE);
	decoder->scale_denom = reduction;
	decoder->out_color_space = channels == 4 ? JCS_CMYK : JCS_EXT_BGR;
	jpeg_start_decompress(decoder);
	if (decoder->output_width != width || decoder->output_height != height) {
		ERREXIT(decoder, JERR_BAD_LENGTH);
	}
	while (decoder->output_scanline < height) {
		JSAMPROW row = pixels + (size_t)decoder->output_scanline * width * channels;
		jpeg_read_scanlines(decoder, &row, 1);
	}
	jpeg_finish_decompress(decoder);
}

static outcome decode_jpeg(const JOCTET *data, size_t size, int reduction, JSAMPLE *pixels, int width, int height, int channels) {
	watcher w = {.data = data};
	struct jpeg_decompress_struct decoder = {.err = jpeg_std_error(&w.manager)};
	w.manager.error_exit = on_error;
	w.manager.emit_message = on_message;
	decode(&w, &decoder, size, reduction, pixels, width, height, channels);
	jpeg_destroy_decompress(&decoder);
	return w.outcome;
}
*/
import "C"

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

const (
	jpegDecodesReduced = true
	// planeCost and coefficientCost are in bytes a sample. Only a progressive picture's coefficients are kept.
	planeCost, coefficientCost = 0, 2
	// mostPadding is the most bytes, not counting repeats, that may lie unused after a scan. A webcam pads with a few,
	// or with zeros. More are the scan's own end, which is left over when damage has put the decoder out of step.
	mostPadding = 8
)

// decode decodes anew at each size. It calls libjpeg itself, since OpenCV hides its warnings of damage.
func (j *jpegFile) decode() (Source, error) {
	if j.arithmetic && !j.closed { // such a scan may end anywhere, so only the marker shows that it is whole
		return nil, ErrTruncated
	}
	return func(reduction int) (raster.Image, error) {
		pixels := raster.New(reduced(j.Size, reduction), max(raster.BGR, j.components))
		data := j.data
		if j.closed {
			data = data[:len(data)+len(endMarker)]
		}
		outcome := C.decode_jpeg((*C.JOCTET)(&data[0]), C.size_t(len(data)), C.int(reduction),
			(*C.JSAMPLE)(&pixels.Pix[0]), C.int(pixels.Width), C.int(pixels.Height), C.int(pixels.Channels))
		switch outcome.failure {
		case 0:
		case C.JERR_BAD_PRECISION, C.JERR_SOF_UNSUPPORTED, C.JERR_CONVERSION_NOTIMPL:
			return raster.Image{}, fmt.Errorf("it is of a rare kind: %w in a photo editor", ErrSaveAsJPEG)
		default:
			return raster.Image{}, j.failure()
		}
		if pixels.Channels > raster.BGR {
			fromCMYK(&pixels)
		}
		if j.closed && isLeftOver(data, int(outcome.stray_end), int(outcome.stray_len)) {
			return pixels, errSuspect
		}
		return pixels, nil
	}, nil
}

// isLeftOver tells whether some stray bytes are unused picture data, and not padding or a motion photo's video.
func isLeftOver(data []byte, end, length int) bool {
	const readAhead = 8 // bytes that libjpeg takes in early, and does not count
	if end > len(data) || length > end-readAhead || bytes.Contains(data[end-length-readAhead:end], []byte("ftyp")) {
		return false
	}
	return len(slices.Compact(slices.Clone(data[end-length:end]))) > mostPadding
}

// fromCMYK converts a picture in place. As Adobe writes it, 255 is no ink.
func fromCMYK(m *raster.Image) {
	for from, to := m.Pix, m.Pix; len(from) >= 4; from, to = from[4:], to[3:] {
		c, m, y, k := int(from[0]), int(from[1]), int(from[2]), int(from[3])
		to[0], to[1], to[2] = byte(y*k/255), byte(m*k/255), byte(c*k/255)
	}
	m.Reshape(m.Size(), raster.BGR)
}

// encodeJPEG uses OpenCV, which is several times as fast as image/jpeg.
func encodeJPEG(w io.Writer, img image.Image) error {
	pixels, err := FromImage(img)
	if err != nil {
		return err
	}
	m := pixels.Mat()
	defer m.Close()
	encoded, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, m, []int{gocv.IMWriteJpegQuality, jpegQuality})
	if err != nil {
		return err
	}
	defer encoded.Close()
	_, err = w.Write(encoded.GetBytes())
	return err
}
