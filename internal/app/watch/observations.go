package watch

import (
	"fmt"
	"os"

	"github.com/setcv/setcv/internal/play/observation"
)

// saveObservations returns what saves each frame's observations in a new file. If that fails, the game goes on.
func (s *session) saveObservations(path string) (func(observation.Frame), error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	writer, failure := observation.NewWriter(file)
	s.closers = append(s.closers, file.Close, func() error { return failure })
	return func(f observation.Frame) {
		if failure != nil {
			return
		}
		failure = writer.Write(f)
		if failure != nil {
			s.options.Warn(fmt.Errorf("no more observations are saved: %w", failure))
		}
	}, failure
}
