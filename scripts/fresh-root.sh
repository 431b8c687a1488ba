#!/bin/sh
# Tries the last commit as a new user would, in two new Debian roots:
#   - one with only Go, git and make: the README's two commands, "make deb",
#     and "go install" from a git URL;
#   - one with nothing: the .deb that the first one built.
# Usage, as root, on Linux with Go and debootstrap: scripts/fresh-root.sh [SUITE [MIRROR]]
set -eu
cd "$(dirname "$0")/.."
suite=${1:-bookworm} mirror=${2:-}
if [ "$(id -u)" != 0 ] || ! command -v go >/dev/null || ! command -v debootstrap >/dev/null; then
	echo "Run this as root, with go and debootstrap on the PATH." >&2
	exit 1
fi

packages=${XDG_CACHE_HOME:-$HOME/.cache}/setcv/debs
work=$(mktemp -d /var/tmp/setcv-fresh-root.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT
trap 'exit 130' INT TERM
mkdir -p "$packages/partial"
step() { printf '\n== %s\n' "$*"; }

# inside ROOT COMMAND... runs a command in a root, with none of this shell's
# environment. Its mounts and processes end with it.
inside() {
	unshare --mount --pid --fork --kill-child sh -euc '
		packages=$1 root=$2
		shift 2
		mount -t proc proc "$root/proc"
		mkdir -p "$root/dev/shm" "$root/dev/pts"
		mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts" # for sudo, and the tests at a terminal
		mount -t tmpfs shm "$root/dev/shm" # for the browsers that make test installs and runs
		mount --bind "$packages" "$root/var/cache/apt/archives"
		exec chroot "$root" "$@"' - "$packages" "$@"
}
as_root() {
	root=$1
	shift
	inside "$root" env -i HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive PATH=/usr/sbin:/usr/bin:/sbin:/bin sh -euxc "$*"
}
as_user() {
	root=$1
	shift
	inside "$root" setpriv --reuid player --regid player --init-groups \
		env -i HOME=/home/player LANG=C.UTF-8 PATH=/usr/local/go/bin:/usr/bin:/bin GOPROXY="$(go env GOPROXY)" sh -euxc "cd; $*"
}

step "A new $suite root"
source=$work/source binary=$work/binary
debootstrap --variant=minbase --cache-dir="$packages" "$suite" "$source" ${mirror:+"$mirror"} >"$work/log" 2>&1 ||
	{ cat "$work/log" && exit 1; }
echo force-unsafe-io >"$source/etc/dpkg/dpkg.cfg.d/unsafe-io" # quicker, and this root is thrown away
printf '#!/bin/sh\nexit 101\n' >"$source/usr/sbin/policy-rc.d"  # start no services
chmod +x "$source/usr/sbin/policy-rc.d"
printf '127.0.0.1 localhost %s\n' "$(uname -n)" >"$source/etc/hosts"
as_root "$source" 'useradd --create-home player'
cp -a "$source" "$binary"

step "Go, git, make and sudo"
cp -RL "$(go env GOROOT)" "$source/usr/local/go"
# A network that inspects TLS needs the certificates that this machine was given.
[ ! -d /usr/local/share/ca-certificates ] || cp -RL /usr/local/share/ca-certificates "$source/usr/local/share"
git init --quiet --bare --initial-branch=main "$source/srv/setcv.git"
git push --quiet "$source/srv/setcv.git" HEAD:refs/heads/main
commit=$(git rev-parse --short=12 HEAD)
as_root "$source" '
	apt-get update -qq
	apt-get install -qq -y --no-install-recommends git make sudo ca-certificates >/dev/null
	echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player
	chown -R player /srv/setcv.git
	git config --system url.file:///srv/setcv.git.insteadOf https://github.com/setcv/setcv
	test -z "$(command -v pkg-config g++ python3)"'

step "The README's two commands"
as_user "$source" '
	git clone --quiet https://github.com/setcv/setcv
	cd setcv
	make demo >../demo.log 2>&1 || { cat ../demo.log; exit 1; }
	tail -n 25 ../demo.log
	grep -q table.sets.jpg ../demo.log
	test -s table.sets.jpg'
tests=passed
as_user "$source" 'SETCV_TEST_ALL=1 make -C setcv test' || tests=failed # the steps below are still worth knowing

step "go install from a git URL"
as_user "$source" "
	GOPRIVATE=github.com/setcv go install github.com/setcv/setcv/cmd/setcv@main
	go/bin/setcv --version | grep 'commit $commit.*OpenCV 4'
	go/bin/setcv doctor"

step "make deb"
as_user "$source" 'make -C setcv deb'

step "The .deb, in a root with nothing else"
cp "$source"/home/player/setcv/dist/setcv_*.deb "$binary/srv/setcv.deb"
cp testdata/table.jpg internal/app/doctor/samples/iphone.heic "$binary/srv"
as_root "$binary" '
	apt-get update -qq
	apt-get install -qq -y --no-install-recommends /srv/setcv.deb >/dev/null
	dpkg-query -W -f "\${Depends}\n" setcv
	test -z "$(dpkg-query -W -f "\${Package}\n" | grep -E -e "-dev$|^g(cc|\+\+)$|^golang")"
	apt-get install -qq -y --no-install-recommends man-db >/dev/null'
as_user "$binary" "
	setcv --version | grep 'commit $commit.*OpenCV 4'
	setcv doctor
	setcv solve /srv/table.jpg
	test -s table.sets.jpg
	setcv solve --json /srv/iphone.heic | grep -q '\"name\"'
	man setcv | grep -q solve
	man setcv-solve | grep -q EXAMPLE
	bash -c '. /usr/share/bash-completion/completions/setcv; complete -p setcv'
	test -s /usr/share/zsh/vendor-completions/_setcv
	test -s /usr/share/fish/vendor_completions.d/setcv.fish
	grep -q 'The Go fonts' /usr/share/doc/setcv/copyright"

if [ $tests = failed ]; then
	step "make test failed; the rest passed"
	exit 1
fi
step "All passed for $commit on $suite"
