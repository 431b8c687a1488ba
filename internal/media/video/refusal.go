package video

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"syscall"
)

// The ways in which a stream fails. Each says what to do, and none repeats the address, which may hold a password.
var (
	errNoStream = errors.New("no video comes from this address: check it in a browser or player, " +
		"and that the camera's app is running on the same network")
	errPassword = errors.New("the camera refuses the user name or the password (401)")
	errRefused  = errors.New("the connection was refused: start the camera's app, and check the port")
	errNoHost   = errors.New("no host has this name: check it, or give the camera's IP address")
	errNoRoute  = errors.New("the host cannot be reached: check the address, and that both are on the same network")
)

// wsaConnectionRefused is Windows' own ECONNREFUSED.
const wsaConnectionRefused = syscall.Errno(10061)

// connectionError explains why no answer came.
func connectionError(err error) error {
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	_, unknown := errors.AsType[*net.DNSError](err)
	switch {
	case errors.Is(err, errUntrusted):
		return err
	case unknown:
		return errNoHost
	case errors.Is(err, syscall.ECONNREFUSED), errors.Is(err, wsaConnectionRefused):
		return errRefused
	case errors.Is(err, syscall.EHOSTUNREACH), errors.Is(err, syscall.ENETUNREACH):
		return errNoRoute
	case errors.Is(err, http.ErrSchemeMismatch):
		return errors.New("the camera does not speak HTTPS: start the address with http://")
	}
	return errNoStream
}

// statusError explains the status code with which an HTTP or RTSP server refused an address.
func (s *stream) statusError(code int, address url.URL) error {
	switch {
	case code == http.StatusUnauthorized && origin(address) != origin(s.typed):
		return fmt.Errorf("it leads to %s, which asks for a password (401): one is sent only to the address that you type, so type that one", origin(address))
	case code == http.StatusUnauthorized && s.typed.User == nil:
		return fmt.Errorf("the camera asks for a password (401): write it as in %s://USER:PASSWORD@HOST/PATH", address.Scheme)
	case code == http.StatusUnauthorized:
		return errPassword
	case code == http.StatusForbidden:
		return errors.New("the camera forbids this (403): check the password, and which viewers its app allows")
	case code == http.StatusNotFound:
		return errors.New("the camera has nothing at this path (404): its app shows the right address")
	case code >= http.StatusInternalServerError:
		return fmt.Errorf("the camera is busy or has failed (%d): close any other viewer, or restart its app", code)
	}
	return fmt.Errorf("the camera answers %d %s: check the address in a browser or player", code, http.StatusText(code))
}
