//go:build cgo

package ffmpeg

/*
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>

// interrupter holds the reasons for which FFmpeg must stop waiting.
typedef struct {
	int32_t cancelled;
	AVFormatContext *opening; // an RTSP stream, while it is being opened
	char asked[4096], redirected[4096]; // its address, and any other to which the server sent FFmpeg
} interrupter;

// must_stop is polled before each read or write. It stops an RTSP redirect, on which FFmpeg would take the password along.
static int must_stop(void *opaque) {
	interrupter *w = opaque;
	if (w->opening && w->opening->url && strcmp(w->opening->url, w->asked)) {
		snprintf(w->redirected, sizeof w->redirected, "%s", w->opening->url);
	}
	return w->redirected[0] || __atomic_load_n(&w->cancelled, __ATOMIC_RELAXED);
}

static int open_input(AVFormatContext **input, const char *url, AVDictionary **options, interrupter *w) {
	*input = avformat_alloc_context();
	(*input)->interrupt_callback = (AVIOInterruptCB){must_stop, w};
	w->opening = strncmp(url, "rtsp", 4) ? NULL : *input;
	snprintf(w->asked, sizeof w->asked, "%s", url);
	int status = avformat_open_input(input, url, NULL, options);
	w->opening = NULL;
	return status;
}
*/
import "C"

import (
	"context"
	"fmt"
	"image"
	"math"
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"
)

// Decoder gives the frames of a video in order.
type Decoder struct {
	input  *C.AVFormatContext
	stream *C.AVStream
	codec  *C.AVCodecContext
	packet *C.AVPacket
	ended  error // why the input gives no more packets
	wanted func(time.Duration) bool

	// group is the present frame, and those after it that were decoded with it.
	group            []*C.AVFrame
	damaged          bool // the frames of the group are damaged
	referenceDamaged bool // a frame that later ones are built on was damaged
	begun            bool // a frame has been decoded
	converter

	interrupter         *C.interrupter
	pinner              runtime.Pinner
	stopWatchingContext func() bool
}

// Options say how to open a video.
type Options struct {
	// Input holds FFmpeg's own options for the protocol and the container.
	Input map[string]string
	// Live has each frame decoded as it comes, and not several at once on threads.
	Live bool
	// MaxPixels is the most that a frame may have. A larger one is not decoded.
	MaxPixels int
}

// Open opens one of FFmpeg's URLs. Once ctx is done, any wait for the network fails.
func Open(ctx context.Context, url string, o Options) (*Decoder, error) {
	d := &Decoder{packet: C.av_packet_alloc(), interrupter: new(C.interrupter)}
	d.pinner.Pin(d.interrupter)
	d.stopWatchingContext = context.AfterFunc(ctx, func() { atomic.StoreInt32((*int32)(&d.interrupter.cancelled), 1) })
	var input *C.AVFormatContext
	err := withOptions(o.Input, func(options **C.AVDictionary) C.int {
		return C.open_input(&input, cString(url), options, d.interrupter)
	})
	d.input = input
	if d.interrupter.redirected[0] != 0 {
		err = RedirectError(C.GoString(&d.interrupter.redirected[0]))
	}
	if err == nil {
		err = failure(C.avformat_find_stream_info(input, nil))
	}
	if err == nil {
		err = d.openCodec(o)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Decoder) openCodec(o Options) error {
	index := C.av_find_best_stream(d.input, C.AVMEDIA_TYPE_VIDEO, -1, -1, nil, 0)
	if index < 0 {
		return failure(index)
	}
	d.stream = unsafe.Slice(d.input.streams, d.input.nb_streams)[index]
	id := d.stream.codecpar.codec_id
	if id == C.AV_CODEC_ID_NONE || id == C.AV_CODEC_ID_ANSI { // FFmpeg plays a text file as a film of a terminal
		return failure(C.AVERROR_INVALIDDATA)
	}
	codec := C.avcodec_find_decoder(id)
	if codec == nil {
		return fmt.Errorf("this system cannot decode %s: %w", C.GoString(C.avcodec_get_name(id)), ErrNoDecoder)
	}
	d.codec = C.avcodec_alloc_context3(codec)
	if err := failure(C.avcodec_parameters_to_context(d.codec, d.stream.codecpar)); err != nil {
		return err
	}
	d.codec.max_pixels, d.codec.pkt_timebase = C.int64_t(o.MaxPixels), d.stream.time_base
	// These three codecs conceal damage and flag the frame, but may lose the flag if they run on threads.
	// The others show damage only by refusing a packet, which AV_EF_EXPLODE asks them to do.
	conceals := id == C.AV_CODEC_ID_H264 || id == C.AV_CODEC_ID_MPEG4 || id == C.AV_CODEC_ID_MPEG2VIDEO
	if !conceals && !o.Live { // a live source is exempt, since some cameras send harmless errors with every key frame
		d.codec.err_recognition |= C.AV_EF_EXPLODE
		d.codec.thread_count = 0 // as many as suit the machine
	}
	d.orient(streamMatrix(d.stream))
	return failure(C.avcodec_open2(d.codec, codec, nil))
}

// Size returns the size of the frames, as the header states it.
func (d *Decoder) Size() image.Point {
	return image.Pt(int(d.stream.codecpar.width), int(d.stream.codecpar.height))
}

// Next moves to the next frame. At the end it returns io.EOF.
func (d *Decoder) Next() error {
	if len(d.group) > 0 {
		frame := d.group[0]
		C.av_frame_free(&frame)
		d.group = d.group[1:]
	}
	if len(d.group) == 0 {
		d.decodeGroup()
	}
	if len(d.group) == 0 {
		return d.ended
	}
	d.orient(frameMatrix(d.group[0]))
	return nil
}

// maxGroup bounds the frames in memory, for a codec that calls every frame a B-frame.
const maxGroup = 8

// decodeGroup decodes any B-frames and the frame after them. They are built on that one, and so share
// any damage that it has. Damage also spreads to the frames that follow, up to the next I-frame.
func (d *Decoder) decodeGroup() {
	d.damaged = false
	for len(d.group) < maxGroup {
		frame := d.decodeFrame()
		if frame == nil {
			return
		}
		d.group = append(d.group, frame)
		flagged := frame.decode_error_flags != 0 || frame.flags&C.AV_FRAME_FLAG_CORRUPT != 0
		d.referenceDamaged = flagged || d.referenceDamaged && frame.pict_type != C.AV_PICTURE_TYPE_I
		d.damaged = d.damaged || d.referenceDamaged
		if frame.pict_type != C.AV_PICTURE_TYPE_B {
			return
		}
	}
}

// decodeFrame returns the next frame, or nil at the end.
func (d *Decoder) decodeFrame() *C.AVFrame {
	for frame := C.av_frame_alloc(); ; {
		switch status := C.avcodec_receive_frame(d.codec, frame); {
		case status == 0:
			d.begun = true
			return frame
		case status == C.AVERROR_EOF, status == -C.EAGAIN && d.ended != nil:
			C.av_frame_free(&frame)
			return nil
		case status != -C.EAGAIN:
			d.noteFailure()
		}
		if d.ended == nil {
			d.feed()
		}
	}
}

// noteFailure counts a packet that was refused as damage. Those before the first frame do not count, since
// a stream may be joined anywhere. H.264 then waits by itself for a whole frame, which need not be an I-frame.
func (d *Decoder) noteFailure() {
	d.damaged, d.referenceDamaged = d.begun, d.begun || d.codec.codec_id != C.AV_CODEC_ID_H264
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
		if C.avcodec_send_packet(d.codec, d.packet) < 0 {
			d.noteFailure()
		}
	}
	C.av_packet_unref(d.packet)
}

// noTimestamp is AV_NOPTS_VALUE.
const noTimestamp = math.MinInt64

// Time returns how far into the video the frame is, if the video says.
func (d *Decoder) Time() (at time.Duration, stated bool) {
	stamp := d.group[0].best_effort_timestamp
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
// FFmpeg's own setting skips all such frames or none. This saves a fifth of the CPU time of following a 720p H.264 game.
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

// Length returns the length that the video's header states. It returns 0 if FFmpeg could only estimate it.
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
	d.stopWatchingContext()
	atomic.StoreInt32((*int32)(&d.interrupter.cancelled), 0) // so that an RTSP server is told that its client has left
	input, codec, packet := d.input, d.codec, d.packet
	C.avcodec_free_context(&codec)
	C.avformat_close_input(&input)
	C.av_packet_free(&packet)
	for _, frame := range d.group {
		C.av_frame_free(&frame)
	}
	C.sws_freeContext(d.scaler)
	d.pinner.Unpin()
}
