package video

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/icholy/digest"

	"github.com/setcv/setcv/internal/raster/opencv"
)

// transport accepts any certificate, as video players do: a camera's is signed by itself.
var transport = &http.Transport{
	Proxy:             http.ProxyFromEnvironment,
	TLSClientConfig:   &tls.Config{InsecureSkipVerify: true},
	DisableKeepAlives: true, // small cameras serve one connection at a time
}

// openStream reads MJPEG over HTTP itself, and leaves any other stream to FFmpeg.
func openStream(ctx context.Context, address string) (decoder, error) {
	target, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(target.Scheme, "http") {
		return openFFmpegStream(ctx, address)
	}
	client := &http.Client{Transport: login{target.Hostname(), target.User}}
	response, err := get(ctx, client, *target)
	if err != nil {
		if cause := connectionError(err); !errors.Is(cause, errNoStream) || !opencv.Available {
			return nil, cause
		}
		return openFFmpegStream(ctx, address) // which puts up with malformed headers and old ciphers
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, statusError(response.StatusCode, address)
	}
	body := buffered(response.Body)
	if isMultipart(response) || isMJPEG(body) {
		return newMJPEGStream(body, response.Body), nil
	}
	if isPage(response, body) {
		page, _ := io.ReadAll(io.LimitReader(body, maxPageBytes)) // what has come may be enough
		response.Body.Close()
		home := *response.Request.URL
		if home.Hostname() != target.Hostname() { // a redirect, as to a network's sign-in page
			return nil, errOnlyAPage
		}
		home.User = target.User
		return findStream(ctx, client, &home, string(page))
	}
	response.Body.Close()
	return openFFmpegStream(ctx, address)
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

func isPage(response *http.Response, body *bufio.Reader) bool {
	head, _ := body.Peek(sniffBytes) // a page may be shorter
	return strings.Contains(response.Header.Get("Content-Type")+http.DetectContentType(head), "html")
}

// login gives a password to the host that it was meant for, in the way that the host asks.
type login struct {
	host string
	user *url.Userinfo
}

func (l login) RoundTrip(request *http.Request) (*http.Response, error) {
	if l.user == nil || request.URL.Hostname() != l.host {
		return transport.RoundTrip(request)
	}
	password, _ := l.user.Password()
	response, err := (&digest.Transport{Username: l.user.Username(), Password: password, Transport: transport}).RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized {
		return response, err
	}
	if _, err := digest.FindChallenge(response.Header); err == nil {
		return response, nil
	}
	response.Body.Close()
	request = request.Clone(request.Context())
	request.SetBasicAuth(l.user.Username(), password)
	return transport.RoundTrip(request)
}
