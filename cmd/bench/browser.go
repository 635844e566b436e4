//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/topoi-lda/topoi/internal/drive"
)

const kernelPage = `<script src="wasm_exec.js"></script><script>
const lines = [], go = new Go();
console.log = line => lines.push(line);
window.printed = WebAssembly.instantiateStreaming(fetch("kernels.wasm"), go.importObject).then(r => go.run(r.instance)).then(() => lines.join("\n"));
</script>`

func (b *bench) kernels() {
	build := exec.Command("go", "build", "-o", filepath.Join(b.work, "kernels.wasm"), "./cmd/bench/kernels")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=simd,nojsonv2")
	output(build)
	glue := must(os.ReadFile(filepath.Join(output(exec.Command("go", "env", "GOROOT")), "lib", "wasm", "wasm_exec.js")))
	check(os.WriteFile(filepath.Join(b.work, "wasm_exec.js"), glue, 0o644))
	check(os.WriteFile(filepath.Join(b.work, "kernels.html"), []byte(kernelPage), 0o644))
	c := b.visit("kernels.html")
	defer c.Close()

	heading("Kernels in Chromium, ns per nonzero and topic", "Topics", "Kernel", "Plain Go loops", "SIMD", "Ratio")
	for line := range strings.Lines(drive.Eval[string](c.Page, "printed")) {
		var topics, name string
		var plain, tuned float64
		must(fmt.Sscan(line, &topics, &name, &plain, &tuned))
		row("%s | %s | %.2f | %.2f | %.1f", topics, name, plain, tuned, plain/tuned)
	}
}

// watchPage notes when each state is first drawn after a drop, and the longest task. Tasks under 50 ms are not reported.
const watchPage = `window.seen = {}; window.longest = 0;
	addEventListener("drop", () => seen.drop = performance.now(), true);
	new MutationObserver(() => seen[document.querySelector("main").dataset.state] ??= performance.now())
		.observe(document.body, {subtree: true, attributeFilter: ["data-state"]});
	new PerformanceObserver(list => list.getEntries().forEach(task => longest = Math.max(longest, task.duration))).observe({type: "longtask"});`

// drop returns the seconds from a drop to its topics, and the milliseconds of the longest task meanwhile.
func (b *bench) drop(topics int, paths ...string) (c *drive.Chromium, seconds, longest float64) {
	c = b.visit(fmt.Sprintf("site/#topics=%d", topics))
	c.WaitState("empty")
	c.Run(watchPage)
	c.Drop(paths...)
	waitDone(c)
	return c, drive.Eval[float64](c.Page, "(seen.done - seen.drop) / 1000"), drive.Eval[float64](c.Page, "longest")
}

func (b *bench) page() {
	heading("The page, with its defaults", "Corpus", "Drop to result, s", "Longest main-thread task, ms", "Stop takes, s")
	task := func(longest float64) string {
		if longest == 0 {
			return "under 50"
		}
		return fmt.Sprintf("%.0f", longest)
	}
	worst := 0.0
	seconds := medians(3, func() float64 {
		c, seconds, longest := b.drop(federalist.topics, b.corpus("federalist/tokenized_fed.csv"), b.corpus("federalist/authorship.csv"))
		c.Close()
		worst = max(worst, longest)
		return seconds
	})
	row("%s | %.2f | %s | ", federalist, seconds[0], task(worst))

	folder := b.generate(100_000)
	c, total, longest := b.drop(plantedTopics, filepath.Join(folder, "counts.ldac"), filepath.Join(folder, "vocabulary.txt"))
	defer c.Close()
	c.WaitSaved()
	c.Click("#fit", "")
	c.WaitText(".empty", "forming")
	stop := drive.Eval[float64](c.Page, `new Promise(done => setTimeout(() => {
		const start = performance.now();
		new MutationObserver(() => document.querySelector("main[data-state=stopped]") && done((performance.now() - start) / 1000))
			.observe(document.body, {subtree: true, attributeFilter: ["data-state"]});
		document.querySelector("#stop").click();
	}, 2000))`)
	row("100,000 generated documents, K=%d | %.1f | %s | %.2f", plantedTopics, total, task(longest), stop)
}
