version: "2"

run:
  build-tags: [ci]

linters:
  default: standard
  enable:
    - copyloopvar
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - testifylint
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [trebol]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
