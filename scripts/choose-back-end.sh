#!/bin/sh
# Prints the CGO_ENABLED to build with: 1 if OpenCV 4 is there or could be installed, and otherwise 0, saying so.
set -eu
here=$(dirname "$0")
if ! command -v go >/dev/null; then
	echo "setcv needs Go $(sed -n 's/^go //p' "$here/../go.mod") or later on the PATH." >&2
	exit 1
fi
if [ "${CGO_ENABLED:-}" = 0 ]; then
	echo 0
elif "$here/install-opencv.sh" >&2; then
	echo 1
else
	echo "Using the portable build. It needs no OpenCV, and plays through \"setcv serve\" rather than in a window." >&2
	echo "To choose it without this attempt, add CGO_ENABLED=0 to the command." >&2
	echo 0
fi
