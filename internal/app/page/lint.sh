#!/bin/sh
# Runs eslint and tsc on the page's JavaScript. It needs Node.js 20 and npm.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

# The linters are installed outside the module: some npm packages hold Go
# files, which "go test ./..." would take for ours.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/setcv/lint-$(cksum <"$here/package-lock.json" | cut -d' ' -f1)
if [ ! -e "$tools/installed" ]; then
	mkdir -p "$tools"
	cp "$here/package.json" "$here/package-lock.json" "$tools"
	(cd "$tools" && npm ci --ignore-scripts --no-audit --no-fund)
	touch "$tools/installed"
fi
cp "$here/eslint.config.js" "$tools"

cd "$here"
"$tools/node_modules/.bin/eslint" --config "$tools/eslint.config.js" --max-warnings 0 .
"$tools/node_modules/.bin/tsc" --project .
