package api

import (
	"errors"
	"strings"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/schema"
)

// The statuses of HTTP that this package gives.
const (
	statusOK          = 200
	statusCreated     = 201
	statusInvalid     = 400
	statusForbidden   = 403
	statusNotFound    = 404
	statusWrongMethod = 405
	statusConflict    = 409
	statusTooLarge    = 413
	statusUnsupported = 415
	statusFault       = 500
	statusBusy        = 503
)

// retrySeconds is about how long a full queue takes to halve.
const retrySeconds = "1"

var errGuest = Refuse(statusForbidden, "a guest can only watch its own game, and call")

// refusal is an error that has a status of its own.
type refusal struct {
	error
	status int
	code   string   // by which the page has words for it, if any
	allow  []string // the methods that the route takes, if another was asked for
}

// Refuse returns an error that is answered with a status.
func Refuse(status int, cause string) error { return refusal{error: errors.New(cause), status: status} }

// Invalid marks an error as the request's fault, unless it is nil or has a status already.
func Invalid(err error) error { return invalidAs("", err) }

// invalidAs is Invalid for an error that a player can meet, and that the page has words for by a code.
func invalidAs(code string, err error) error {
	if status, _ := classify(err); err == nil || status != statusFault {
		return err
	}
	return refusal{error: err, status: statusInvalid, code: code}
}

// WrongMethod returns the error of a route that takes other methods.
func WrongMethod(allowed []string) error {
	return refusal{error: errors.New("this route takes " + strings.Join(allowed, " or ")), status: statusWrongMethod, allow: allowed}
}

// Named is an error about an upload that has a name.
type Named struct {
	Name string
	Err  error
}

func (e Named) Error() string { return e.Err.Error() }
func (e Named) Unwrap() error { return e.Err }

// faults holds the status of each error that is the request's fault, and a code by which the page has words for it.
var faults = []struct {
	err    error
	status int
	code   string
}{
	{photo.ErrTooLarge, statusTooLarge, "too-large"},
	{photo.ErrNotPicture, statusUnsupported, "not-a-picture"},
	{photo.ErrVideo, statusUnsupported, "video"},
	{photo.ErrUndecodable, statusInvalid, "undecodable"},
	{photo.ErrEmpty, statusInvalid, "empty"},
	{photo.ErrTruncated, statusInvalid, "truncated"},
	{photo.ErrDamaged, statusInvalid, "damaged"},
	{game.ErrCardTwice, statusInvalid, "card-twice"},
	{game.ErrNotInDeck, statusInvalid, "not-in-deck"},
}

// classify takes any error that it does not know for a fault of setcv's own.
func classify(err error) (status int, code string) {
	if r, ok := errors.AsType[refusal](err); ok {
		return r.status, r.code
	}
	for _, fault := range faults {
		if errors.Is(err, fault.err) {
			return fault.status, fault.code
		}
	}
	switch r, ok := errors.AsType[running.Refusal](err); {
	case r.Code == running.TableTaken:
		return statusConflict, r.Code
	case ok:
		return statusInvalid, r.Code
	}
	return statusFault, ""
}

// Failure returns the answer that tells an error.
func Failure(err error) Response {
	named, _ := errors.AsType[Named](err)
	status, code := classify(err)
	answer := asJSON(status, schema.Failure{Image: named.Name, Error: err.Error(), Code: code})
	if r, _ := errors.AsType[refusal](err); r.allow != nil {
		answer.Header["Allow"] = strings.Join(r.allow, ", ")
	}
	if status == statusBusy {
		answer.Header["Retry-After"] = retrySeconds
	}
	return answer
}
