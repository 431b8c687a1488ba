#!/bin/sh
# Fails if a program written against the exported Go names of a commit would no longer build.
set -eu
cd "$(dirname "$0")/.."
released=$1 module=$(go list -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CGO_ENABLED=1 # the names that take a gocv.Mat exist only so

GOBIN=$work go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261009195045-ca0d7ba23607
mkdir "$work/released"
git archive "$released" | tar -x -C "$work/released"
(cd "$work/released" && "$work/apidiff" -m -w "$work/released.api" "$module")
changes=$("$work/apidiff" -m -incompatible "$work/released.api" "$module" 2>"$work/log") || { cat "$work/log" >&2 && exit 1; }
if [ -n "$changes" ]; then
	printf 'These changes break programs written against %s:\n%s\n' "$released" "$changes" >&2
	exit 1
fi
echo "No incompatible change since $released."
