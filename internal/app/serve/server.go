// Package serve is the HTTP server of "setcv serve" and "setcv watch": it guards
// and meters the requests, serves the page, and leaves the rest to package api.
package serve

import (
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/page"
)

// Server answers every route.
type Server struct {
	api    *api.Service
	token  string
	limits *limits
	// patience is how long a client may take to send a request.
	patience time.Duration
}

// New returns a server for a service. With a token, every request must carry
// that or a guest's. Without one, every request must be addressed to loopback.
func New(service *api.Service, token string) *Server {
	return &Server{api: service, token: token, limits: newLimits(maxUploadBytes), patience: uploadTime}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	protect(w.Header())
	answer := s.answer(w, r)
	if stillSending := answer.Status >= http.StatusBadRequest && r.ContentLength != 0 && r.ProtoMajor == 1; stillSending {
		sendAndDrain(w, r, answer)
	} else {
		send(w, answer)
	}
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) api.Response {
	guestOf, err := s.admit(w, r)
	if err != nil {
		return api.Failure(err)
	}
	content, contentType, isFile := page.File(r.URL.Path)
	switch {
	case !isFile:
		client, _, _ := net.SplitHostPort(r.RemoteAddr) // any that have no such address count as one
		return s.api.Handle(api.Request{
			Context: r.Context(), Method: r.Method, Path: r.URL.Path, Query: r.URL.Query(),
			Body: body{s.limits, r, client}, Client: client, GuestOf: guestOf,
		})
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		return api.Failure(api.WrongMethod([]string{http.MethodGet, http.MethodHead}))
	}
	return api.Response{Status: http.StatusOK, Type: contentType, Body: content}
}

func send(w http.ResponseWriter, answer api.Response) {
	for name, value := range answer.Header {
		w.Header().Set(name, value)
	}
	w.Header().Set("Content-Type", answer.Type)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer.Body)))
	w.WriteHeader(answer.Status)
	_, _ = w.Write(answer.Body) // it fails only if the client has gone
}

// sendAndDrain refuses an upload at once, and then takes and drops the rest of it for a while. Most clients
// of HTTP/1 read no answer until they have sent everything, and would see a broken connection instead of the reason.
func sendAndDrain(w http.ResponseWriter, r *http.Request, answer api.Response) {
	const drainTime = 10 * time.Second
	control := http.NewResponseController(w) // its errors mean a client that has gone
	w.Header().Set("Connection", "close")
	_ = control.EnableFullDuplex()
	send(w, answer)
	if control.Flush() == nil && answer.Status != http.StatusRequestTimeout && control.SetReadDeadline(time.Now().Add(drainTime)) == nil {
		_, _ = io.Copy(io.Discard, r.Body)
	}
}
