//go:build js

// Command setcv-wasm is package api inside the app's Web Worker. The other half is the page's worker.js.
package main

import (
	"context"
	"log"
	"net/url"
	"syscall/js"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/vision"
)

func main() {
	reader, err := vision.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	service := api.New(reader, api.Options{})
	js.Global().Call("setcvReady", js.FuncOf(func(_ js.Value, args []js.Value) any {
		method, path, content, done := args[0].String(), args[1].String(), args[2], args[3]
		go func() { // a callback may not wait for the browser, and a request may have to
			answer := handle(service, method, path, content)
			out := js.Global().Get("Uint8Array").New(len(answer.Body))
			js.CopyBytesToJS(out, answer.Body)
			done.Invoke(answer.Status, out)
		}()
		return nil
	}))
	select {}
}

func handle(service *api.Service, method, path string, content js.Value) api.Response {
	address, err := url.Parse(path)
	if err != nil {
		return api.Failure(err)
	}
	return service.Handle(api.Request{Context: context.Background(), Method: method, Path: address.Path, Query: address.Query(), Body: newBody(content)})
}
