export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd

PORT ?= 8080
PREFIX ?= $(HOME)/.local
DIST ?= dist
FUZZTIME ?= 1m

WASM := GOOS=js GOARCH=wasm
# Node refuses to start Go's wasm in a large environment.
WASM_TEST = go test -exec="env -i 'PATH=$$(dirname "$$(command -v node)"):/usr/bin:/bin' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"
WASM_TESTED := ./internal/kernel ./internal/engine ./internal/plain ./internal/charset
WRANGLER_QUIET := WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false WRANGLER_HIDE_BANNER=true CLOUDFLARE_CF_FETCH_ENABLED=false
WRANGLER := .tools/wrangler/node_modules/.bin/wrangler
LINTER := .tools/golangci-lint-2.15.0/golangci-lint

.PHONY: help run build dist install test test-go test-browser test-spark lint fuzz bench samples run-samples deploy-samples browsers tools clean

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "make %-15s %s\n", $$1, $$2}'

run: ## Build the site and serve it on 127.0.0.1:PORT
	go run ./cmd/build -out $(DIST) -serve $(PORT)

build: ## Write dist/site and dist/topoi
	go run ./cmd/build -out $(DIST)
	go build -trimpath -o $(DIST)/topoi ./cmd/topoi

dist: ## Also write dist/topoi.html and the release archives
	go run ./cmd/build -out $(DIST) -release
	go build -trimpath -o $(DIST)/topoi ./cmd/topoi

install: ## Put the command line in PREFIX/bin (~/.local/bin)
	go build -trimpath -o "$(PREFIX)/bin/" ./cmd/topoi
	@echo "Installed $(PREFIX)/bin/topoi"

test: test-go test-browser ## Run every test, installing what they need

test-go: tools ## Run the tests that need no browser: SIMD and scalar, natively and as wasm
	go test ./...
	GOEXPERIMENT= go test ./lda/... ./internal/kernel ./internal/engine
	$(WASM) GOEXPERIMENT=simd,nojsonv2 $(WASM_TEST) $(WASM_TESTED)
	$(WASM) GOEXPERIMENT=nojsonv2 $(WASM_TEST) $(WASM_TESTED)

test-browser: browsers ## Run the tests in Chromium, Firefox and workerd
	go test -tags browser -count=1 -timeout 30m ./app/e2e

test-spark: .tools/spark ## Run the round trip through Spark (needs micromamba and the AP corpus)
	micromamba run -p "$(CURDIR)/.tools/spark" go test -tags spark -count=1 -timeout 30m -v ./cmd/spark

lint: tools $(LINTER) ## Lint and type-check the Go and the JavaScript
	go vet -tags browser,spark ./...
	GOEXPERIMENT= go vet ./...
	$(WASM) go vet ./...
	$(LINTER) run --build-tags browser,spark
	$(WASM) $(LINTER) run
	.tools/test/node_modules/.bin/tsc --checkJs -p assets/js/tsconfig.json
	.tools/test/node_modules/.bin/tsc --checkJs -p assets/js/tsconfig.workers.json

fuzz: ## Fuzz each parser for FUZZTIME
	@for package in $$(go list ./internal/...); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 30x $$package || exit 1; done; done

bench: browsers ## Measure against MALLET, scikit-learn and gensim (needs micromamba and the corpora)
	go run ./cmd/bench $(BENCH)

samples: ## Build the sample server into dist/samples
	GOEXPERIMENT= go tool workers-assets-gen -mode=go -o $(DIST)/samples
	$(WASM) GOEXPERIMENT=nojsonv2 go build -trimpath -ldflags='-s -w' -o $(DIST)/samples/app.wasm ./cmd/samples
	@size=$$(cat $(DIST)/samples/* | gzip | wc -c); echo "sample server: $$size bytes gzipped, of at most 3000000"; test $$size -le 3000000

run-samples: samples $(WRANGLER) ## Run the sample server on 127.0.0.1:8787
	$(WRANGLER_QUIET) $(WRANGLER) dev -c cmd/samples/wrangler.toml --local --ip 127.0.0.1 --port 8787 --inspector-ip 127.0.0.1 --show-interactive-dev-session=false

deploy-samples: samples $(WRANGLER) ## Deploy the sample server to your Cloudflare account
	$(WRANGLER_QUIET) $(WRANGLER) deploy -c cmd/samples/wrangler.toml $(DEPLOY)

browsers:
	@bash .ci/tools browsers

tools:
	@bash .ci/tools

$(WRANGLER):
	npm install --prefix .tools/wrangler --no-save --no-audit --no-fund --ignore-scripts wrangler@4.86.0

$(LINTER):
	GOEXPERIMENT= GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.tools/spark:
	micromamba create -y -q -p "$(CURDIR)/$@" -c conda-forge pyspark openjdk=17

clean: ## Delete dist and the installed tools
	rm -rf dist .tools
