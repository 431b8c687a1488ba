#!/bin/sh
# Installs those of the named Debian packages that are missing, through sudo unless run by root.
set -eu
missing=
for package; do
	[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" != 0 ]; then
	sudo=sudo
	if ! command -v sudo >/dev/null; then
		echo "As root, run: apt-get update && apt-get install --no-install-recommends$missing" >&2
		exit 1
	fi
fi
echo "Installing$missing"
# One source that cannot be reached is no reason to stop: the install fails if it mattered.
$sudo apt-get update -qq || true
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
	-o DPkg::Lock::Timeout=300 $missing </dev/null
