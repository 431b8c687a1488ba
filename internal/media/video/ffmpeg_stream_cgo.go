//go:build cgo

package video

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
)

// redirectError is the address to which an RTSP server sends its client.
type redirectError string

func (redirectError) Error() string { return "the camera redirects to another address" }

// openFFmpeg follows an RTSP camera's redirects itself, so that it decides where the password goes.
func (s *stream) openFFmpeg(ctx context.Context, camera url.URL) (decoder, error) {
	const mostRedirects = 5
	for range mostRedirects {
		if origin(camera) == origin(s.typed) {
			camera.User = s.typed.User
		}
		d, err := s.dialFFmpeg(ctx, camera)
		redirect, redirected := errors.AsType[redirectError](err)
		if !redirected {
			return d, err
		}
		next, err := url.Parse(string(redirect))
		if err != nil || !strings.HasPrefix(next.Scheme, "rtsp") {
			break
		}
		camera = *next
	}
	return nil, errNoStream
}

func (s *stream) dialFFmpeg(ctx context.Context, camera url.URL) (decoder, error) {
	options := map[string]string{
		"analyzeduration":     briefProbe,
		"rtsp_flags":          "prefer_tcp", // which loses no packets; UDP is tried if the server refuses it
		"allowed_media_types": "video",
		"buffer_size":         "4194304", // bytes, so that a key frame's burst over UDP fits
	}
	address, tunnelErr := camera, make(chan error, 1)
	if plain, secure := strings.CutSuffix(camera.Scheme, "s"); secure {
		local, err := s.tunnel(ctx, camera, tunnelErr)
		if err != nil {
			return nil, err
		}
		address.Scheme, address.Host = plain, local
		// Nothing may pass outside the tunnel.
		options["rtsp_transport"], options["http_proxy"], options["headers"] = "tcp", "none", "Host: "+camera.Host+"\r\n"
	}
	d, err := openFFmpeg(ctx, address.String(), true, options)
	switch {
	case err == nil, errors.As(err, new(redirectError)):
		return d, err
	case refusalStatus(err) != 0:
		return nil, s.statusError(refusalStatus(err), camera)
	case len(tunnelErr) > 0:
		return nil, connectionError(<-tunnelErr)
	}
	// FFmpeg reports an unknown host as any other failure of input.
	_, unknownHost := net.DefaultResolver.LookupHost(ctx, camera.Hostname())
	return nil, explainOpening(err, connectionError(cmp.Or(unknownHost, err)))
}

// tunnel listens on loopback, and carries each connection to a camera over TLS, until ctx is done.
// FFmpeg goes through it because it cannot pin a certificate, and before version 9 checks none.
// The first failure to reach the camera goes to failed, which must have room for it.
func (s *stream) tunnel(ctx context.Context, camera url.URL, failed chan<- error) (address string, err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	context.AfterFunc(ctx, func() { listener.Close() })
	var once sync.Once
	carry := func(client net.Conn) {
		defer client.Close()
		server, err := (&tls.Dialer{Config: s.tlsConfig(camera)}).DialContext(ctx, "tcp", hostAndPort(camera))
		if err != nil {
			once.Do(func() { failed <- err })
			return
		}
		// An error on either side ends the connection, which FFmpeg notices.
		go func() {
			defer server.Close()
			_, _ = io.Copy(server, client)
		}()
		_, _ = io.Copy(client, server)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go carry(client)
		}
	}()
	return listener.Addr().String(), nil
}
