package serve

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/media/budget"
	"github.com/setcv/setcv/internal/media/photo"
)

// body is the api.Body of a request. Its work never writes the answer, or a slow client would hold up the queue.
type body struct {
	limits  *limits
	request *http.Request
	client  string
}

// Read tells a client that is slow or has gone from a fault of the server's.
func (b body) Read(p []byte) (int, error) {
	n, err := b.request.Body.Read(p)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return n, api.Refuse(http.StatusRequestTimeout, "the upload took too long")
	case errors.Is(err, io.EOF):
		return n, err
	}
	return n, api.Invalid(err)
}

// metered calls work with the body, which holds its room in memory until work returns.
func (b body) metered(limit int64, work func(io.Reader) error) error {
	if b.request.ContentLength > limit {
		return tooLarge(limit)
	}
	own := &meter{body: b, room: b.limits.shareOf(b.client).bytes, limit: limit}
	defer own.release()
	all := &meter{body: own, room: b.limits.all.bytes, limit: limit}
	defer all.release()
	return work(all)
}

// WithLog is part of api.Body.
func (b body) WithLog(work func([]byte) error) error {
	return b.metered(api.MaxLogBytes, func(r io.Reader) error {
		log, err := io.ReadAll(r)
		if err != nil {
			return err
		}
		return b.limits.inTurn(b.request.Context(), b.client, func() error { return work(log) })
	})
}

// WithPicture is part of api.Body.
func (b body) WithPicture(work func(api.Picture) error) error {
	return b.metered(b.limits.maxUpload, func(r io.Reader) error {
		up, err := readUpload(b.request.Header.Get("Content-Type"), r)
		if err == nil {
			err = b.inTurn(up, work)
		}
		if err != nil {
			return api.Named{Name: up.name, Err: err}
		}
		return nil
	})
}

func (b body) inTurn(up upload, work func(api.Picture) error) error {
	header, err := photo.Open(up.encoded)
	if err != nil {
		return err
	}
	defer header.Close()
	ctx := b.request.Context()
	read := func() error {
		return budget.With(ctx, up.encoded, func(picture *photo.Photo) error { return work(api.Picture{Name: up.name, Image: picture}) })
	}
	if budget.IsLarge(header) {
		return b.limits.slow.do(ctx, read)
	}
	return b.limits.inTurn(ctx, b.client, read)
}

// upload is a picture that a client sent.
type upload struct {
	name    string // as the client gave it, or empty
	encoded []byte
}

// readUpload reads a raw body, or the first part of a form that is a file or is called image.
// It does not use ParseMultipartForm, which puts large files on disk.
func readUpload(contentType string, body io.Reader) (up upload, err error) {
	kind, params, _ := mime.ParseMediaType(contentType)
	if kind != "multipart/form-data" {
		up.encoded, err = readPicture(body)
		return up, err
	}
	form := multipart.NewReader(body, params["boundary"])
	for {
		part, err := form.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return up, api.Refuse(http.StatusBadRequest, "the form holds no file")
		case err != nil:
			return up, badForm(err)
		case part.FileName() != "" || part.FormName() == "image":
			encoded, err := readPicture(part)
			if errors.Is(err, io.ErrUnexpectedEOF) {
				err = badForm(err)
			}
			return upload{part.FileName(), encoded}, api.Invalid(err)
		}
	}
}

// readPicture stops early at what is no picture.
func readPicture(body io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(body, photo.SniffLen))
	if err := cmp.Or(err, photo.Sniff(head)); err != nil {
		return nil, err
	}
	return io.ReadAll(io.MultiReader(bytes.NewReader(head), body))
}

func badForm(err error) error { return api.Invalid(fmt.Errorf("the form cannot be read: %w", err)) }
