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
	"fmt"
	"image"
	"io"
	"maps"
	"net/url"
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

// methods holds the handlers of one path.
type methods map[string]func(Request) (Response, error)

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
		"/api/tables/ID":           {"GET": s.viewAfter(awaitChange), "DELETE": s.atTable(s.forget)},
		"/api/tables/ID/fixes":     {"POST": s.viewAfter(fixTable)},
		"/api/tables/ID/undo":      {"POST": s.viewAfter(undo)},
		"/api/tables/ID/study":     {"POST": s.viewAfter(studyTable)},
		"/api/tables/ID/frames":    {"POST": s.viewAfter(addFrame)},
		"/api/tables/ID/moves":     {"POST": s.viewAfter(makeMove)},
		"/api/tables/ID/camera":    {"GET": s.atTable(cameraPicture), "POST": s.viewAfter(controlCamera)},
		"/api/tables/ID/best":      {"POST": s.atTable(s.soloBest)},
		"/api/tables/ID/check":     {"POST": s.atTable(checkTable)},
		"/api/tables/ID/last-card": {"GET": s.atTable(lastCard)},
		"/api/tables/ID/picture":   {"GET": s.atTable(takePicture)},
	}
	return s
}

// Handle answers a request. Failure turns its error into an answer.
func (s *Service) Handle(r Request) (Response, error) {
	route, id := splitID(r.Path)
	handlers := s.routes[route]
	switch handle := handlers[r.Method]; {
	case r.isGuest() && (!slices.Contains(r.GuestOf, id) || !slices.Contains(guestRoutes, r.Method+" "+route)):
		return Response{}, errGuest
	case handle != nil:
		return handle(r)
	case handlers == nil:
		return Response{}, errNoRoute
	}
	return Response{}, WrongMethod(slices.Sorted(maps.Keys(handlers)))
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

func respond(status int, value any) (Response, error) {
	var body bytes.Buffer
	err := schema.WriteLine(&body, value)
	return Response{Status: status, Type: "application/json", Header: map[string]string{}, Body: body.Bytes()}, err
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
