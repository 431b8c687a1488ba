// Package video reads frames from cameras, streams and files, and records them.
package video

import (
	"errors"
	"image"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Kind is a sort of source.
type Kind int

// The kinds of source.
const (
	KindCamera Kind = iota
	KindStream
	KindFile
)

// Source names where frames come from.
type Source struct {
	Kind Kind
	// Address is a camera's device or number, a stream's URL, or a file's path.
	Address string
	// Size is what to ask of a camera.
	Size image.Point
}

// DefaultSize is what a camera is asked for, unless the user says otherwise.
var DefaultSize = image.Pt(1280, 720)

var streamSchemes = []string{"http", "https", "rtsp", "rtsps"}

// Parse says what a user's argument names. An empty one is the first camera.
// A number is a camera, so a file named 7 is written ./7.
func Parse(argument string) (Source, error) {
	camera := Source{Kind: KindCamera, Address: argument, Size: DefaultSize}
	if argument == "" {
		var err error
		camera.Address, err = firstCamera()
		return camera, err
	}
	if number, err := strconv.ParseUint(argument, 10, 16); err == nil {
		camera.Address = cameraAddress(int(number))
		return camera, nil
	}
	if scheme, _, found := strings.Cut(argument, "://"); found {
		return parseStream(scheme, argument)
	}
	info, err := os.Stat(argument)
	if (err == nil && info.Mode()&fs.ModeCharDevice != 0) || strings.HasPrefix(argument, devicePrefix) {
		return camera, nil
	}
	return Source{Kind: KindFile, Address: argument}, nil
}

func parseStream(scheme, argument string) (Source, error) {
	address, err := url.Parse(argument)
	if err != nil || address.Host == "" || !slices.Contains(streamSchemes, address.Scheme) {
		// The argument is not repeated, since it may hold a password.
		return Source{}, errors.New("cannot use this " + strconv.Quote(scheme) +
			" address: a stream's looks like http://HOST:PORT/PATH or rtsp://HOST:PORT/PATH")
	}
	return Source{Kind: KindStream, Address: address.Scheme + argument[len(scheme):]}, nil
}

// String names the source for people, without any password or token.
func (s Source) String() string {
	if address, err := url.Parse(s.Address); s.Kind == KindStream && err == nil {
		address.User, address.RawQuery = nil, ""
		return address.String()
	}
	if s.Kind == KindCamera {
		return "camera " + s.Address
	}
	return s.Address
}
