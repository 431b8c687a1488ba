// Package serve is the HTTP server of "setcv serve" and "setcv watch": it guards
// and meters the requests, serves the page, and leaves the rest to package api.
package serve

import (
	"net"
	"net/http"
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
	defer failOnPanic(w, r)
	protect(w.Header())
	answer, err := s.answer(w, r)
	if err != nil {
		fail(w, r, err)
		return
	}
	send(w, answer)
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) (api.Response, error) {
	guestOf, err := s.admit(w, r)
	if err != nil {
		return api.Response{}, err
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
		return api.Response{}, api.WrongMethod([]string{http.MethodGet, http.MethodHead})
	}
	return api.Response{Status: http.StatusOK, Type: contentType, Body: content}, nil
}
