// Command app builds the app into dist/app, and with -serve also serves it on this machine.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"

	"github.com/setcv/setcv/internal/dev/app/bundle"
)

const folder = "dist/app"

func main() {
	serve := flag.Bool("serve", false, "serve the app on localhost once it is built")
	port := flag.String("port", "8182", "the port of -serve")
	flag.Parse()
	log.SetFlags(0)
	if err := build(); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The app is in %s. Any HTTPS host can serve it, under any path.\n", folder)
	if *serve {
		listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", *port))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("Open http://%s/ to try it. Ctrl-C stops the server.\n", listener.Addr())
		log.Fatal(http.Serve(listener, http.FileServer(http.Dir(folder))))
	}
}

func build() error {
	program, err := bundle.Compile(context.Background(), bundle.Release, "-trimpath")
	if err != nil {
		return err
	}
	files, err := program.Files()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}
