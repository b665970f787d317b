version: "2"

run:
  build-tags: [ci]

linters:
  default: standard
  enable:
    - copyloopvar
    - errname
    - errorlint
    - forbidigo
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
    forbidigo:
      forbid:
        - pattern: ^widget\.New(Button|ButtonWithIcon|Check|Select|Slider|Entry|RadioGroup|CheckGroup|Table|Tree)$
          msg: use the one in widgets, which does not swallow the window's keys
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
