#!/bin/sh
# Installs OpenCV 4 and a C++ compiler if they are missing, on Debian and its
# descendants. Elsewhere it prints the command to type, and fails.
set -eu

if ! command -v go >/dev/null; then
	echo "setcv needs Go $(sed -n 's/^go //p' "$(dirname "$0")/../go.mod") or later on the PATH." >&2
	exit 1
fi

ready() {
	pkg-config --exists opencv4 2>/dev/null && command -v "$(go env CXX | cut -d ' ' -f 1)" >/dev/null
}
ready && exit 0

if command -v apt-get >/dev/null; then
	apt_install=$(dirname "$0")/apt-install.sh
	"$apt_install" g++ pkg-config libopencv-dev libheif1
	# Newer releases keep the HEIC decoder in a package of its own.
	if apt-cache show libheif-plugin-libde265 >/dev/null 2>&1; then
		"$apt_install" libheif-plugin-libde265
	fi
	if ! ready; then
		echo "libopencv-dev is installed, but \"pkg-config opencv4\" or the compiler $(go env CXX) is not found." >&2
		exit 1
	fi
	echo "OpenCV is installed. The first build compiles its Go bindings, which takes a few minutes."
	exit 0
fi

if [ "$(uname)" = Darwin ]; then
	command='brew install opencv@4 pkgconf libheif && export PKG_CONFIG_PATH="$(brew --prefix opencv@4)/lib/pkgconfig"'
elif command -v dnf >/dev/null; then
	command='sudo dnf install gcc-c++ pkgconf-pkg-config opencv-devel libheif'
elif command -v pacman >/dev/null; then
	command='sudo pacman -S --needed gcc pkgconf opencv hdf5 vtk qt6-base libheif'
elif command -v zypper >/dev/null; then
	command='sudo zypper install gcc-c++ pkgconf-pkg-config opencv-devel libheif1'
elif command -v apk >/dev/null; then
	command='doas apk add g++ pkgconf opencv-dev libheif'
else
	command='micromamba create -n setcv -c conda-forge libopencv=4 libheif cxx-compiler pkg-config && micromamba activate setcv'
fi
printf 'setcv needs OpenCV 4 (not 5), pkg-config and a C++ compiler. Type this, then try again:\n\n    %s\n\n' "$command" >&2
exit 1
