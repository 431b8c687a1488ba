// Package serve is the page and the HTTP API of "setcv serve".
package serve

import (
	"maps"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/vision"
)

// Server answers every route. It keeps nothing on disk.
type Server struct {
	reader  *vision.Reader
	token   string
	queue   *queue
	uploads *uploads
	tables  *store
	mux     *http.ServeMux
	// patience is how long a client may take to send a request.
	patience time.Duration
}

// New returns a server that reads with reader. With a token, every request must
// carry it. Without one, every request must be addressed to loopback.
func New(reader *vision.Reader, token string) *Server {
	s := &Server{
		reader: reader, token: token, mux: http.NewServeMux(), patience: uploadTime,
		queue: newQueue(runtime.GOMAXPROCS(0), queueLength), uploads: newUploads(maxUploadBytes), tables: newStore(),
	}
	s.route("/", map[string]handler{})
	for path, serve := range pageFiles() {
		s.route(path, map[string]handler{http.MethodGet: serve, http.MethodHead: serve})
	}
	s.route("/api/solve", map[string]handler{http.MethodPost: s.solve})
	s.route("/api/preview", map[string]handler{http.MethodPost: s.preview})
	s.route("/api/tables", map[string]handler{http.MethodPost: s.keepPhoto})
	s.route("/api/live", map[string]handler{http.MethodPost: s.startLive})
	s.route("/api/tables/{id}", map[string]handler{http.MethodGet: s.kept(showTable), http.MethodDelete: s.kept(s.forget)})
	s.route("/api/tables/{id}/fixes", map[string]handler{http.MethodPost: s.kept(fixTable)})
	s.route("/api/tables/{id}/check", map[string]handler{http.MethodPost: s.kept(checkTable)})
	s.route("/api/tables/{id}/frames", map[string]handler{http.MethodPost: s.kept(s.addFrame)})
	return s
}

// handler answers a request, or returns why it cannot.
type handler func(http.ResponseWriter, *http.Request) error

// route picks the method itself, as the errors of a ServeMux are not JSON.
func (s *Server) route(path string, methods map[string]handler) {
	allowed := slices.Sorted(maps.Keys(methods))
	s.mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
		var err error
		switch serve := methods[r.Method]; {
		case serve != nil:
			err = serve(w, r)
		case len(methods) == 0:
			err = refuse(http.StatusNotFound, "there is no such route")
		default:
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			err = refuse(http.StatusMethodNotAllowed, "this route takes "+strings.Join(allowed, " or "))
		}
		if err != nil {
			fail(w, r, err)
		}
	})
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer failOnPanic(w, r)
	protect(w.Header())
	if err := s.admit(w, r); err != nil {
		fail(w, r, err)
		return
	}
	s.mux.ServeHTTP(w, r)
}
