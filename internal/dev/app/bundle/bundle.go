// Package bundle builds the app: the page's files, and the Go program that answers them as WebAssembly.
package bundle

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/setcv/setcv/internal/app/page"
)

// Release is the environment of a release build, whose SIMD kernel reads twice as fast. Go fetches the toolchain.
var Release = []string{"GOTOOLCHAIN=go1.27.3", "GOEXPERIMENT=simd"}

// Program is the compiled Go side.
type Program struct {
	// Engine is the WebAssembly, gzipped here because a host may not do it.
	Engine []byte
	// Loader is the wasm_exec.js of the toolchain that built it.
	Loader []byte
}

// Compile builds cmd/setcv-wasm. It must be called inside the module.
func Compile(ctx context.Context, environment []string, flags ...string) (Program, error) {
	goTool := func(args ...string) ([]byte, error) {
		var complaint bytes.Buffer
		command := exec.CommandContext(ctx, "go", args...)
		command.Env, command.Stderr = slices.Concat(os.Environ(), []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}, environment), &complaint
		output, err := command.Output()
		if err != nil {
			return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
		}
		return output, nil
	}
	folder, err := os.MkdirTemp("", "setcv-app")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(folder)
	wasm := filepath.Join(folder, "setcv.wasm")
	if _, err := goTool(slices.Concat([]string{"build", "-ldflags=-s -w", "-o", wasm}, flags, []string{"github.com/setcv/setcv/cmd/setcv-wasm"})...); err != nil {
		return Program{}, err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	var p Program
	var errs [2]error
	p.Engine, errs[0] = gzipFile(wasm)
	p.Loader, errs[1] = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return p, errors.Join(errs[:]...)
}

func gzipFile(path string) ([]byte, error) {
	plain, err := os.ReadFile(path)
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a buffer cannot fail
	_, _ = w.Write(plain)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// Files returns the whole app. Any change to a file gives it a new version.
func (p Program) Files() (fs.FS, error) {
	// Not ".gz", which some hosts would declare as an encoding for the browser to undo.
	engine := fmt.Sprintf("engine-%.6x.bin", sha256.Sum256(p.Engine))
	files := map[string][]byte{engine: p.Engine, "wasm_exec.js": p.Loader}
	err := fs.WalkDir(page.Files(), ".", func(name string, _ fs.DirEntry, err error) error {
		if content, _, isFile := page.File("/" + name); isFile && !strings.HasSuffix(name, ".d.ts") {
			files[name] = content
		}
		return err
	})
	fill := func(file, placeholder, text string) {
		if !bytes.Contains(files[file], []byte(placeholder)) {
			err = fmt.Errorf("%s lacks %q", file, placeholder)
		}
		files[file] = bytes.Replace(files[file], []byte(placeholder), []byte(text), 1)
	}
	fill("index.html", "<!-- app -->", `<meta http-equiv="Content-Security-Policy" content="`+page.Policy()+`">`+"\n  "+`<link rel="manifest" href="manifest.json">`)

	hash, cached := sha256.New(), []string{"./"}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write(files[name])
		if name != "index.html" && name != "sw.js" {
			cached = append(cached, name)
		}
	}
	cache := fmt.Sprintf("%.6x", hash.Sum(nil))
	list, _ := json.Marshal(cached) // strings always encode
	fill("build.js", "app = undefined", fmt.Sprintf("app = { cache: %q, engine: %q, bytes: %d }", cache, engine, len(p.Engine)))
	fill("sw.js", `{ cache: "", files: [] }`, fmt.Sprintf("{ cache: %q, files: %s }", cache, list))

	app := fstest.MapFS{}
	for name, content := range files {
		app[name] = &fstest.MapFile{Data: content}
	}
	return app, err
}
