// Package serve is the HTTP server of "setcv serve": it guards and meters the
// requests, serves the page, and leaves the rest to package api.
package serve

import (
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/page"
	"github.com/setcv/setcv/vision"
)

// Server answers every route. It keeps nothing on disk.
type Server struct {
	api   *api.Service
	token string
	// A very large picture takes seconds, so those wait in a queue of their own.
	queue, slowQueue *queue
	uploads          *uploads
	// patience is how long a client may take to send a request.
	patience time.Duration
}

// New returns a server that reads with reader. With a token, every request must
// carry it. Without one, every request must be addressed to loopback.
func New(reader *vision.Reader, token string) *Server {
	return &Server{
		api: api.New(reader), token: token, patience: uploadTime, uploads: newUploads(maxUploadBytes),
		queue: newQueue(runtime.GOMAXPROCS(0), queueLength), slowQueue: newQueue(1, slowQueueLength),
	}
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
	if err := s.admit(w, r); err != nil {
		return api.Response{}, err
	}
	content, contentType, isFile := page.File(r.URL.Path)
	switch {
	case !isFile:
		client, _, _ := net.SplitHostPort(r.RemoteAddr) // any that have no such address count as one
		return s.api.Handle(api.Request{Method: r.Method, Path: r.URL.Path, Query: r.URL.Query(), Body: body{s, r, client}, Client: client})
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		return api.Response{}, api.WrongMethod([]string{http.MethodGet, http.MethodHead})
	}
	return api.Response{Status: http.StatusOK, Type: contentType, Body: content}, nil
}
