//go:build js

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"sync"
	"syscall/js"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

// maxSide is the long side, in pixels, to which the browser reduces a picture.
// Cards are then still about 200 pixels long if all 81 lie in it, and the
// program's memory, which never shrinks, stays small.
const maxSide = 2600

// The last picture's pixels. Pictures are read one at a time, and no request keeps them.
var (
	reading sync.Mutex
	rgba    []byte
	pixels  raster.Image
)

// body is the api.Body of a message from the page: a file's bytes, or a frame.
type body struct {
	*bytes.Buffer
	content js.Value
}

func newBody(content js.Value) body {
	var data []byte
	if given := content.Get("bytes"); given.Truthy() {
		data = make([]byte, given.Length())
		js.CopyBytesToGo(data, given)
	}
	return body{bytes.NewBuffer(data), content}
}

// WithLog is part of api.Body.
func (b body) WithLog(work func([]byte) error) error {
	if b.Len() > api.MaxLogBytes {
		return fmt.Errorf("%w: the limit of a log is %d MB", photo.ErrTooLarge, api.MaxLogBytes/1_000_000)
	}
	return work(b.Bytes())
}

// WithPicture is part of api.Body. A file passes the same checks as anywhere
// else. The browser then decodes it if it is a JPEG, which it does several
// times faster, or of a format that this build lacks.
func (b body) WithPicture(work func(api.Picture) error) error {
	reading.Lock()
	defer reading.Unlock()
	if b.content.Get("bytes").Truthy() {
		switch file, err := photo.Open(b.Bytes()); {
		case err == nil:
			defer file.Close()
			if isJPEG := bytes.HasPrefix(b.Bytes(), []byte{0xff, 0xd8}); isJPEG && b.decodeInBrowser() {
				return work(api.Picture{Image: pixels})
			}
			return work(api.Picture{Image: file}) // this names what is wrong with a JPEG that the browser refused
		case !errors.Is(err, photo.ErrNoDecoder):
			return err
		}
	}
	if !b.decodeInBrowser() {
		return fmt.Errorf("it %w by this browser: choose a JPEG or a PNG", photo.ErrUndecodable)
	}
	return work(api.Picture{Image: pixels})
}

// decodeInBrowser fills pixels, and reports whether it could.
func (b body) decodeInBrowser() bool {
	result := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any { result <- args[0]; return nil })
	defer settled.Release()
	b.content.Call("pixels", maxSide).Call("then", settled, settled)
	decoded := <-result
	data := decoded.Get("data")
	if !data.Truthy() { // it is an error
		return false
	}
	if cap(rgba) < data.Length() {
		rgba = make([]byte, data.Length())
	}
	js.CopyBytesToGo(rgba[:cap(rgba)], data)
	pixels.Reshape(image.Pt(decoded.Get("width").Int(), decoded.Get("height").Int()), raster.BGR)
	for from, to := rgba[:cap(rgba)], pixels.Pix; len(to) >= 3 && len(from) >= 4; from, to = from[4:], to[3:] {
		to[0], to[1], to[2] = from[2], from[1], from[0]
	}
	return true
}
