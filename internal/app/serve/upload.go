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

func (u *uploads) tooLarge() error {
	return fmt.Errorf("%w: the limit of an upload is %d MB", photo.ErrTooLarge, u.limit/1_000_000)
}

// meter takes room for a body as it arrives, so that a stalled client holds no
// more than it has sent.
type meter struct {
	*uploads
	body  io.Reader
	taken int64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.body.Read(p)
	switch {
	case m.taken+int64(n) > m.limit:
		return 0, m.tooLarge()
	case !m.room.TryAcquire(int64(n)):
		return 0, errBusy
	case errors.Is(err, os.ErrDeadlineExceeded):
		err = refuse(http.StatusRequestTimeout, "the upload took too long")
	}
	m.taken += int64(n)
	return n, err
}

// upload is a picture that a client sent.
type upload struct {
	name    string // as the client gave it, or empty
	encoded []byte
	picture *photo.Photo
}

// namedError is an error about an upload that has a name.
type namedError struct {
	name string
	error
}

func (e namedError) Unwrap() error { return e.error }

// withUpload takes the request's picture, and calls work with it in its turn.
// Work must not write the answer, or a slow client would hold up the queue.
func (s *Server) withUpload(r *http.Request, work func(upload) error) error {
	switch {
	case r.ContentLength > s.uploads.limit:
		return s.uploads.tooLarge()
	case s.queue.full():
		return errBusy
	}
	body := &meter{uploads: s.uploads, body: r.Body}
	defer func() { body.room.Release(body.taken) }()
	up, err := readUpload(r.Header.Get("Content-Type"), body)
	if err == nil {
		err = s.queue.do(r.Context(), func() error {
			return budget.With(r.Context(), up.encoded, func(picture *photo.Photo) error {
				up.picture = picture
				return work(up)
			})
		})
	}
	if err != nil {
		return namedError{up.name, err}
	}
	return nil
}

// readUpload reads a raw body, or the picture of a form. It does not use
// ParseMultipartForm, which puts large files on disk.
func readUpload(contentType string, body io.Reader) (up upload, err error) {
	if kind, params, _ := mime.ParseMediaType(contentType); kind == "multipart/form-data" {
		part, err := picturePart(multipart.NewReader(body, params["boundary"]))
		if err != nil {
			return up, err
		}
		up.name, body = part.FileName(), part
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
			return nil, errors.New("the form holds no file")
		case err != nil:
			return nil, fmt.Errorf("the form cannot be read: %w", err)
		case part.FileName() != "" || part.FormName() == "image":
			return part, nil
		}
	}
}
