# What --version tells. Go would record the commit itself, but not under -buildvcs=false.
COMMIT := $(shell git describe --always --dirty --abbrev=12 --exclude='*' 2>/dev/null)
RELEASE := $(shell git describe --tags --dirty --match='v[0-9]*' 2>/dev/null)
ABOUT := github.com/setcv/setcv/internal/app/about
STAMP := -X $(ABOUT).commit=$(COMMIT) -X $(ABOUT).release=$(RELEASE)

# Otherwise the HEIC and AVIF modules load system libraries at every start, and no binary is static.
TAGS := -tags nodynamic
# The settings of a portable release build: Go's SIMD is an experiment of Go 1.27.
PORTABLE := CGO_ENABLED=0 GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd
# Go with OpenCV where that is there or can be installed, and without it elsewhere.
GO = cgo=$$(scripts/choose-back-end.sh) && CGO_ENABLED=$$cgo go
PROGRAM = ./setcv$(shell go env GOEXE)
FUZZTIME ?= 30s

.PHONY: demo test build install opencv app try-app dist deb archives test-portable bench train picture fuzz clean

demo: build
	$(PROGRAM) solve testdata/table.jpg

test:
	@scripts/install-test-tools.sh || echo "The tests that need a missing program will be skipped."
	@$(GO) run ./internal/dev/runtests $(TAGS) -timeout 30m ./...

build:
	@$(GO) build $(TAGS) -ldflags '$(STAMP)' -o $(PROGRAM) ./cmd/setcv

install:
	@$(GO) install $(TAGS) -ldflags '$(STAMP)' ./cmd/setcv

opencv:
	@scripts/install-opencv.sh

app:
	CGO_ENABLED=0 go run ./internal/dev/app
	scripts/notices.sh app >dist/app/NOTICES.txt

try-app:
	CGO_ENABLED=0 go run ./internal/dev/app -serve

# The .deb is the OpenCV build, so only Debian and its descendants can make it.
dist: $(if $(shell command -v dpkg-deb),deb) archives

deb: opencv
	CGO_ENABLED=1 go build $(TAGS) -trimpath -ldflags '-s -w $(STAMP)' -o build/setcv ./cmd/setcv
	scripts/make-deb.sh build/setcv '$(RELEASE)' '$(COMMIT)'

archives:
	mkdir -p build dist
	scripts/notices.sh >build/NOTICES.txt
	tools=$$(scripts/conda-install.sh goreleaser) && PATH="$$PATH:$$tools" \
		$(PORTABLE) STAMP='$(STAMP)' VERSION='$(patsubst v%,%,$(or $(RELEASE),0.0.0-$(COMMIT)))' goreleaser release --snapshot --clean
	cp build/release/setcv_*.tar.gz build/release/setcv_*.zip build/release/checksums.txt dist

# The page's tests are left to "make test", since the page is the same in both builds.
# The second line needs Node.js, and an environment small enough for Go's WebAssembly to take.
test-portable:
	$(PORTABLE) go run ./internal/dev/runtests $(TAGS) -timeout 30m $$(CGO_ENABLED=0 go list ./... | grep -v /app/page)
	$(PORTABLE) GOOS=js GOARCH=wasm go test -exec "env -i PATH=$$(dirname "$$(command -v node)") node $$($(PORTABLE) go env GOROOT)/lib/wasm/wasm_exec_node.js" ./internal/cnn

# RELEASED and RELEASED_PORTABLE are the paths of the two builds of the last release.
bench: opencv
	go run ./internal/dev/bench -portable '$(PORTABLE)' -released '$(RELEASED)' -released-portable '$(RELEASED_PORTABLE)'

train: opencv
	internal/dev/train/run.sh

picture: build
	$(PROGRAM) solve testdata/table.jpg -o docs/overlay.jpg
	rm -rf build/clip && mkdir -p build/clip
	go run $(TAGS) ./internal/dev/clip >build/clip/table.mjpeg
	$(PROGRAM) watch --no-window --players Ana,Bo --seats bottom,top --record build/clip/shown.mjpeg build/clip/table.mjpeg
	ffmpeg -v error -y -framerate 30 -i build/clip/shown.mjpeg -vf 'fps=10,scale=720:-1:flags=area' -loop 0 -quality 70 -c:v libwebp_anim docs/game.webp

# Go fuzzes one target at a time.
fuzz: opencv
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z0-9]*' . | while IFS=': ' read -r file _ target; do \
		echo "$$target"; \
		go test "$$(dirname "$$file")" -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) || exit; \
	done

clean:
	rm -rf setcv setcv.exe build dist table.sets.jpg
