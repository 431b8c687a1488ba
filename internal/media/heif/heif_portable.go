//go:build !cgo

package heif

import "image"

// Version returns ErrUnavailable.
func Version() (string, error) { return "", ErrUnavailable }

// ReadHeader returns ErrUnavailable.
func ReadHeader([]byte) (Header, error) { return Header{}, ErrUnavailable }

// Decode returns ErrUnavailable.
func Decode([]byte, func(image.Image)) error { return ErrUnavailable }
