package serve

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"syscall"
	"time"
)

const (
	// headerTime is how long a client may take over its headers.
	headerTime = 10 * time.Second
	// uploadTime is how long it may take over a request: a 12 MP photo at 0.5 Mbit/s.
	uploadTime = 60 * time.Second
	// answerTime is how long after that the answer may take, queue included.
	answerTime = 60 * time.Second
	// maxHeaderBytes leaves room for the cookies of other programs on localhost.
	maxHeaderBytes = 64 << 10
)

// Listener is an open port, and what a browser needs to use it.
type Listener struct {
	net.Listener
	URL   string // of the page, with the token
	Token string // empty on loopback
	// TokenFile is where the token is kept between runs.
	TokenFile string
	// Fingerprint is the SHA-256 of the certificate, if there is one.
	Fingerprint string
	// Unkept says why the next run will have another certificate or token, if it will.
	Unkept error
}

// Listen opens a port. Anywhere but on loopback it has a token, and if
// secure is true it speaks TLS.
func Listen(address string, secure bool) (*Listener, error) {
	socket, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is in use by another program: choose another port with --addr", address)
	}
	if err != nil {
		return nil, err
	}
	l, err := describe(socket, socket.Addr().(*net.TCPAddr).AddrPort(), secure)
	if err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	return l, nil
}

func describe(socket net.Listener, bound netip.AddrPort, secure bool) (*Listener, error) {
	l, host := &Listener{Listener: socket}, reachable(bound.Addr().Unmap())
	page := url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, bound.Port()).String(), Path: "/"}
	if secure {
		certificate, err := keptCertificate(host)
		if certificate.Leaf == nil {
			return nil, fmt.Errorf("cannot make a certificate: %w", err)
		}
		l.Unkept = err
		config := &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
		l.Listener, l.Fingerprint, page.Scheme = tls.NewListener(socket, config), fingerprint(certificate), "https"
	}
	if !bound.Addr().IsLoopback() {
		token, file, err := keptToken(host, page.Scheme)
		l.Token, l.TokenFile, l.Unkept, page.RawQuery = token, file, cmp.Or(l.Unkept, err), "token="+token
	}
	l.URL = page.String()
	return l, nil
}

// Serve answers requests until ctx ends, and then lets those that have begun finish.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	server := &http.Server{
		Handler: s, MaxHeaderBytes: maxHeaderBytes,
		ReadHeaderTimeout: min(headerTime, s.patience), ReadTimeout: s.patience, WriteTimeout: s.patience + answerTime,
		// Every phone fails one handshake before its owner accepts the certificate.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(l) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// It needs no deadline of its own, as every request has one.
	return errors.Join(err, server.Shutdown(context.WithoutCancel(ctx)))
}
