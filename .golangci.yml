version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nolintlint, unconvert, unparam, wastedassign]
  exclusions:
    presets: [std-error-handling]
  settings:
    depguard:
      rules:
        page:
          files: ["**/app/*.go", "**/app/internal/**", "**/internal/{protocol,chart,figure,say,rank}/*.go", "**/internal/sample/*.go", "!$test"]
          deny:
            - { pkg: gonum.org, desc: the page does no maths }
            - { pkg: github.com/topoi-lda/topoi/lda, desc: the worker owns the corpus and the model }
            - { pkg: github.com/topoi-lda/topoi/internal/read, desc: the worker does all parsing }
            - { pkg: github.com/topoi-lda/topoi/internal/study, desc: the page asks the worker }
            - { pkg: github.com/topoi-lda/topoi/internal/engine, desc: the page asks the worker }
        engine:
          files: ["**/lda/*.go", "**/lda/{corpus,generate}/*.go", "**/internal/{engine,kernel,plain,diagnose}/*.go", "!$test"]
          deny:
            - { pkg: os$, desc: the engine touches no files }
            - { pkg: syscall/js, desc: the engine knows no browser }
            - { pkg: github.com/topoi-lda/topoi/internal/read, desc: imports point back along the data's way }
            - { pkg: github.com/topoi-lda/topoi/internal/study, desc: imports point back along the data's way }
        state:
          files: ["**/app/internal/state/*.go"]
          deny:
            - { pkg: github.com/maxence-charriere/go-app, desc: the state is plain Go }
            - { pkg: syscall/js, desc: the state is plain Go }
        cloudflare:
          files: ["$all", "!**/cmd/samples/*.go"]
          deny:
            - { pkg: github.com/syumai/workers, desc: it panics outside a Cloudflare Worker }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
