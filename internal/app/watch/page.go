package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/vision"
)

// controlKeys holds the window's key for each control of the page. These keys may be pressed from any goroutine.
var controlKeys = map[string]window.Key{"pause": ' ', "snapshot": 's', "next": 'n', "quit": 'q'}

// listen opens the page's ports. The host comes through loopback, and so do guests unless they may come from
// the network. The host needs a token even there, since other users of the machine must not see the camera.
func (s *session) listen() (host, guests *serve.Listener, err error) {
	open := func(n serve.Network, anyPort bool) (*serve.Listener, error) {
		l, err := n.Listen()
		if errors.Is(err, serve.ErrInUse) && anyPort {
			n.Addr = ":0"
			l, err = n.Listen()
		}
		if err == nil {
			l.RequireToken()
			s.closers = append(s.closers, func() error { l.Close(); return nil }) // serving has closed it, if that began
		}
		return l, err
	}
	guests, err = open(s.options.Network, s.options.Network.Addr == "")
	if err != nil || guests.Local {
		return guests, guests, err
	}
	host, err = open(serve.Network{Addr: ":" + guests.Page.Port()}, true)
	return host, guests, err
}

// serve serves the game until the session closes, tells where, and opens the browser. The session is that game's api.Camera.
func (s *session) serve(reader *vision.Reader, past []game.Event, host, guests *serve.Listener) error {
	o, began := s.options, s.game.Status().Date
	if len(past) > 0 {
		began = cmp.Or(past[0].Date, began)
	}
	// The games of one log have one id, so that their screens find them again after a restart.
	id := fmt.Sprint("watch-", began.Unix())
	service := api.New(reader, api.Options{Invite: guests.Invite, Archive: &serve.DataFolder{Warn: o.Warn}})
	if err := service.Host(id, s.game, s); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background()) // screens must still hear how the game ended
	var servers errgroup.Group
	for _, l := range slices.Compact([]*serve.Listener{host, guests}) {
		servers.Go(func() error { return serve.New(service, l.Token).Serve(ctx, l) })
	}
	s.closers = append(s.closers, func() error { stop(); return servers.Wait() })

	address, text := host.URL("game/"+id), console.NewText(o.Notes)
	if !guests.Local {
		if err := guests.Tell(text, guests.Invite(id).URL); err != nil {
			return err
		}
	}
	text.Linef("The game is at %s\nCtrl-C stops it.", address)
	if o.Window {
		go func() { _ = o.Browse(address) }() // it may last as long as the browser, and the address is there to be opened by hand
	}
	return text.Flush()
}

// State is part of api.Camera.
func (s *session) State() api.CameraState {
	state := api.CameraState{Controls: []string{"pause", "snapshot", "next", "quit"}, Mirror: s.options.Mirror, Notice: s.currentNotice().say}
	if s.file != nil {
		state.Controls, state.Still = []string{"pause", "snapshot", "quit"}, s.paused.Load() || s.ended.Load()
	}
	if state.Notice.Key == "" {
		state.Notice = s.interruption().say
	}
	return state
}

// Picture is part of api.Camera.
func (s *session) Picture() ([]byte, error) {
	s.display.Lock()
	if s.frame == nil {
		s.display.Unlock()
		return nil, api.Invalid(errors.New("there is no picture"))
	}
	frame := s.frame.Clone() // so that the display need not wait for the encoder
	s.display.Unlock()
	defer frame.Release()
	return photo.Encode(frame.Image, ".jpg")
}

// Control is part of api.Camera.
func (s *session) Control(control string) error {
	key, ok := controlKeys[control]
	if !ok {
		return fmt.Errorf("there is no control %.20q", control)
	}
	s.press(key)
	return nil
}
