#!/bin/sh
# Installs OpenCV 4 and a C++ compiler if they are missing, on Debian and its
# descendants. Elsewhere it prints the command to type, and fails.
set -eu

ready() {
	pkg-config --exists opencv4 libjpeg libavformat libavcodec libavutil libswscale 2>/dev/null && command -v "$(go env CXX | cut -d ' ' -f 1)" >/dev/null
}
ready && exit 0

if command -v apt-get >/dev/null; then
	apt_install=$(dirname "$0")/apt-install.sh
	"$apt_install" g++ pkg-config libopencv-dev libjpeg-dev libavformat-dev libswscale-dev libheif1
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

# Arch's OpenCV is 5, which GoCV cannot use, and Homebrew's opencv@4 is deprecated. So those get conda-forge's.
if command -v dnf >/dev/null; then
	command='sudo dnf install gcc-c++ pkgconf-pkg-config opencv-devel libjpeg-turbo-devel ffmpeg-free-devel'
elif command -v zypper >/dev/null; then
	command='sudo zypper install gcc-c++ pkgconf-pkg-config opencv-devel "pkgconfig(libjpeg)" "pkgconfig(libavformat)" "pkgconfig(libswscale)"'
elif command -v apk >/dev/null; then
	command='doas apk add g++ pkgconf opencv-dev libjpeg-turbo-dev ffmpeg-dev'
elif [ "$(go env GOOS)" = windows ]; then
	echo "setcv does not build with OpenCV on Windows." >&2
	exit 1
else
	command='micromamba create -n setcv -c conda-forge libopencv=4 libheif cxx-compiler pkg-config && micromamba activate setcv'
fi
printf 'OpenCV 4 (not 5), the headers of FFmpeg or libjpeg-turbo, pkg-config or a C++ compiler is missing. This should install them:\n\n    %s\n\n' "$command" >&2
exit 1
