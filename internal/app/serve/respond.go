package serve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/present/schema"
)

const (
	// retrySeconds is about how long a full queue takes to halve.
	retrySeconds = "1"
	// drainTime is how long the rest of a refused upload is taken and dropped.
	// Most clients read no answer until they have sent everything, and would
	// see a broken connection instead of the reason.
	drainTime = 10 * time.Second
	// maxJSONBytes bounds a request that is not a picture.
	maxJSONBytes = 4096
)

// refusal is an error that has a status of its own.
type refusal struct {
	status int
	cause  string
}

func (r refusal) Error() string { return r.cause }

func refuse(status int, cause string) error { return refusal{status, cause} }

// statusOf takes any error that it does not know for the request's fault:
// whatever a handler calls fails only on what it was given.
func statusOf(err error) int {
	if r, ok := errors.AsType[refusal](err); ok {
		return r.status
	}
	switch {
	case errors.Is(err, photo.ErrTooLarge):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, photo.ErrNotPicture), errors.Is(err, photo.ErrVideo):
		return http.StatusUnsupportedMediaType
	case errors.Is(err, os.ErrDeadlineExceeded):
		return http.StatusRequestTimeout
	}
	return http.StatusBadRequest
}

func respond(w http.ResponseWriter, status int, value any) error {
	var body bytes.Buffer
	if err := schema.WriteLine(&body, value); err != nil {
		return refuse(http.StatusInternalServerError, err.Error())
	}
	send(w, status, "application/json", body.Bytes())
	return nil
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only if the client has gone
}

// fail answers with an error at once, and then lets the client finish sending.
// The controller's errors mean a client that has gone, or a protocol that needs none of this.
func fail(w http.ResponseWriter, r *http.Request, err error) {
	status, control := statusOf(err), http.NewResponseController(w)
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", retrySeconds)
	}
	failure := schema.Failure{Error: err.Error()}
	if named, ok := errors.AsType[namedError](err); ok {
		failure.Image = named.name
	}
	if r.ContentLength == 0 {
		_ = respond(w, status, failure)
		return
	}
	w.Header().Set("Connection", "close")
	_ = control.EnableFullDuplex()
	_ = respond(w, status, failure)
	if control.Flush() == nil && status != http.StatusRequestTimeout && control.SetReadDeadline(time.Now().Add(drainTime)) == nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
}

func failOnPanic(w http.ResponseWriter, r *http.Request) {
	if cause := recover(); cause != nil {
		log.Printf("setcv: a request failed: %v\n%s", cause, debug.Stack())
		fail(w, r, refuse(http.StatusInternalServerError, "setcv failed on this request, which is a bug"))
	}
}

func readJSON(r *http.Request, value any) error {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxJSONBytes+1))
	if err != nil {
		return err
	}
	if len(body) > maxJSONBytes {
		return fmt.Errorf("%w: this route takes at most %d bytes", photo.ErrTooLarge, maxJSONBytes)
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return fmt.Errorf("the body is not this route's JSON: %w", err)
	}
	return nil
}
