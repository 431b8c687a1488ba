package video

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/icholy/digest"

	"github.com/setcv/setcv/internal/raster/opencv"
)

// stream is a network camera. It lasts across reconnections, so that it notices when another takes the camera's place.
type stream struct {
	typed       url.URL // as the user gave it
	warn        func(error)
	askedDigest atomic.Bool // the camera has asked for digest authentication, so it never gets the password in the clear
	unsavedPins sync.Map    // the fingerprints that could not be written, by their files' paths
}

// open reads MJPEG over HTTP itself, and leaves any other stream to FFmpeg.
func (s *stream) open(ctx context.Context, _ Source) (decoder, error) {
	if !strings.HasPrefix(s.typed.Scheme, "http") {
		return s.openFFmpeg(ctx, s.typed)
	}
	client := &http.Client{Transport: s}
	response, err := get(ctx, client, s.typed)
	if err != nil {
		if cause := connectionError(err); !errors.Is(cause, errNoStream) || !opencv.Available || s.askedDigest.Load() {
			return nil, cause
		}
		return s.openFFmpeg(ctx, s.typed) // FFmpeg accepts malformed headers, which net/http refuses
	}
	reached := *response.Request.URL
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, s.statusError(response.StatusCode, reached)
	}
	body := bufio.NewReader(response.Body)
	head, _ := body.Peek(sniffBytes) // a page may be shorter
	if isMultipart(response) || isMJPEG(head) {
		return newMJPEGStream(body, response.Body), nil
	}
	if strings.Contains(response.Header.Get("Content-Type")+http.DetectContentType(head), "html") {
		page, _ := io.ReadAll(io.LimitReader(body, maxPageBytes)) // what has come may be enough
		response.Body.Close()
		if reached.Hostname() != s.typed.Hostname() { // a redirect, as to a network's sign-in page
			return nil, errOnlyAPage
		}
		return s.findOnPage(ctx, client, &reached, string(page))
	}
	response.Body.Close()
	return s.openFFmpeg(ctx, reached)
}

func get(ctx context.Context, client *http.Client, target url.URL) (*http.Response, error) {
	target.User = nil // or the client would send the password in the clear, unasked
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, err
	}
	return client.Do(request)
}

func isMultipart(response *http.Response) bool {
	return strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), "multipart/")
}

// hostAndPort spells out the port that an address may leave to its scheme.
func hostAndPort(address url.URL) string {
	return net.JoinHostPort(strings.ToLower(address.Hostname()), cmp.Or(address.Port(), defaultPorts[address.Scheme]))
}

func origin(address url.URL) string { return address.Scheme + "://" + hostAndPort(address) }

// RoundTrip gives the password only to the scheme, host and port that were typed, in the way that the camera asks.
func (s *stream) RoundTrip(request *http.Request) (*http.Response, error) {
	transport := &http.Transport{
		Proxy:             http.ProxyFromEnvironment,
		TLSClientConfig:   s.tlsConfig(*request.URL),
		DisableKeepAlives: true, // small cameras serve one connection at a time
	}
	user := s.typed.User
	response, err := transport.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized || user == nil || origin(*request.URL) != origin(s.typed) {
		return response, err
	}
	response.Body.Close()
	password, _ := user.Password()
	request = request.Clone(request.Context())
	switch challenge, err := digest.FindChallenge(response.Header); {
	case err == nil:
		s.askedDigest.Store(true)
		answer, err := digest.Digest(challenge, digest.Options{
			Method: request.Method, URI: request.URL.RequestURI(), Count: 1, Username: user.Username(), Password: password,
		})
		if err != nil {
			return nil, err
		}
		request.Header.Set("Authorization", answer.String())
	case s.askedDigest.Load():
		return nil, fmt.Errorf("%w: it now asks for the password in the clear, which it did not before. If you changed that, start setcv again", errUntrusted)
	default:
		request.SetBasicAuth(user.Username(), password)
	}
	for _, cookie := range response.Cookies() { // some cameras tie their challenge to a session
		request.AddCookie(cookie)
	}
	return transport.RoundTrip(request)
}
