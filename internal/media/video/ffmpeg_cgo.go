//go:build cgo

package video

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/media/ffmpeg"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// briefProbe, in microseconds, is how much of a video that is still being made FFmpeg may study before its first frame.
const briefProbe = "500000"

// ffmpegDecoder is any video but MJPEG.
type ffmpegDecoder struct {
	*ffmpeg.Decoder
	pipe *os.File // that it reads, if any
}

func openFFmpegFile(path string) (timedDecoder, error) {
	// Without the protocol, FFmpeg would take a name's part before a colon for one.
	d, err := ffmpeg.Open(context.Background(), "file:"+path, ffmpeg.Options{
		MaxPixels: maxPixels, Input: map[string]string{"framerate": strconv.Itoa(usualRate)},
	})
	if err != nil {
		return nil, explainFFmpeg(err, errNoVideo)
	}
	return ffmpegDecoder{Decoder: d}, nil
}

// openFFmpegPipe decodes what a reader gives. Only the reader's end interrupts a wait for it.
func openFFmpegPipe(ctx context.Context, in io.Reader) (timedDecoder, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.Copy(w, in) // either side's failure is the video's end
		w.Close()
	}()
	d, err := ffmpeg.Open(ctx, fmt.Sprint("pipe:", r.Fd()), ffmpeg.Options{
		MaxPixels: maxPixels, Prompt: true,
		Input: map[string]string{"framerate": strconv.Itoa(usualRate), "analyzeduration": briefProbe},
	})
	if err != nil {
		r.Close()
		return nil, explainFFmpeg(err, errNoVideo)
	}
	return ffmpegDecoder{d, r}, nil
}

func openFFmpegStream(ctx context.Context, address string) (decoder, error) {
	d, err := ffmpeg.Open(ctx, address, ffmpeg.Options{MaxPixels: maxPixels, Prompt: true, Input: map[string]string{
		"analyzeduration":     briefProbe,
		"rtsp_flags":          "prefer_tcp", // which loses no packets; UDP is tried if the server refuses it
		"allowed_media_types": "video",
		"buffer_size":         "4194304", // bytes, so that a key frame's burst over UDP fits
	}})
	if err == nil {
		return ffmpegDecoder{Decoder: d}, nil
	}
	if status, ok := errors.AsType[ffmpeg.StatusError](err); ok {
		return nil, statusError(int(status), address)
	}
	if parsed, invalid := url.Parse(address); invalid == nil {
		// FFmpeg reports an unknown host as any other failure of input.
		if _, unknown := net.DefaultResolver.LookupHost(ctx, parsed.Hostname()); unknown != nil {
			err = unknown
		}
	}
	return nil, explainFFmpeg(err, connectionError(err))
}

// explainFFmpeg returns the causes that any kind of video may have, and else the one given.
func explainFFmpeg(err, otherwise error) error {
	if size, ok := errors.AsType[ffmpeg.TooLargeError](err); ok {
		return tooLargeError{size.Width, size.Height}
	}
	if _, ok := errors.AsType[ffmpeg.NoDecoderError](err); ok {
		return err
	}
	return otherwise
}

func (d ffmpegDecoder) next() error                      { return d.Next() }
func (d ffmpegDecoder) timestamp() (time.Duration, bool) { return d.Time() }
func (d ffmpegDecoder) timing() timing                   { return timing{d.Rate(), d.Length(), d.Spliced()} }

func (d ffmpegDecoder) picture() (raster.Image, error) {
	stored := spareImage()
	if err := d.Pixels(&stored); err != nil || d.Turn() == 0 {
		return stored, err
	}
	defer Frame{Image: stored}.Release()
	upright, size := spareImage(), stored.Size()
	if d.Turn() != 180 {
		size.X, size.Y = size.Y, size.X
	}
	upright.Reshape(size, raster.BGR)
	from, to := stored.Mat(), upright.Mat()
	defer from.Close()
	defer to.Close()
	return upright, opencv.Rotate(to, from, d.Turn()/90)
}

func (d ffmpegDecoder) close() {
	d.Close()
	if d.pipe != nil {
		d.pipe.Close()
	}
}
