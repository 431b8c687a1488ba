#!/bin/sh
# Installs the outside programs that the tests run, on Debian and its descendants. Elsewhere it names them, and fails.
set -eu
tools='ffmpeg imagemagick libheif-examples libjpeg-turbo-progs fonts-dejavu-core xvfb xdotool x11-xkb-utils openbox wmctrl'
browsers='chromium chromium-sandbox firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good'
if ! command -v apt-get >/dev/null; then
	echo "Some tests use these programs, as Debian names them: $tools $browsers" >&2
	exit 1
fi
apt_install=$(dirname "$0")/apt-install.sh
"$apt_install" $tools
# Newer releases keep the encoders of HEIC and AVIF in packages of their own.
if apt-cache show libheif-plugin-x265 >/dev/null 2>&1; then
	"$apt_install" libheif-plugin-x265 libheif-plugin-aomenc
fi
# These come last, since Ubuntu has none of these packages.
"$apt_install" $browsers
