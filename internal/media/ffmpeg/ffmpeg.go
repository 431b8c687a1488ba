//go:build cgo

// Package ffmpeg decodes video files and streams with the FFmpeg libraries that
// OpenCV is built on. OpenCV's own wrapper of them keeps the converter that it made
// for the first frame, and so garbles or crashes on a change of size or pixel format.
// It also hides why a stream did not open, and cannot be interrupted.
package ffmpeg

/*
#cgo pkg-config: libavformat libavcodec libavutil libswscale
#include <stdlib.h>
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

static int is_set(void *flag) { return __atomic_load_n((int32_t *)flag, __ATOMIC_RELAXED); }

static void interrupt_on(AVFormatContext *input, void *flag) {
	input->interrupt_callback = (AVIOInterruptCB){is_set, flag};
}

static void no_log(void *context, int level, const char *format, va_list arguments) {}

static void silence(void) { av_log_set_callback(no_log); }
*/
import "C"

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"
)

// What FFmpeg would print is returned as errors, or is about a frame that is skipped.
// This holds for OpenCV's recordings too, since it uses the same libraries.
func init() { C.silence() }

// Decoder gives the frames of a video in order.
type Decoder struct {
	input  *C.AVFormatContext
	stream *C.AVStream
	codec  *C.AVCodecContext
	packet *C.AVPacket
	frame  *C.AVFrame
	ended  error // why the input gives no more packets
	wanted func(time.Duration) bool
	converter

	interrupted *int32 // FFmpeg polls it while it waits
	pinner      runtime.Pinner
	unwatch     func() bool
}

// Options say how to open a video.
type Options struct {
	// Input holds FFmpeg's own options for the protocol and the container.
	Input map[string]string
	// Prompt has each frame decoded as it comes, and not several at once on threads.
	Prompt bool
	// MaxPixels is the most that a frame may have. A larger one is skipped.
	MaxPixels int
}

// Open opens one of FFmpeg's URLs. Once ctx is done, any wait for the network fails.
func Open(ctx context.Context, url string, o Options) (*Decoder, error) {
	d := &Decoder{input: C.avformat_alloc_context(), packet: C.av_packet_alloc(), frame: C.av_frame_alloc(), interrupted: new(int32)}
	d.pinner.Pin(d.interrupted)
	d.unwatch = context.AfterFunc(ctx, func() { atomic.StoreInt32(d.interrupted, 1) })
	err := d.openInput(url, o.Input)
	if err == nil {
		err = d.openCodec(o)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Decoder) openInput(url string, options map[string]string) error {
	if d.input == nil || d.packet == nil || d.frame == nil {
		return errNoMemory
	}
	var dictionary *C.AVDictionary
	defer C.av_dict_free(&dictionary)
	for key, value := range options {
		k, v := C.CString(key), C.CString(value)
		C.av_dict_set(&dictionary, k, v, 0)
		C.free(unsafe.Pointer(k))
		C.free(unsafe.Pointer(v))
	}
	name := C.CString(url)
	defer C.free(unsafe.Pointer(name))
	input := d.input
	C.interrupt_on(input, unsafe.Pointer(d.interrupted))
	status := C.avformat_open_input(&input, name, nil, &dictionary)
	if d.input = input; status < 0 { // a failure has freed it
		return failure(status)
	}
	return failure(C.avformat_find_stream_info(d.input, nil))
}

func (d *Decoder) openCodec(o Options) error {
	index := C.av_find_best_stream(d.input, C.AVMEDIA_TYPE_VIDEO, -1, -1, nil, 0)
	if index < 0 {
		return failure(index)
	}
	d.stream = unsafe.Slice(d.input.streams, d.input.nb_streams)[index]
	if d.stream.codecpar.codec_id == C.AV_CODEC_ID_ANSI { // FFmpeg plays a text file as a film of a terminal
		return failure(C.AVERROR_INVALIDDATA)
	}
	codec := C.avcodec_find_decoder(d.stream.codecpar.codec_id)
	if codec == nil {
		return NoDecoderError(C.GoString(C.avcodec_get_name(d.stream.codecpar.codec_id)))
	}
	if d.codec = C.avcodec_alloc_context3(codec); d.codec == nil {
		return errNoMemory
	}
	if err := failure(C.avcodec_parameters_to_context(d.codec, d.stream.codecpar)); err != nil {
		return err
	}
	if width, height := int(d.codec.width), int(d.codec.height); width*height > o.MaxPixels {
		return TooLargeError{width, height}
	}
	d.codec.max_pixels, d.codec.pkt_timebase = C.int64_t(o.MaxPixels), d.stream.time_base
	if !o.Prompt {
		d.codec.thread_count = 0 // as many as suit the machine
	}
	d.turn = streamTurn(d.stream)
	return failure(C.avcodec_open2(d.codec, codec, nil))
}

// Next moves to the next frame that can be decoded. At the end it returns io.EOF.
func (d *Decoder) Next() error {
	for {
		switch status := C.avcodec_receive_frame(d.codec, d.frame); {
		case status == 0:
			d.noteTurn(d.frame)
			return nil
		case status == C.AVERROR_EOF:
			return d.ended
		case d.ended == nil:
			d.feed()
		case status == -C.EAGAIN:
			return d.ended
		}
	}
}

// feed gives the codec the next packet, or tells it that there are no more.
func (d *Decoder) feed() {
	switch status := C.av_read_frame(d.input, d.packet); {
	case status == -C.EAGAIN:
	case status < 0:
		d.ended = failure(status)
		C.avcodec_send_packet(d.codec, nil)
	case d.packet.stream_index == d.stream.index && d.packet.size > 0: // an empty one would end the video
		d.codec.skip_frame = C.AVDISCARD_DEFAULT
		if d.wanted != nil && d.packet.pts != noTimestamp && !d.wanted(d.timeOf(d.packet.pts)) {
			d.codec.skip_frame = C.AVDISCARD_NONREF
		}
		C.avcodec_send_packet(d.codec, d.packet) // a damaged one is no reason to stop
	}
	C.av_packet_unref(d.packet)
}

// noTimestamp is AV_NOPTS_VALUE.
const noTimestamp = math.MinInt64

// Time returns how far into the video the frame is, if the video says.
func (d *Decoder) Time() (at time.Duration, stated bool) {
	stamp := d.frame.best_effort_timestamp
	if stamp == noTimestamp || d.input.iformat.flags&C.AVFMT_NOTIMESTAMPS != 0 {
		return 0, false
	}
	return d.timeOf(stamp), true
}

func (d *Decoder) timeOf(stamp C.int64_t) time.Duration {
	if d.stream.start_time != noTimestamp {
		stamp -= d.stream.start_time
	}
	return d.duration(stamp)
}

// SkipUnless has Next leave out, undecoded, the frames at unwanted times that no other frame is built on. With nil, all are wanted.
func (d *Decoder) SkipUnless(wanted func(at time.Duration) bool) { d.wanted = wanted }

// Skippable reports whether SkipUnless is safe and can save anything: the video is H.264, which marks such frames
// exactly, it has B-frames, and its header's count of frames shows that they come at a constant rate.
func (d *Decoder) Skippable() bool {
	return d.codec.codec_id == C.AV_CODEC_ID_H264 && d.stream.codecpar.video_delay > 0 && d.stream.nb_frames > 0 &&
		d.stream.start_time != noTimestamp && C.av_cmp_q(d.stream.avg_frame_rate, d.stream.r_frame_rate) == 0
}

func (d *Decoder) duration(ticks C.int64_t) time.Duration {
	return time.Duration(C.av_rescale_q(ticks, d.stream.time_base, C.AVRational{1, 1e6})) * time.Microsecond
}

// Spliced reports whether the container is one whose clock may jump, as MPEG-TS does where two were joined.
func (d *Decoder) Spliced() bool { return d.input.iformat.flags&C.AVFMT_TS_DISCONT != 0 }

// Rate returns the frames a second that the video states, or 0.
func (d *Decoder) Rate() float64 {
	rate := d.stream.avg_frame_rate
	if rate.num == 0 || d.input.iformat.flags&C.AVFMT_NOTIMESTAMPS != 0 {
		rate = C.av_guess_frame_rate(d.input, d.stream, nil)
	}
	return float64(rate.num) / float64(max(1, rate.den))
}

// Length returns the length that the video's header states, or 0. An estimate is none.
func (d *Decoder) Length() time.Duration {
	switch {
	case d.input.duration_estimation_method != C.AVFMT_DURATION_FROM_STREAM:
		return 0
	case C.GoString(d.input.iformat.name) == "avi": // FFmpeg scales its duration down to what is left of the file
		return d.duration(d.stream.nb_frames)
	case d.stream.duration > 0:
		return d.duration(d.stream.duration)
	}
	return time.Duration(max(0, d.input.duration)) * time.Microsecond
}

// Close frees the decoder.
func (d *Decoder) Close() {
	d.unwatch()
	atomic.StoreInt32(d.interrupted, 0) // so that an RTSP server is told that its client has left
	input, codec, packet, frame := d.input, d.codec, d.packet, d.frame
	C.avcodec_free_context(&codec)
	C.avformat_close_input(&input)
	C.av_packet_free(&packet)
	C.av_frame_free(&frame)
	d.free()
	d.pinner.Unpin()
}
