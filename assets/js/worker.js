// Runs the worker's Go program, and gives it the globals that it expects.

/** Holds a lock for as long as this worker lives. Pages with no origin have no locks. */
function holdLock() {
  const lock = `topoi-${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
}

/** @param {MessageEvent<{program: Program, isHelper: boolean}>} event */
self.onmessage = async ({ data: { program, isHelper } }) => {
  Object.assign(self, {
    isHelper,
    /** @type {(onReady: (helper: Worker) => void, onEnded: (cause: string) => void) => void} */
    startHelper(onReady, onEnded) {
      try {
        spawn(program, true, onReady, onEnded);
      } catch (error) {
        onEnded(String(error));
      }
    },
    /** @type {(blob: Blob, start: number, end: number) => Uint8Array | null} */
    readBlob(blob, start, end) {
      try {
        return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, end)));
      } catch {
        return null;
      }
    },
  });
  holdLock();

  // Go reports a fatal error only by printing it and exiting.
  let firstLine = "";
  const log = console.log;
  console.log = (/** @type {string} */ line) => {
    firstLine ||= line.split("\n")[0];
    log(line);
  };
  const go = new Go();
  go.exit = (code) => postMessage({ exit: /out of memory/.test(firstLine) ? "it ran out of memory" : firstLine || `exit code ${code}` });
  try {
    await go.run(await WebAssembly.instantiate(program.module, go.importObject));
  } catch (error) {
    postMessage({ exit: String(error) });
  }
};
