package serve

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"

	"golang.org/x/sync/semaphore"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/media/budget"
	"github.com/setcv/setcv/internal/media/photo"
)

const (
	// maxUploadBytes is the largest request. A 50 MP phone photo takes about 20 MB.
	maxUploadBytes = 64_000_000
	// uploadsInMemory is how many of the largest may be held at once.
	uploadsInMemory = 3
)

// uploads bounds the bytes of one request, and of all that are in memory.
type uploads struct {
	limit int64
	room  *semaphore.Weighted
}

func newUploads(limit int64) *uploads {
	return &uploads{limit, semaphore.NewWeighted(limit * uploadsInMemory)}
}

// meter takes room for a body as it arrives, so that a stalled client holds no
// more than it has sent.
type meter struct {
	room         *semaphore.Weighted
	body         io.Reader
	limit, taken int64
}

func (m *meter) tooLarge() error {
	return fmt.Errorf("%w: the limit of an upload is %d MB", photo.ErrTooLarge, m.limit/1_000_000)
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.body.Read(p)
	switch {
	case m.taken+int64(n) > m.limit:
		return 0, m.tooLarge()
	case !m.room.TryAcquire(int64(n)):
		return 0, errBusy
	}
	m.taken += int64(n)
	return n, err
}

// body is the api.Body of a request. Its work never writes the answer, or a slow client would hold up the queue.
type body struct {
	*Server
	request *http.Request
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
	m := &meter{room: b.uploads.room, limit: limit, body: b}
	switch {
	case b.request.ContentLength > limit:
		return m.tooLarge()
	case b.queue.full():
		return errBusy
	}
	defer func() { m.room.Release(m.taken) }()
	return work(m)
}

// WithLog is part of api.Body.
func (b body) WithLog(work func([]byte) error) error {
	return b.metered(api.MaxLogBytes, func(r io.Reader) error {
		log, err := io.ReadAll(r)
		if err != nil {
			return err
		}
		return b.queue.do(b.request.Context(), func() error { return work(log) })
	})
}

// WithPicture is part of api.Body.
func (b body) WithPicture(work func(api.Picture) error) error {
	return b.metered(b.uploads.limit, func(r io.Reader) error {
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
	ctx, q := b.request.Context(), b.queue
	if budget.IsLarge(header) {
		q = b.slowQueue
	}
	return q.do(ctx, func() error {
		return budget.With(ctx, up.encoded, func(picture *photo.Photo) error { return work(api.Picture{Name: up.name, Image: picture}) })
	})
}

// upload is a picture that a client sent.
type upload struct {
	name    string // as the client gave it, or empty
	encoded []byte
}

// readUpload reads a raw body, or the picture of a form. It does not use
// ParseMultipartForm, which puts large files on disk.
func readUpload(contentType string, body io.Reader) (up upload, err error) {
	if kind, params, _ := mime.ParseMediaType(contentType); kind == "multipart/form-data" {
		part, err := picturePart(multipart.NewReader(body, params["boundary"]))
		if err != nil {
			return up, err
		}
		up.name, body = part.FileName(), formFile{part}
	}
	head, err := io.ReadAll(io.LimitReader(body, photo.SniffLen))
	if err == nil {
		err = photo.Sniff(head)
	}
	if err == nil {
		up.encoded, err = io.ReadAll(io.MultiReader(bytes.NewReader(head), body))
	}
	return up, err
}

// picturePart returns the first part that is a file, or is called image.
func picturePart(form *multipart.Reader) (*multipart.Part, error) {
	for {
		part, err := form.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return nil, api.Refuse(http.StatusBadRequest, "the form holds no file")
		case err != nil:
			return nil, badForm(err)
		case part.FileName() != "" || part.FormName() == "image":
			return part, nil
		}
	}
}

// formFile is a part of a form, whose end may be missing.
type formFile struct{ io.Reader }

func (f formFile) Read(p []byte) (int, error) {
	n, err := f.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = badForm(err)
	}
	return n, err
}

func badForm(err error) error { return api.Invalid(fmt.Errorf("the form cannot be read: %w", err)) }
