#!/bin/bash
# Checks the archives of "make archives" against their sums, and runs those that an amd64 Linux can:
# its own, also on a CPU without AVX2; Arm's under qemu-user; and Windows's under Wine.
set -eu
cd "$(dirname "$0")/../dist"
sha256sum --check --quiet checksums.txt
work=$(mktemp -d)
export WINEPREFIX="$work/wine" WINEDEBUG=-all
trap 'wineserver --kill 2>/dev/null || true; rm -rf "$work"' EXIT
heic=$(cd .. && pwd)/internal/app/doctor/samples/iphone.heic

# try ARCHIVE_SUFFIX KERNEL COMMAND...
try() {
	archive=$(awk '{ print $2 }' checksums.txt | grep -F "$1")
	kernel=$2
	shift 2
	echo "== $archive: $*"
	case $archive in
	*.zip) unzip -oq "$archive" -d "$work" ;;
	*) tar -xzf "$archive" -C "$work" ;;
	esac
	(
		folder=${archive%.zip}
		cd "$work/${folder%.tar.gz}"
		cp "$heic" photo.heic
		"$@" --version | grep "pure Go.*$kernel"
		"$@" solve testdata/table.jpg | grep '^4 sets'
		test -s table.sets.jpg
		rm table.sets.jpg
		"$@" check testdata/table.jpg 4 5 6 | grep '^not a set'
		"$@" solve --json photo.heic | grep -q '"name"'
		"$@" doctor
		grep -q 'The Go fonts' NOTICES.txt
	) </dev/null
}

try linux_amd64 '' ./setcv
try linux_amd64 scalar qemu-x86_64 -cpu Nehalem ./setcv
try linux_arm64 SIMD qemu-aarch64 ./setcv

# Go needs ProcessPrng, which Wine before 8.15 lacks. This library forwards it to the older function that does the same.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/forward.def"
x86_64-w64-mingw32-as -o "$work/empty.o" /dev/null
wineboot --init 2>/dev/null
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$library" ] || x86_64-w64-mingw32-ld --shared --entry 0 -o "$library" "$work/empty.o" "$work/forward.def"
# Wine cannot describe a Unix file that it inherits as its output, and the HEIC decoder's runtime asks it to. A pipe serves.
try windows_amd64 '' wine setcv.exe 2>&1 | cat
exit "${PIPESTATUS[0]}"
