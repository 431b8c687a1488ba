#!/bin/sh
# Installs from conda-forge those of the named programs that are missing, and prints the folder to add to the PATH.
# A name may end in =VERSION. One that begins with + is a library, installed along with the others.
set -eu
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/setcv/tools
PATH=$PATH:$prefix/bin
missing='' libraries=''
for package; do
	case $package in
	+*) libraries="$libraries ${package#+}" ;;
	*) command -v "${package%%=*}" >/dev/null || missing="$missing $package" ;;
	esac
done
if [ -n "$missing" ]; then
	if ! command -v micromamba >/dev/null; then
		echo "Install$missing, or micromamba so that this can." >&2
		exit 1
	fi
	verb=install
	[ -d "$prefix/conda-meta" ] || verb=create
	micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge $missing $libraries >&2
fi
echo "$prefix/bin"
