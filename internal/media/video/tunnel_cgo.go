//go:build cgo

package video

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/url"
	"sync"
)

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
