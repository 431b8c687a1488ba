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

	"github.com/skip2/go-qrcode"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/present/console"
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
	Page  url.URL // without a token
	Local bool    // only this machine can reach it
	Token string  // the host's, if it needs one
	// TokenFile is where the token is kept between runs.
	TokenFile string
	// Fingerprint is the SHA-256 of the certificate, if there is one.
	Fingerprint string
	// Unkept says why the next run will have another certificate or token, if it will.
	Unkept error
}

// ErrInUse is the error for a port that another program has.
var ErrInUse = errors.New("is in use by another program")

// Listen opens a port. Anywhere but on loopback it needs a token, and speaks TLS unless told otherwise.
func (n Network) Listen() (*Listener, error) {
	address, err := n.address()
	if err != nil {
		return nil, err
	}
	socket, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s %w: choose another port with --addr", address, ErrInUse)
	}
	if err != nil {
		return nil, err
	}
	l, err := describe(socket, socket.Addr().(*net.TCPAddr).AddrPort(), n.TLS)
	if err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	return l, nil
}

func describe(socket net.Listener, bound netip.AddrPort, secure *bool) (*Listener, error) {
	host := reachable(bound.Addr().Unmap())
	l := &Listener{Listener: socket, Local: bound.Addr().IsLoopback()}
	l.Page = url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, bound.Port()).String(), Path: "/"}
	if *cmp.Or(secure, new(!l.Local)) {
		certificate, err := keptCertificate(host)
		if certificate.Leaf == nil {
			return nil, fmt.Errorf("cannot make a certificate: %w", err)
		}
		// Over HTTP/1.1 a browser has six connections to a server, and each of its screens holds one.
		config := &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12, NextProtos: []string{"h2", "http/1.1"}}
		l.Listener, l.Fingerprint, l.Page.Scheme, l.Unkept = tls.NewListener(socket, config), fingerprint(certificate), "https", err
	}
	if !l.Local {
		l.RequireToken()
	}
	return l, nil
}

// URL returns the host's address of one of the page's screens, or with "" of the first.
func (l *Listener) URL(screen string) string { return l.urlWith(l.Token, screen) }

func (l *Listener) urlWith(token, screen string) string {
	address := l.Page
	address.Fragment = screen
	if l.Token != "" {
		address.RawQuery = "token=" + token
	}
	return address.String()
}

// Invite returns how guests join the games of a room.
func (l *Listener) Invite(room string) api.Invitation {
	const pixelsPerModule = 8
	invitation := api.Invitation{URL: l.urlWith(guestToken(l.Token, room), "guest/"+room)}
	if !l.Local {
		invitation.Code, _ = qrcode.Encode(invitation.URL, qrcode.Low, -pixelsPerModule) // it fails only for a far longer text
	}
	return invitation
}

// Tell shows phones the way to an address of the listener.
func (l *Listener) Tell(text *console.Text, address string) error {
	if err := text.QR(address); err != nil {
		return err
	}
	text.Linef("Scan the code, or open %s", address)
	if l.Fingerprint != "" {
		text.Linef("Each browser warns once that it does not know the certificate, whose SHA-256 is\n%s", l.Fingerprint)
	} else {
		text.Linef("With --tls=false, others on the network can read all that is sent, and phones cannot use their cameras.")
	}
	if l.Unkept != nil {
		text.Linef("After a restart, browsers will have to connect anew, since the settings cannot be stored: %v", l.Unkept)
	} else {
		text.Linef("The code still works after a restart, for up to %d days. For a new one, delete %s and restart.", tokenDays, l.TokenFile)
	}
	return nil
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
