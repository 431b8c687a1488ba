# The portable archives. "make archives" sets the toolchain, STAMP and VERSION. The CI workflow publishes them.
version: 2
project_name: setcv
dist: build/release

builds:
  - main: ./cmd/setcv
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    tags: [nodynamic]
    ldflags: ["-s -w {{ .Env.STAMP }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs
      - testdata/labels.jsonl
      - testdata/table.jpg
      - src: build/NOTICES.txt
        strip_parent: true

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Env.VERSION }}"
