# Runs the tests on every push. For a tag such as v1.0.0 it also publishes the release and the app.
# docs/contributing.md has the settings that this needs, and says what has never run.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    # The .deb depends on the libraries of the Debian that builds it.
    container: golang:1.26-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the tags
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: make deb
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/setcv_*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/app

  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      CGO_ENABLED: "0"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go run ./internal/dev/runtests -tags nodynamic -timeout 30m ./...

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: debian
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
      - run: sha256sum setcv_* >checksums.txt
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >
          gh release create "$GITHUB_REF_NAME" --verify-tag setcv_* checksums.txt --notes
          "See the [changelog]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md) for what is new, and for any upgrade step."

  app:
    needs: release
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
