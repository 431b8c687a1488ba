package serve

import (
	"io"
	"log"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/app/api"
)

// drainTime is how long the rest of a refused upload is taken and dropped.
// Most clients read no answer until they have sent everything, and would
// see a broken connection instead of the reason.
const drainTime = 10 * time.Second

func send(w http.ResponseWriter, answer api.Response) {
	for name, value := range answer.Header {
		w.Header().Set(name, value)
	}
	w.Header().Set("Content-Type", answer.Type)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer.Body)))
	w.WriteHeader(answer.Status)
	_, _ = w.Write(answer.Body) // it fails only if the client has gone
}

// fail answers with an error at once, and then lets the client finish sending.
// HTTP/2 needs none of this, and the controller's errors mean a client that has gone.
func fail(w http.ResponseWriter, r *http.Request, err error) {
	answer, control := api.Failure(err), http.NewResponseController(w)
	if r.ContentLength == 0 || r.ProtoMajor > 1 {
		send(w, answer)
		return
	}
	w.Header().Set("Connection", "close")
	_ = control.EnableFullDuplex()
	send(w, answer)
	if control.Flush() == nil && answer.Status != http.StatusRequestTimeout && control.SetReadDeadline(time.Now().Add(drainTime)) == nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
}

func failOnPanic(w http.ResponseWriter, r *http.Request) {
	if cause := recover(); cause != nil {
		log.Printf("setcv: a request failed: %v\n%s", cause, debug.Stack())
		fail(w, r, api.ErrBug)
	}
}
