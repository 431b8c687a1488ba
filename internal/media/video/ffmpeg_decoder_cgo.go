//go:build cgo

package video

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
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"runtime"
	"strconv"
	"sync/atomic"
	"time"
	"unsafe"
)

// briefProbe, in microseconds, is how much of a video that is still being made FFmpeg may study before its first frame.
const briefProbe = "500000"

// errNoCodec is for a codec that this FFmpeg was built without.
var errNoCodec = errors.New("install the full build of FFmpeg")

// ffmpegDecoder reads any video but MJPEG.
type ffmpegDecoder struct {
	input  *C.AVFormatContext
	stream *C.AVStream
	codec  *C.AVCodecContext
	packet *C.AVPacket
	pipe   *os.File // the pipe that it reads from, if any
	ended  bool     // the input gives no more packets
	// wanted, if set, says which frames are needed. Others are not decoded, unless another frame is built on them.
	// FFmpeg's own setting skips all such frames or none. This saves two fifths of the CPU time of decoding a 720p H.264 game.
	wanted func(stamp time.Duration) bool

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

func openFFmpegFile(path string) (*File, error) {
	// Without the protocol, FFmpeg would take a name's part before a colon for one.
	d, err := openFFmpeg(context.Background(), "file:"+path, false, map[string]string{})
	if err != nil {
		return nil, explainOpening(err, errNoVideo)
	}
	return d.asFile(), nil
}

// openFFmpegPipe decodes what a reader gives. Only the reader's end interrupts a wait for it.
func openFFmpegPipe(ctx context.Context, in io.Reader) (*File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.Copy(w, in) // either side's failure is the video's end
		w.Close()
	}()
	d, err := openFFmpeg(ctx, fmt.Sprint("pipe:", r.Fd()), true, map[string]string{"analyzeduration": briefProbe})
	if err != nil {
		r.Close()
		return nil, explainOpening(err, errNoVideo)
	}
	d.pipe = r
	return d.asFile(), nil
}

// explainOpening returns an error of openFFmpeg if it is worded for users, and else the one to take its place.
func explainOpening(err, otherwise error) error {
	if errors.Is(err, errNoCodec) || errors.Is(err, errFrameTooLarge) {
		return err
	}
	return otherwise
}

// openFFmpeg opens one of FFmpeg's URLs, with its options for the protocol and the container. Once ctx is
// done, any wait for the network fails. A live video's frames are decoded as they come, not several at once.
func openFFmpeg(ctx context.Context, url string, live bool, options map[string]string) (*ffmpegDecoder, error) {
	d := &ffmpegDecoder{packet: C.av_packet_alloc(), interrupter: new(C.interrupter)}
	d.pinner.Pin(d.interrupter)
	d.stopWatchingContext = context.AfterFunc(ctx, func() { atomic.StoreInt32((*int32)(&d.interrupter.cancelled), 1) })
	options["framerate"] = strconv.Itoa(usualRate)
	var input *C.AVFormatContext
	err := withOptions(options, func(o **C.AVDictionary) C.int { return C.open_input(&input, cString(url), o, d.interrupter) })
	d.input = input
	if d.interrupter.redirected[0] != 0 {
		err = redirectError(C.GoString(&d.interrupter.redirected[0]))
	}
	if err == nil {
		err = d.openCodec(live)
	}
	if err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *ffmpegDecoder) openCodec(live bool) error {
	if err := failure(C.avformat_find_stream_info(d.input, nil)); err != nil {
		return err
	}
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
		return fmt.Errorf("this system cannot decode %s: %w", C.GoString(C.avcodec_get_name(id)), errNoCodec)
	}
	if err := checkFrameSize(image.Pt(int(d.stream.codecpar.width), int(d.stream.codecpar.height))); err != nil {
		return err
	}
	d.codec = C.avcodec_alloc_context3(codec)
	if err := failure(C.avcodec_parameters_to_context(d.codec, d.stream.codecpar)); err != nil {
		return err
	}
	d.codec.max_pixels, d.codec.pkt_timebase = maxPixels, d.stream.time_base
	// These three codecs conceal damage and flag the frame, but may lose the flag if they run on threads.
	// The others show damage only by refusing a packet, which AV_EF_EXPLODE asks them to do.
	conceals := id == C.AV_CODEC_ID_H264 || id == C.AV_CODEC_ID_MPEG4 || id == C.AV_CODEC_ID_MPEG2VIDEO
	if !conceals && !live { // a live source is exempt, since some cameras send harmless errors with every key frame
		d.codec.err_recognition |= C.AV_EF_EXPLODE
		d.codec.thread_count = 0 // as many as suit the machine
	}
	d.orientAsStream(d.stream)
	return failure(C.avcodec_open2(d.codec, codec, nil))
}

// asFile returns the video with the clock that its header states.
func (d *ffmpegDecoder) asFile() *File {
	rate := d.stream.avg_frame_rate
	if rate.num == 0 || d.input.iformat.flags&C.AVFMT_NOTIMESTAMPS != 0 {
		rate = C.av_guess_frame_rate(d.input, d.stream, nil)
	}
	stated := float64(rate.num) / float64(max(1, rate.den))
	f := newFile(d, stated)
	f.length, f.clock.spliced = d.length(), d.input.iformat.flags&C.AVFMT_TS_DISCONT != 0
	// Only H.264 marks exactly which frames no other is built on, and those are B-frames.
	// The looks must be known in advance, so the header's count of frames must show a constant rate.
	hasBFrames := d.codec.codec_id == C.AV_CODEC_ID_H264 && d.stream.codecpar.video_delay > 0
	constantRate := d.stream.nb_frames > 0 && C.av_cmp_q(d.stream.avg_frame_rate, d.stream.r_frame_rate) == 0 && f.Rate() == stated
	if hasBFrames && constantRate && d.stream.start_time != noTimestamp {
		f.skipsFrames = true
		d.wanted = func(stamp time.Duration) bool {
			return max(0, stamp) >= f.allFrom || f.frameNumber(stamp)%f.framesPerSlot == 0
		}
	}
	return f
}

// length returns the length that the video's header states. It returns 0 if FFmpeg could only estimate it.
func (d *ffmpegDecoder) length() time.Duration {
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

func (d *ffmpegDecoder) next() (time.Duration, error) {
	if len(d.group) > 0 {
		frame := d.group[0]
		C.av_frame_free(&frame)
		d.group = d.group[1:]
	}
	if len(d.group) == 0 {
		d.decodeGroup()
	}
	if len(d.group) == 0 {
		return untimed, io.EOF
	}
	d.orientAsFrame(d.group[0])
	return d.timeOf(d.group[0].best_effort_timestamp), nil
}

// maxGroup bounds the frames in memory, for a codec that calls every frame a B-frame.
const maxGroup = 8

// decodeGroup decodes any B-frames and the frame after them. They are built on that one, and so share
// any damage that it has. Damage also spreads to the frames that follow, up to the next I-frame.
func (d *ffmpegDecoder) decodeGroup() {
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
func (d *ffmpegDecoder) decodeFrame() *C.AVFrame {
	for frame := C.av_frame_alloc(); ; {
		switch status := C.avcodec_receive_frame(d.codec, frame); {
		case status == 0:
			d.begun = true
			return frame
		case status == C.AVERROR_EOF, status == -C.EAGAIN && d.ended:
			C.av_frame_free(&frame)
			return nil
		case status != -C.EAGAIN:
			d.noteFailure()
		}
		if !d.ended {
			d.feed()
		}
	}
}

// noteFailure counts a packet that was refused as damage. Those before the first frame do not count, since
// a stream may be joined anywhere. H.264 then waits by itself for a whole frame, which need not be an I-frame.
func (d *ffmpegDecoder) noteFailure() {
	d.damaged, d.referenceDamaged = d.begun, d.begun || d.codec.codec_id != C.AV_CODEC_ID_H264
}

// feed gives the codec the next packet, or tells it that there are no more.
func (d *ffmpegDecoder) feed() {
	switch status := C.av_read_frame(d.input, d.packet); {
	case status == -C.EAGAIN:
	case status < 0:
		d.ended = true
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

// timeOf returns how far into the video a timestamp is, or untimed.
func (d *ffmpegDecoder) timeOf(stamp C.int64_t) time.Duration {
	if stamp == noTimestamp || d.input.iformat.flags&C.AVFMT_NOTIMESTAMPS != 0 {
		return untimed
	}
	if d.stream.start_time != noTimestamp {
		stamp -= d.stream.start_time
	}
	return d.duration(stamp)
}

func (d *ffmpegDecoder) duration(ticks C.int64_t) time.Duration {
	return time.Duration(C.av_rescale_q(ticks, d.stream.time_base, C.AVRational{1, 1e6})) * time.Microsecond
}

func (d *ffmpegDecoder) close() {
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
	if d.pipe != nil {
		d.pipe.Close()
	}
}
