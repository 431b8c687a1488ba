// Package api answers the page's requests, and knows no transport: package serve
// brings them over HTTP, and cmd/setcv-wasm from a Web Worker. It does not import
// net/http, which would add half a megabyte to the app.
//
// Everything happens at a table, which is read from a photo or followed through
// frames. A screen attaches to one by asking for its view after each change, and
// sends the players' taps back as edits.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"maps"
	"net/url"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/vision"
)

const (
	// MaxLogBytes bounds a game log: about a hundred games.
	MaxLogBytes = 20_000_000
	// maxJSONBytes bounds a request that is neither a picture nor a log.
	maxJSONBytes = 4096
)

// Request is what is asked, in the terms of HTTP.
type Request struct {
	Context      context.Context
	Method, Path string
	Query        url.Values
	Body         Body
	Client       string // tells clients apart, so that each gets its share
	// GuestOf holds the rooms whose games a guest may follow. It is empty for a host, who may do anything.
	GuestOf []string

	table *table      // the one that the path names, if any
	want  viewRequest // what the query asks to see of a table
}

func (r Request) isGuest() bool { return len(r.GuestOf) > 0 }

// Body is a request's content, which is read once, in one of three ways. The
// transport decides when there is room and time for the two that are costly.
type Body interface {
	io.Reader
	WithPicture(work func(Picture) error) error
	// WithLog gives work the whole body, or refuses one of more than MaxLogBytes.
	WithLog(work func([]byte) error) error
}

// Picture is a picture that a client sent.
type Picture struct {
	Name  string      // as the client gave it, or empty
	Image image.Image // a *photo.Photo, which is decoded as far as needed, or pixels
}

// pixels returns the picture, perhaps reduced to a long side of no less than longSide.
func (p Picture) pixels(longSide int) (raster.Image, error) {
	if file, ok := p.Image.(*photo.Photo); ok {
		return file.Decode(longSide)
	}
	return photo.FromImage(p.Image)
}

// Response is an answer, in the terms of HTTP.
type Response struct {
	Status int
	Type   string
	Header map[string]string
	Body   []byte
}

// Options are what a computer offers and a browser's worker does not. Each may be nil.
type Options struct {
	// Invite returns how guests join the games of a room.
	Invite  func(room string) Invitation
	Archive Archive
}

// Invitation is how guests join a game.
type Invitation struct {
	URL string `json:"url"`
	// Code is that address as a QR code in PNG. There is none if only this machine can reach it.
	Code []byte `json:"code,omitempty"`
}

// Archive keeps games' logs by their ids. A game goes on if that fails, since its page has the log too.
type Archive interface {
	Load(id string) []byte
	Save(id string, log []byte)
	// Latest returns the logs that were saved last, whoever saved them.
	Latest() [][]byte
}

// Service answers every route under /api/. It is safe for concurrent use.
type Service struct {
	Options
	reader *vision.Reader
	tables *store
	routes map[string]methods
}

// handler answers a request with a Response, or with any other value as JSON.
type handler = func(Request) (any, error)

// methods holds the handlers of one path.
type methods map[string]handler

// guestRoutes are all that a guest may ask of its own game. The only move that it may make is the call.
var guestRoutes = []string{"GET /api/tables/ID", "POST /api/tables/ID/moves"}

// New returns a service that reads with reader.
func New(reader *vision.Reader, o Options) *Service {
	s := &Service{Options: o, reader: reader, tables: newStore()}
	s.routes = map[string]methods{
		"/api/solve":               {"POST": s.solve},
		"/api/preview":             {"POST": preview},
		"/api/aim":                 {"POST": s.aim},
		"/api/third":               {"GET": third},
		"/api/tables":              {"POST": s.keepPhoto, "GET": s.listGames},
		"/api/live":                {"POST": s.startGame},
		"/api/games":               {"POST": s.startGame},
		"/api/logs":                {"POST": describeLog},
		"/api/report":              {"POST": reportLog},
		"/api/standings":           {"POST": standings},
		"/api/practice":            {"POST": s.practise},
		"/api/tables/ID":           {"GET": viewAfter(awaitChange), "DELETE": s.forget},
		"/api/tables/ID/fixes":     {"POST": editing(fixTable)},
		"/api/tables/ID/undo":      {"POST": viewAfter(undo)},
		"/api/tables/ID/study":     {"POST": editing(studyTable)},
		"/api/tables/ID/frames":    {"POST": viewAfter(addFrame)},
		"/api/tables/ID/moves":     {"POST": editing(makeMove)},
		"/api/tables/ID/camera":    {"GET": cameraPicture, "POST": editing(controlCamera)},
		"/api/tables/ID/best":      {"POST": s.soloBest},
		"/api/tables/ID/check":     {"POST": checkTable},
		"/api/tables/ID/last-card": {"GET": lastCard},
		"/api/tables/ID/picture":   {"GET": takePicture},
	}
	return s
}

// Handle answers a request, even one that panics.
func (s *Service) Handle(r Request) (answer Response) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("setcv: a request failed: %v\n%s", cause, debug.Stack())
			answer = Failure(errors.New("setcv failed on this request, which is a bug"))
		}
	}()
	value, err := s.route(r)
	if err != nil {
		return Failure(err)
	}
	if answer, ok := value.(Response); ok {
		return answer
	}
	return asJSON(statusOK, value)
}

// route finds a request's table, and calls its handler.
func (s *Service) route(r Request) (_ any, err error) {
	route, id := splitID(r.Path)
	handlers := s.routes[route]
	switch {
	case r.isGuest() && (!slices.Contains(r.GuestOf, id) || !slices.Contains(guestRoutes, r.Method+" "+route)):
		return nil, errGuest
	case handlers == nil:
		return nil, Refuse(statusNotFound, "there is no such route")
	case handlers[r.Method] == nil:
		return nil, WrongMethod(slices.Sorted(maps.Keys(handlers)))
	case id != "":
		if r.table, err = s.tables.use(id); err != nil {
			return nil, err
		}
	}
	if r.want, err = viewRequestOf(r.Query); err != nil {
		return nil, err
	}
	return handlers[r.Method](r)
}

// splitID returns a path with ID in place of a table's id, and that id.
func splitID(path string) (route, id string) {
	const prefix = "/api/tables/"
	rest, ok := strings.CutPrefix(path, prefix)
	id, _, _ = strings.Cut(rest, "/")
	if !ok || id == "" {
		return path, ""
	}
	return prefix + "ID" + rest[len(id):], id
}

func asJSON(status int, value any) Response {
	var body bytes.Buffer
	if err := schema.WriteLine(&body, value); err != nil {
		return Failure(err)
	}
	return Response{Status: status, Type: "application/json", Header: map[string]string{}, Body: body.Bytes()}
}

func asJPEG(picture []byte) Response {
	return Response{Status: statusOK, Type: "image/jpeg", Body: picture}
}

func readJSON(r Request, value any) error {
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
		return Invalid(fmt.Errorf("the body is not this route's JSON: %w", err))
	}
	return nil
}
