//go:build cgo

package video

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/media/ffmpeg"
	"github.com/setcv/setcv/internal/raster"
)

// briefProbe, in microseconds, is how much of a video that is still being made FFmpeg may study before its first frame.
const briefProbe = "500000"

// ffmpegDecoder is any video but MJPEG.
type ffmpegDecoder struct {
	*ffmpeg.Decoder
	pipe *os.File // the pipe that it reads from, if any
}

// openFFmpeg opens an address. It returns the error for a missing codec or a redirect as it is, and passes any other through explain.
func openFFmpeg(ctx context.Context, address string, o ffmpeg.Options, explain func(error) error) (*ffmpegDecoder, error) {
	o.MaxPixels, o.Input["framerate"] = maxPixels, strconv.Itoa(usualRate)
	d, err := ffmpeg.Open(ctx, address, o)
	if errors.Is(err, ffmpeg.ErrNoDecoder) || errors.As(err, new(ffmpeg.RedirectError)) {
		return nil, err
	} else if err != nil {
		return nil, explain(err)
	}
	if err := checkFrameSize(d.Size()); err != nil {
		d.Close()
		return nil, err
	}
	return &ffmpegDecoder{Decoder: d}, nil
}

func noVideo(error) error { return errNoVideo }

func openFFmpegFile(path string) (timedDecoder, error) {
	// Without the protocol, FFmpeg would take a name's part before a colon for one.
	return openFFmpeg(context.Background(), "file:"+path, ffmpeg.Options{Input: map[string]string{}}, noVideo)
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
	d, err := openFFmpeg(ctx, fmt.Sprint("pipe:", r.Fd()), ffmpeg.Options{Live: true, Input: map[string]string{"analyzeduration": briefProbe}}, noVideo)
	if err != nil {
		r.Close()
		return nil, err
	}
	d.pipe = r
	return d, nil
}

// openFFmpeg follows an RTSP camera's redirects itself, so that it decides where the password goes.
func (s *stream) openFFmpeg(ctx context.Context, camera url.URL) (decoder, error) {
	const mostRedirects = 5
	for range mostRedirects {
		if origin(camera) == origin(s.typed) {
			camera.User = s.typed.User
		}
		d, err := s.dialFFmpeg(ctx, camera)
		redirect, redirected := errors.AsType[ffmpeg.RedirectError](err)
		if !redirected {
			return d, err
		}
		next, err := url.Parse(string(redirect))
		if err != nil || !strings.HasPrefix(next.Scheme, "rtsp") {
			break
		}
		camera = *next
	}
	return nil, errNoStream
}

func (s *stream) dialFFmpeg(ctx context.Context, camera url.URL) (decoder, error) {
	options := map[string]string{
		"analyzeduration":     briefProbe,
		"rtsp_flags":          "prefer_tcp", // which loses no packets; UDP is tried if the server refuses it
		"allowed_media_types": "video",
		"buffer_size":         "4194304", // bytes, so that a key frame's burst over UDP fits
	}
	address, tunnelErr := camera, make(chan error, 1)
	if plain, secure := strings.CutSuffix(camera.Scheme, "s"); secure {
		local, err := s.tunnel(ctx, camera, tunnelErr)
		if err != nil {
			return nil, err
		}
		address.Scheme, address.Host = plain, local
		// Nothing may pass outside the tunnel.
		options["rtsp_transport"], options["http_proxy"], options["headers"] = "tcp", "none", "Host: "+camera.Host+"\r\n"
	}
	return openFFmpeg(ctx, address.String(), ffmpeg.Options{Live: true, Input: options}, func(err error) error {
		if status, ok := errors.AsType[ffmpeg.StatusError](err); ok {
			return s.statusError(int(status), camera)
		}
		if len(tunnelErr) > 0 {
			return connectionError(<-tunnelErr)
		}
		// FFmpeg reports an unknown host as any other failure of input.
		_, unknownHost := net.DefaultResolver.LookupHost(ctx, camera.Hostname())
		return connectionError(cmp.Or(unknownHost, err))
	})
}

func (d *ffmpegDecoder) next() error                      { return d.Next() }
func (d *ffmpegDecoder) timestamp() (time.Duration, bool) { return d.Time() }

func (d *ffmpegDecoder) timing() timing {
	t := timing{rate: d.Rate(), length: d.Length(), spliced: d.Spliced()}
	if d.Skippable() {
		t.skipUnless = d.SkipUnless
	}
	return t
}

func (d *ffmpegDecoder) picture() (raster.Image, error) {
	picture := spareImage()
	if err := d.Pixels(&picture); err != nil {
		Frame{Image: picture}.Release()
		return raster.Image{}, err
	}
	transposed, flipX, flipY := d.Orientation()
	if transposed {
		stored := picture
		defer Frame{Image: stored}.Release()
		picture = spareImage()
		picture.Reshape(image.Pt(stored.Height, stored.Width), raster.BGR)
		from, to := stored.Mat(), picture.Mat()
		defer from.Close()
		defer to.Close()
		gocv.Transpose(from, &to)
	}
	if code, flipped := flipCodes[[2]bool{flipX, flipY}]; flipped {
		m := picture.Mat()
		defer m.Close()
		gocv.Flip(m, &m, code)
	}
	return picture, nil
}

// flipCodes are OpenCV's numbers for exchanging left and right, top and bottom, or both.
var flipCodes = map[[2]bool]int{{true, false}: 1, {false, true}: 0, {true, true}: -1}

func (d *ffmpegDecoder) close() {
	d.Close()
	if d.pipe != nil {
		d.pipe.Close()
	}
}
