package api

import (
	"errors"
	"strings"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/present/schema"
)

// The statuses of HTTP that this package gives.
const (
	statusOK          = 200
	statusCreated     = 201
	statusInvalid     = 400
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

var (
	// ErrNoRoute is the error for an unknown path.
	ErrNoRoute = Refuse(statusNotFound, "there is no such route")
	// ErrBug is the error for a request that panicked.
	ErrBug = errors.New("setcv failed on this request, which is a bug")
)

// refusal is an error that has a status of its own.
type refusal struct {
	error
	status int
	allow  []string // the methods that the route takes, if another was asked for
}

// Refuse returns an error that is answered with a status.
func Refuse(status int, cause string) error { return refusal{error: errors.New(cause), status: status} }

// Invalid marks an error as the request's fault, unless it is nil or has a status already.
func Invalid(err error) error {
	if err == nil || statusOf(err) != statusFault {
		return err
	}
	return refusal{error: err, status: statusInvalid}
}

// WrongMethod returns the error of a route that takes other methods.
func WrongMethod(allowed []string) error {
	return refusal{errors.New("this route takes " + strings.Join(allowed, " or ")), statusWrongMethod, allowed}
}

// Named is an error about an upload that has a name.
type Named struct {
	Name string
	Err  error
}

func (e Named) Error() string { return e.Err.Error() }
func (e Named) Unwrap() error { return e.Err }

// pictureFaults holds the status of each thing that can be wrong with a picture.
var pictureFaults = []struct {
	err    error
	status int
}{
	{photo.ErrTooLarge, statusTooLarge},
	{photo.ErrNotPicture, statusUnsupported},
	{photo.ErrVideo, statusUnsupported},
	{photo.ErrUndecodable, statusInvalid},
	{photo.ErrEmpty, statusInvalid},
	{photo.ErrTruncated, statusInvalid},
	{photo.ErrDamaged, statusInvalid},
}

// statusOf takes any error that it does not know for a fault of setcv's own.
func statusOf(err error) int {
	if r, ok := errors.AsType[refusal](err); ok {
		return r.status
	}
	for _, fault := range pictureFaults {
		if errors.Is(err, fault.err) {
			return fault.status
		}
	}
	return statusFault
}

// Failure returns the answer that tells an error.
func Failure(err error) Response {
	named, _ := errors.AsType[Named](err)
	answer, _ := respond(statusOf(err), schema.Failure{Image: named.Name, Error: err.Error()}) // strings always encode
	if r, _ := errors.AsType[refusal](err); r.allow != nil {
		answer.Header["Allow"] = strings.Join(r.allow, ", ")
	}
	if answer.Status == statusBusy {
		answer.Header["Retry-After"] = retrySeconds
	}
	return answer
}
