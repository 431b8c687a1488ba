version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - forbidigo
    - makezero
    - nilnesserr
    - nolintlint
    - reassign
    - unconvert
    - wastedassign
  settings:
    forbidigo:
      forbid:
        - pattern: '\.Skip(f|Now)?$'
          msg: skip through testenv, which fails instead where every test must run
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    # Unchecked errors of Close, Flush, Remove and printing.
    presets:
      - std-error-handling
    rules:
      - path: internal/dev/testenv/
        linters: [forbidigo]
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
