/**
 * A worker's two halves. It starts from a Blob so that the page's content security policy binds it too.
 * @typedef {{module: WebAssembly.Module, script: Blob}} Program
 */

/**
 * Starts a worker. onEnded is called at most once, with the cause.
 * @param {Program} program
 * @param {boolean} isHelper
 * @param {(worker: Worker) => void} onReady
 * @param {(cause: string) => void} onEnded
 */
function spawn(program, isHelper, onReady, onEnded) {
  const url = URL.createObjectURL(program.script);
  const worker = new Worker(url);
  let ended = false;
  /** @param {string} cause */
  const end = (cause) => {
    if (!ended) {
      ended = true;
      worker.terminate();
      onEnded(cause);
    }
  };
  worker.onerror = (event) => end(event.message || "it could not start");
  worker.addEventListener("message", (event) => {
    /** @type {{ready?: boolean, lock?: string, exit?: string}} */
    const { ready, lock, exit } = event.data;
    if (ready) {
      URL.revokeObjectURL(url);
      onReady(worker);
    } else if (lock) {
      // A worker that the browser kills sends nothing, but its lock falls free.
      navigator.locks.request(lock, () => end("the browser shut it down"));
    } else if (exit) {
      end(exit);
    } else {
      return;
    }
    event.stopImmediatePropagation();
  });
  worker.postMessage({ program, isHelper });
}
