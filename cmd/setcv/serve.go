package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/vision"
)

func init() { register(newServeCommand) }

type serveFlags struct {
	addr     string
	lan, tls bool
}

func newServeCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve a page that turns any phone into the camera",
		Long: `Serve runs a web page that keeps the score of a game through the browser's
camera. It also reads a photo, gives hints a tap at a time, and settles calls.
On loopback it is for this machine alone. With --lan it shows a QR code, which
carries the token that every request then needs.`,
		Example: `  setcv serve --lan         # everyone on this Wi-Fi scans the QR code
  setcv serve --lan --tls   # the same, with games and the live view
  setcv serve               # this machine only
  curl --data-binary @photo.jpg http://127.0.0.1:` + serve.DefaultPort + `/api/solve`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.serve(cmd.Context(), cmd.OutOrStdout()) },
	}
	cmd.Flags().StringVar(&f.addr, "addr", "", "listen on this `host:port`; either may be left out (default 127.0.0.1:"+serve.DefaultPort+")")
	cmd.Flags().BoolVar(&f.lan, "lan", false, "listen on this machine's address in the local network instead")
	cmd.Flags().BoolVar(&f.tls, "tls", false, "serve HTTPS with a certificate of its own, which a phone needs for its camera")
	return cmd
}

func (f serveFlags) serve(ctx context.Context, out io.Writer) error {
	address, err := serve.Address(f.addr, f.lan)
	if err != nil {
		return err
	}
	reader, err := vision.NewReader()
	if err != nil {
		return err
	}
	defer reader.Close()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	listener, err := serve.Listen(address, f.tls)
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := invite(out, listener); err != nil {
		return err
	}
	return serve.New(reader, listener.Token).Serve(ctx, listener)
}

// invite tells how to reach the page.
func invite(out io.Writer, l *serve.Listener) error {
	text := console.NewText(out)
	if l.Token == "" {
		text.Linef("Open %s on this machine. For phones, add --lan.", l.URL)
	} else {
		if err := text.QR(l.URL); err != nil {
			return err
		}
		text.Linef("Scan the code, or open %s", l.URL)
	}
	if l.Fingerprint != "" {
		text.Linef("Each browser warns once that it does not know the certificate, whose SHA-256 is\n%s", l.Fingerprint)
	} else if l.Token != "" {
		text.Linef("Photos work as it is. For a game or the live view on a phone, add --tls.")
	}
	if l.Unkept != nil {
		text.Linef("After a restart, browsers will have to connect anew, since the settings cannot be stored: %v", l.Unkept)
	} else if l.Token != "" {
		text.Linef("The code still works after a restart, for up to %d days. For a new one, delete %s and restart.", serve.TokenDays, l.TokenFile)
	}
	text.Linef("Ctrl-C stops the server.")
	return text.Flush()
}
