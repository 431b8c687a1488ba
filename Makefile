# What --version tells. Go would record the commit itself, but not under -buildvcs=false.
COMMIT := $(shell git describe --always --dirty --abbrev=12 --exclude='*' 2>/dev/null)
RELEASE := $(shell git describe --tags --dirty --match='v[0-9]*' 2>/dev/null)
ABOUT := github.com/setcv/setcv/internal/app/about
STAMP := -X $(ABOUT).commit=$(COMMIT) -X $(ABOUT).release=$(RELEASE)
FUZZTIME ?= 30s

.PHONY: demo test build install opencv dist bench train picture fuzz clean

demo: build
	./setcv solve testdata/table.jpg

test: opencv
	go test ./...

build: opencv
	go build -ldflags '$(STAMP)' -o setcv ./cmd/setcv

install: opencv
	go install -ldflags '$(STAMP)' ./cmd/setcv

opencv:
	@scripts/install-opencv.sh

dist: opencv
	go build -trimpath -ldflags '-s -w $(STAMP)' -o build/setcv ./cmd/setcv
	scripts/make-deb.sh build/setcv '$(RELEASE)' '$(COMMIT)'

bench: opencv
	go run ./internal/dev/bench

train: opencv
	internal/dev/train/run.sh

picture: build
	./setcv solve testdata/table.jpg -o docs/overlay.jpg

# Go fuzzes one target at a time.
fuzz: opencv
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z0-9]*' . | while IFS=': ' read -r file _ target; do \
		echo "$$target"; \
		go test "$$(dirname "$$file")" -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) || exit; \
	done

clean:
	rm -rf setcv build dist table.sets.jpg
