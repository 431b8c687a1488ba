#!/bin/sh
# Prints the licence of everything that is compiled into any build of the program, or with the
# argument "app" into the app. Whoever passes on a binary must pass this on with it.
set -eu
cd "$(dirname "$0")/.."

section() {
	printf '\n==== %s ====\n\n' "$1"
	shift
	cat "$@"
}
folder() { go list -m -f '{{.Dir}}' "$1"; }

section setcv LICENSE
# Debian's own Go keeps its licence elsewhere; that of its x/ modules is the same text.
go_licence=$(go env GOROOT)/LICENSE
[ -f "$go_licence" ] || go_licence=$(folder golang.org/x/image)/LICENSE
section "Go's runtime and standard library" "$go_licence"
section "The page's libraries" internal/app/page/web/lib/LICENSES.txt

# linked PROGRAM SETTING... lists the modules in one build.
linked() {
	program=$1
	shift
	env "$@" go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' "./cmd/$program"
}
if [ "${1:-}" = app ]; then
	modules=$(linked setcv-wasm CGO_ENABLED=0 GOOS=js GOARCH=wasm)
else
	modules=$(linked setcv CGO_ENABLED=1 GOOS=linux && for system in linux darwin windows; do linked setcv CGO_ENABLED=0 GOOS=$system || exit; done)
fi
for module in $(echo "$modules" | sort -u); do
	set --
	top=$(folder "$module")
	for file in "$top"/LICEN[CS]E* "$top"/*/LICEN[CS]E* "$top"/COPYING* "$top"/NOTICE*; do
		[ ! -f "$file" ] || set -- "$@" "$file"
	done
	if [ $# = 0 ]; then
		echo "$module has no licence file." >&2
		exit 1
	fi
	section "$module" "$@"
	case $module in
	golang.org/x/image)
		section "The Go fonts" "$top/font/gofont/ttfs/README"
		;;
	github.com/gen2brain/heic)
		printf '\nThrough this module setcv holds libheif and libde265, under the GNU LGPL 3 above. See docs/licences.md for their source.\n'
		;;
	github.com/golang/freetype)
		printf '\nsetcv takes the FreeType License. It is based in part on the work of the FreeType Team.\n'
		section "The FreeType License" "$top/licenses/ftl.txt"
		;;
	esac
done
