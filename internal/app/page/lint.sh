#!/bin/sh
# Runs eslint and tsc on the page's JavaScript, and checks that web/lib holds the libraries of package-lock.json.
# With the argument "update" it writes them there first. It needs Node.js 20 and npm.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

# The packages are installed outside the module: some hold Go files, which "go test ./..." would take for ours.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/setcv/lint-$(cksum <"$here/package-lock.json" | cut -d' ' -f1)
if [ ! -e "$tools/installed" ]; then
	mkdir -p "$tools"
	cp "$here/package.json" "$here/package-lock.json" "$tools"
	(cd "$tools" && npm ci --ignore-scripts --no-audit --no-fund)
	touch "$tools/installed"
fi
PATH=$tools/node_modules/.bin:$PATH
copy=$(mktemp -d "$tools/page.XXXXXX")
trap 'rm -rf "$copy"' EXIT
cp -R "$here/web" "$here/eslint.config.js" "$here/tsconfig.json" "$copy"
cd "$copy"

# Each .d.ts file names what the page uses of one library.
for exports in web/lib/*.d.ts; do
	esbuild --loader=ts --bundle --format=esm --minify --legal-comments=none <"$exports" >"${exports%.d.ts}.js"
done
for library in lit-html idb-keyval fflate comlink; do
	printf '\n==== %s ====\n\n' "$library"
	cat "$tools/node_modules/$library"/LICEN?E
done >web/lib/LICENSES.txt
printf '\n==== @fluent/bundle ====\n\nCopyright Mozilla Foundation, under the Apache License 2.0 above.\n' >>web/lib/LICENSES.txt
[ "${1:-}" != update ] || cp web/lib/* "$here/web/lib"
diff -rq web/lib "$here/web/lib"

eslint --max-warnings 0 .
tsc --project .
