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
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/vision"
)

// controlKeys holds the window's key for each control of the page.
var controlKeys = map[string]window.Key{"pause": ' ', "snapshot": 's', "next": 'n', "quit": 'q'}

var errNoPicture = errors.New("there is no picture")

// page shows a session's game in browsers, and is the api.Camera of that game.
type page struct {
	session *session
	// host is on loopback. Guests come to the same one, unless they may come from the network.
	host, guests *serve.Listener
}

// listen opens the ports. The host needs a token even on loopback, since other users of the machine must not see the camera.
func (s *session) listen() (p *page, err error) {
	p = &page{session: s}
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
	if p.guests, err = open(s.options.Network, s.options.Network.Addr == ""); err != nil {
		return nil, err
	}
	p.host = p.guests
	if !p.guests.Local {
		p.host, err = open(serve.Network{Addr: ":" + p.guests.Page.Port()}, true)
	}
	return p, err
}

// serve serves the game until the session closes, tells where, and opens the browser.
func (p *page) serve(reader *vision.Reader) error {
	s, o := p.session, p.session.options
	if live, isLive := s.feed.(*liveFeed); isLive && s.recorder == nil {
		live.OnlyLooks()
	}
	// The games of one log have one id, so that their screens find them again after a restart.
	id := fmt.Sprint("watch-", cmp.Or(s.logBegan, s.game.Status().Date).Unix())
	service := api.New(reader, api.Options{Invite: p.guests.Invite, Archive: &serve.DataFolder{Warn: o.Warn}})
	if err := service.Host(id, s.game, p); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	var servers errgroup.Group
	for _, l := range slices.Compact([]*serve.Listener{p.host, p.guests}) {
		servers.Go(func() error { return serve.New(service, l.Token).Serve(ctx, l) })
	}
	s.closers = append(s.closers, func() error { stop(); return servers.Wait() })

	address, text := p.host.URL("game/"+id), console.NewText(o.Notes)
	if !p.guests.Local {
		if err := p.guests.Tell(text, p.guests.Invite(id).URL); err != nil {
			return err
		}
	}
	text.Linef("The game is at %s\nCtrl-C stops it.", address)
	if o.Window {
		go func() { _ = o.Browse(address) }() // it may last as long as the browser, and the address is there to be opened by hand
	}
	return text.Flush()
}

// inSession has the session's goroutine call work, and waits for that.
func (p *page) inSession(ctx context.Context, work func(context.Context)) error {
	done := make(chan struct{})
	select {
	case p.session.requests <- func(ctx context.Context) { work(ctx); close(done) }:
		<-done
		return nil
	case <-p.session.stopped:
		return errors.New("setcv watch is ending")
	case <-ctx.Done():
		return ctx.Err()
	}
}

// State is part of api.Camera.
func (p *page) State() api.CameraState {
	s := p.session
	_, isLive := s.feed.(*liveFeed)
	state := api.CameraState{
		Controls: []string{"pause", "snapshot", "quit"}, Mirror: s.options.Mirror,
		Still: !isLive && (s.paused.Load() || s.ended.Load()), Notice: s.currentNotice().say,
	}
	if isLive {
		state.Controls = slices.Insert(state.Controls, 2, "next")
	}
	if key, _ := s.interruption(); state.Notice.Key == "" && key != "" {
		state.Notice = message.New(key)
	}
	return state
}

// Picture is part of api.Camera.
func (p *page) Picture(ctx context.Context) ([]byte, error) {
	var frame *video.Frame
	err := p.inSession(ctx, func(context.Context) {
		if shown := p.session.frame; shown != nil {
			frame = new(shown.Clone())
		}
	})
	if err != nil || frame == nil {
		return nil, api.Invalid(errors.Join(errNoPicture, err))
	}
	defer frame.Release()
	return photo.Encode(frame.Image, ".jpg")
}

// Control is part of api.Camera.
func (p *page) Control(ctx context.Context, control string) error {
	key, ok := controlKeys[control]
	if !ok {
		return fmt.Errorf("there is no control %.20q", control)
	}
	return p.inSession(ctx, func(ctx context.Context) { p.session.press(ctx, key) })
}
