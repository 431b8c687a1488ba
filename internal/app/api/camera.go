package api

import (
	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/present/message"
)

var (
	errOwnCamera = Refuse(statusConflict, "this game is filmed by setcv watch")
	errNoCamera  = Refuse(statusConflict, "this table gets its pictures from a browser")
)

// Camera is a source of frames that the program itself reads, as "setcv watch" does.
type Camera interface {
	State() CameraState
	// Picture returns the newest frame as a JPEG.
	Picture() ([]byte, error)
	// Control does one of the State's Controls.
	Control(control string) error
}

// CameraState is what the host's screens show of a Camera.
type CameraState struct {
	Controls []string `json:"controls"`
	Mirror   bool     `json:"mirror"`
	// Still is true while a file is paused or has ended, so that the last frame stays true.
	Still  bool            `json:"still"`
	Notice message.Message `json:"notice,omitzero"`
}

// Host lets screens attach to a game that gets its frames from camera. It is kept for as long as the service.
func (s *Service) Host(id string, g *running.Game, camera Camera) error {
	t := &table{id: id, room: id, game: g, camera: camera}
	s.open(t)
	return s.tables.add(t)
}

func cameraPicture(r Request) (any, error) {
	if r.table.camera == nil {
		return nil, errNoCamera
	}
	picture, err := r.table.camera.Picture()
	return asJPEG(picture), err
}

func controlCamera(r Request, body struct{ Do string }) error {
	if r.table.camera == nil {
		return errNoCamera
	}
	return Invalid(r.table.camera.Control(body.Do))
}
