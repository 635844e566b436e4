/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Written by the build. A browser keeps every file, and one of the workers. */
declare const release: { id: string; files: string[]; workers: Record<string, string> };
