//go:build cgo

package video

/*
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>

static int from_bgr(struct SwsContext *scaler, const uint8_t *from, AVFrame *to) {
	return sws_scale(scaler, (const uint8_t *[4]){from}, (int[4]){3 * to->width}, 0, to->height, to->data, to->linesize);
}
*/
import "C"

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/raster"
)

// The codecs to try for each kind of file, in order. Browsers play H.264, which not every FFmpeg can write.
var (
	h264Codecs = []string{"libx264", "libopenh264", "mpeg4"}
	codecsFor  = map[string][]string{".mp4": h264Codecs, ".mov": h264Codecs, ".mkv": h264Codecs, ".avi": {"mjpeg"}}
)

func canEncode(extension string) error {
	if codecsFor[extension] == nil {
		return errors.New("a recording's name must end in .mp4, .mov, .mkv, .avi or .mjpeg")
	}
	return nil
}

// codecOptions have H.264 give out each frame at once, and cost little beside the reading.
// The other codecs take a fixed quantizer, for which 3 is a good picture.
var codecOptions = map[string]map[string]string{
	"libx264":     {"preset": "veryfast", "tune": "zerolatency", "threads": "1"},
	"libopenh264": {"b": "4M"},
	"mpeg4":       {"qmin": "3", "qmax": "3"},
	"mjpeg":       {"qmin": "3", "qmax": "3"},
}

// muxerOptions have each second of video written to the file in a form that plays without the file's end.
var muxerOptions = map[string]string{
	"movflags": "frag_keyframe+empty_moov+default_base_moof", "cluster_time_limit": "1000", "flush_packets": "1",
}

// ffmpegEncoder writes any video but MJPEG.
type ffmpegEncoder struct {
	output *C.AVFormatContext
	stream *C.AVStream
	codec  *C.AVCodecContext
	scaler *C.struct_SwsContext
	frame  *C.AVFrame
	packet *C.AVPacket
}

// newFFmpegEncoder starts a video in the container that path's extension names, with the first of its codecs that this FFmpeg has.
func newFFmpegEncoder(path string, rate float64, size image.Point) (encoder, error) {
	codecs := codecsFor[strings.ToLower(filepath.Ext(path))]
	find := func(name string) *C.AVCodec { return C.avcodec_find_encoder_by_name(cString(name)) }
	i := slices.IndexFunc(codecs, func(name string) bool { return find(name) != nil })
	var output *C.AVFormatContext
	if i < 0 || C.avformat_alloc_output_context2(&output, nil, nil, cString(path)) < 0 {
		return nil, errors.New("this system's FFmpeg cannot write that kind of video: try a name that ends in .mjpeg")
	}
	e := &ffmpegEncoder{
		output: output, stream: C.avformat_new_stream(output, nil), codec: C.avcodec_alloc_context3(find(codecs[i])),
		frame: C.av_frame_alloc(), packet: C.av_packet_alloc(),
	}
	err := e.openCodec(codecs[i], rate, size)
	if err == nil {
		err = failure(C.avio_open(&output.pb, cString("file:"+path), C.AVIO_FLAG_WRITE))
	}
	if err == nil {
		err = withOptions(muxerOptions, func(o **C.AVDictionary) C.int { return C.avformat_write_header(output, o) })
	}
	if err != nil {
		return nil, cmp.Or(err, e.free())
	}
	return e, nil
}

func (e *ffmpegEncoder) openCodec(name string, rate float64, size image.Point) error {
	const largestTimeBase = 65535 // of MPEG-4
	c := e.codec
	c.width, c.height, c.pix_fmt = C.int(size.X), C.int(size.Y), C.AV_PIX_FMT_YUV420P
	if name == "mjpeg" {
		c.pix_fmt = C.AV_PIX_FMT_YUVJ420P
	}
	c.colorspace = C.AVCOL_SPC_SMPTE170M // as the scaler converts; a player would guess otherwise for HD
	c.framerate, c.gop_size = C.av_d2q(C.double(rate), largestTimeBase), C.int(max(1, rate))
	c.time_base = C.av_inv_q(c.framerate)
	if e.output.oformat.flags&C.AVFMT_GLOBALHEADER != 0 {
		c.flags |= C.AV_CODEC_FLAG_GLOBAL_HEADER
	}
	if err := withOptions(codecOptions[name], func(o **C.AVDictionary) C.int { return C.avcodec_open2(c, nil, o) }); err != nil {
		return err
	}
	e.stream.time_base, e.stream.avg_frame_rate = c.time_base, c.framerate
	e.frame.width, e.frame.height, e.frame.format, e.frame.pts = c.width, c.height, C.int(c.pix_fmt), 0
	e.scaler = C.sws_getContext(c.width, c.height, C.AV_PIX_FMT_BGR24, c.width, c.height, c.pix_fmt, C.SWS_BILINEAR, nil, nil, nil)
	return cmp.Or(failure(C.avcodec_parameters_from_context(e.stream.codecpar, c)), failure(C.av_frame_get_buffer(e.frame, 0)))
}

func (e *ffmpegEncoder) add(picture raster.Image, times int) error {
	err := failure(C.av_frame_make_writable(e.frame))
	if err == nil {
		err = failure(C.from_bgr(e.scaler, (*C.uint8_t)(&picture.Pix[0]), e.frame))
	}
	for ; times > 0 && err == nil; times-- {
		err = e.encode(e.frame)
		e.frame.pts++
	}
	return err
}

// encode gives the codec a frame, or nil at the end, and writes the packets that are ready.
func (e *ffmpegEncoder) encode(frame *C.AVFrame) error {
	err := failure(C.avcodec_send_frame(e.codec, frame))
	for err == nil && C.avcodec_receive_packet(e.codec, e.packet) == 0 {
		e.packet.duration = 1
		C.av_packet_rescale_ts(e.packet, e.codec.time_base, e.stream.time_base)
		err = failure(C.av_interleaved_write_frame(e.output, e.packet))
	}
	return err
}

func (e *ffmpegEncoder) close() error {
	return cmp.Or(e.encode(nil), failure(C.av_write_trailer(e.output)), e.free())
}

func (e *ffmpegEncoder) free() error {
	codec, frame, packet := e.codec, e.frame, e.packet
	C.avcodec_free_context(&codec)
	C.av_frame_free(&frame)
	C.av_packet_free(&packet)
	C.sws_freeContext(e.scaler)
	defer C.avformat_free_context(e.output)
	return failure(C.avio_closep(&e.output.pb))
}
