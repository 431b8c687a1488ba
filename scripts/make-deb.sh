#!/bin/sh
# Packs a built program as dist/setcv_VERSION_ARCH.deb. "make deb" runs it.
# Arguments: the program, the release tag (may be empty) and the commit.
set -eu
cd "$(dirname "$0")/.."
program=$1 release=$2 commit=$3
if ! command -v dpkg-deb >/dev/null; then
	echo 'A .deb can be built only on Debian or a descendant. Elsewhere, use "make install".' >&2
	exit 1
fi
scripts/apt-install.sh dpkg-dev

# The commit's time dates the pages and the files, so that one commit gives one package.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
version=${release#v}
[ -n "$version" ] || version=0~git$(date -u -d "@$SOURCE_DATE_EPOCH" +%Y%m%d%H%M%S).${commit:-unknown}
version=$(echo "$version" | tr - +)
architecture=$(dpkg --print-architecture)

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/setcv
share=$root/usr/share
mkdir -p dist "$root/DEBIAN" "$share/man/man1" "$share/doc/setcv" \
	"$share/bash-completion/completions" "$share/zsh/vendor-completions" "$share/fish/vendor_completions.d"

install -D -m 755 "$program" "$root/usr/bin/setcv"
"$program" completion bash >"$share/bash-completion/completions/setcv"
"$program" completion zsh >"$share/zsh/vendor-completions/_setcv"
"$program" completion fish >"$share/fish/vendor_completions.d/setcv.fish"
go run -tags manpages ./cmd/setcv manpages "$share/man/man1"
gzip -9n "$share"/man/man1/*.1
cp -R README.md CHANGELOG.md LICENSE docs "$share/doc/setcv"
scripts/notices.sh >"$share/doc/setcv/copyright"

# dpkg-shlibdeps works only beside a debian/control.
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O debian/setcv/usr/bin/setcv)
# libheif is loaded at run time if it is there, being faster than the built-in decoder. Since 1.16 its decoder is a plugin.
heif='libheif1, libheif-plugin-libde265 | libheif1 (<< 1.16)'

cat >"$root/DEBIAN/control" <<END
Package: setcv
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The setcv authors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}
Recommends: $heif
Section: games
Priority: optional
Homepage: https://github.com/setcv/setcv
Description: finds every set on a table of SET cards
 setcv looks at a table of SET cards, in a photo or through a webcam, and shows
 every set. It settles disputed calls and keeps score, and says so when it
 cannot read the whole table.
END
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "dist/setcv_${version}_$architecture.deb"
