// Package video reads frames from cameras, streams and files, and records them.
//
// MJPEG is read here, in both builds. Any other video goes to the FFmpeg libraries that OpenCV is built on.
// OpenCV's own wrapper of them crashes when a video changes its size or pixel format, cannot
// be interrupted, and says nothing of a damaged frame, a refused password or a full disk.
// The binding go-astiav supports one major version of FFmpeg at a time, and distributions differ.
package video

import (
	"errors"
	"image"
	"io/fs"
	"net/url"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/setcv/setcv/internal/media/files"
)

// Kind is a sort of source.
type Kind int

// The kinds of source.
const (
	KindCamera Kind = iota
	KindStream
	KindFile
	KindPipe
)

// Source names where frames come from.
type Source struct {
	Kind Kind
	// Address is a camera's device or number, a stream's URL, or the path of a file or pipe.
	// A camera with none is the first that gives pictures.
	Address string
	// Size is what to ask of a camera.
	Size image.Point
}

// DefaultSize is what a camera is asked for, unless the user says otherwise.
var DefaultSize = image.Pt(1280, 720)

// defaultPorts has each scheme that a stream may have.
var defaultPorts = map[string]string{"http": "80", "https": "443", "rtsp": "554", "rtsps": "322"}

// hostLike matches a stream's address that lacks its scheme: an IP address, a local name, or any name with a port.
var hostLike = regexp.MustCompile(`^([^/]*@)?((\d+(\.\d+){3}|\[[0-9a-fA-F:]+\]|localhost|[\w.-]+\.local)(:\d+)?|[\w.-]+:\d+)([/?]|$)`)

// Parse says what a user's argument names. An empty one is any camera, and "-" is
// standard input. A number is a camera, so a file named 7 is written ./7.
func Parse(argument string) (Source, error) {
	if argument == files.Stdin {
		return parseStandardInput()
	}
	if scheme, _, found := strings.Cut(argument, "://"); found {
		return parseStream(scheme, argument)
	}
	if number, err := strconv.ParseUint(argument, 10, 16); err == nil {
		return parseCamera(cameraAddress(int(number)))
	}
	info, err := os.Stat(argument)
	switch {
	case err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0:
		return Source{Kind: KindPipe, Address: argument}, nil
	case argument == "", err == nil && info.Mode()&fs.ModeCharDevice != 0, strings.HasPrefix(argument, devicePrefix):
		return parseCamera(argument)
	case err != nil && hostLike.MatchString(argument):
		host, _, _ := strings.Cut(argument[strings.LastIndex(argument, "@")+1:], "?") // without any password or token
		return Source{}, errors.New(host + ": there is no such file: if it is a stream, put http:// or rtsp:// before its address")
	}
	return Source{Kind: KindFile, Address: argument}, nil
}

func parseStandardInput() (Source, error) {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		return Source{}, errors.New("standard input is a terminal: pipe a video in, as in `rpicam-vid -t 0 --codec mjpeg -o - | setcv watch -`")
	}
	if info, err := os.Stdin.Stat(); err == nil && info.Mode().IsRegular() && runtime.GOOS != "windows" {
		return Source{Kind: KindFile, Address: "/dev/stdin"}, nil // an MP4 can be read only by seeking
	}
	return Source{Kind: KindPipe, Address: files.Stdin}, nil
}

func parseStream(scheme, argument string) (Source, error) {
	address, err := url.Parse(argument)
	if err != nil || address.Host == "" || defaultPorts[address.Scheme] == "" {
		// The argument is not repeated, since it may hold a password.
		return Source{}, errors.New("cannot use this " + strconv.Quote(scheme) +
			" address: a stream's looks like http://HOST:PORT/PATH or rtsp://HOST:PORT/PATH, " +
			"and a password has %23 for #, %2F for /, %3F for ? and %25 for %")
	}
	return Source{Kind: KindStream, Address: address.Scheme + argument[len(scheme):]}, nil
}

// unescapedPassword matches an address whose password may hold a bare /, ? or #. The parser
// takes its parts for a port, a path or a query, so only what precedes the colon is safe to print.
var unescapedPassword = regexp.MustCompile(`^(\w+://[^:/?#\[]*:)[^/?#]*[/?#].*@`)

// String names the source for people, without any password or token.
func (s Source) String() string {
	if address, err := url.Parse(s.Address); s.Kind == KindStream && err == nil {
		if match := unescapedPassword.FindStringSubmatch(s.Address); match != nil {
			return match[1] + "..."
		}
		address.User, address.RawQuery, address.Fragment = nil, "", ""
		if before, _, found := strings.Cut(address.Path, "password="); found { // where many cheap cameras want it
			address.Path = before + "password="
		}
		return address.String()
	}
	switch {
	case s.Kind == KindCamera:
		return strings.TrimSpace("camera " + s.Address)
	case s.Kind == KindPipe && s.Address == files.Stdin:
		return "standard input"
	}
	return s.Address
}
