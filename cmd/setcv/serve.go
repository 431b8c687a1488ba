package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/saved"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/vision"
)

// networkFlags say where serve and watch offer the page.
type networkFlags struct {
	addr     string
	lan, tls bool
}

func (f *networkFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.addr, "addr", "", "offer the page on this `host:port`; either may be left out (default 127.0.0.1:"+serve.DefaultPort+")")
	cmd.Flags().BoolVar(&f.lan, "lan", false, "offer it to phones, on this machine's address in the local network")
	cmd.Flags().BoolVar(&f.tls, "tls", false, "serve HTTPS with a certificate of its own (default true, but false on loopback)")
}

func (f *networkFlags) of(cmd *cobra.Command) serve.Network {
	network := serve.Network{Addr: f.addr, LAN: f.lan}
	if cmd.Flags().Changed("tls") {
		network.TLS = &f.tls
	}
	return network
}

func newServeCommand() *cobra.Command {
	var f networkFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve a page that turns any phone into the camera",
		Long: `Serve runs a web page that keeps the score of a game through the browser's
camera, and saves it. It also reads a photo, gives hints, and settles calls.
On loopback it is for this machine alone. With --lan it shows a QR code for the
phones that film. Each game then has a code of its own, for guests.`,
		Example: `  setcv serve --lan   # for everyone on this Wi-Fi
  setcv serve         # this machine only
  curl --data-binary @photo.jpg http://127.0.0.1:` + serve.DefaultPort + `/api/solve`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return runServe(cmd, f.of(cmd)) },
	}
	f.addTo(cmd)
	return cmd
}

func runServe(cmd *cobra.Command, network serve.Network) error {
	reader, err := vision.NewReader()
	if err != nil {
		return err
	}
	defer reader.Close()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	listener, err := network.Listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := invite(cmd.OutOrStdout(), listener); err != nil {
		return err
	}
	archive := &serve.DataFolder{Warn: func(err error) { complain(cmd.ErrOrStderr(), err) }}
	return serve.New(api.New(reader, api.Options{Invite: listener.Invite, Archive: archive}), listener.Token).Serve(ctx, listener)
}

// invite tells how to reach the page.
func invite(out io.Writer, l *serve.Listener) error {
	text := console.NewText(out)
	if l.Local {
		text.Linef("Open %s on this machine. For phones, add --lan.", l.URL(""))
		if l.Fingerprint != "" {
			text.Linef("The browser warns once that it does not know the certificate, whose SHA-256 is\n%s", l.Fingerprint)
		}
	} else if err := l.Tell(text, l.URL("")); err != nil {
		return err
	}
	text.Linef("All running games are at %s\nThey are saved in %s", l.URL("tables"), files.Printable(saved.Folder()))
	text.Linef("Ctrl-C stops the server.")
	return text.Flush()
}
