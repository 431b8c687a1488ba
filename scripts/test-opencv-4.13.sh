#!/bin/sh
# Runs the tests against conda-forge's OpenCV 4.13: with the GoCV in go.mod, and
# with the newer one that a program which imports setcv may select.
# Needs Linux and micromamba. Arguments go to "go test", in place of ./...
set -eu
cd "$(dirname "$0")/.."
newer_gocv=v0.43.0
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/setcv/opencv-4.13
[ $# -gt 0 ] || set -- ./...

if [ ! -f "$prefix/lib/pkgconfig/opencv4.pc" ]; then
	if ! command -v micromamba >/dev/null; then
		echo "This needs micromamba, to install OpenCV 4.13 in $prefix." >&2
		exit 1
	fi
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
		'libopencv=4.13' libheif
fi

# Go's build cache does not notice another opencv4.pc, but it does notice these flags.
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
export CGO_CXXFLAGS="-O0 -I$prefix/include/opencv4"
export CGO_LDFLAGS="-Wl,-rpath,$prefix/lib -L$prefix/lib"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp go.mod go.sum "$work"
# In GOFLAGS, so that it also holds where a test runs the go command.
GOFLAGS="$(go env GOFLAGS) -modfile=$work/go.mod"
export GOFLAGS

run_tests() {
	version=$(go run ./cmd/setcv --version)
	echo "== $version"
	case $version in
	*"OpenCV 4.13."*) go test "$@" ;;
	*) echo "That build did not use OpenCV 4.13." >&2 && return 1 ;;
	esac
}

status=0
run_tests "$@" || status=1
go get "gocv.io/x/gocv@$newer_gocv"
run_tests "$@" || status=1
exit $status
