// Collects dropped and picked files. It works before the page's wasm has arrived.

/** @typedef {{path: string, blob: Blob, enclosed: boolean}} GivenFile */
/** @typedef {(purpose: string, files: GivenFile[] | Error) => void} FileTaker */

/** @type {Parameters<FileTaker> | undefined} */
let earlyFiles;

/** @type {FileTaker} */
let takeFiles = (...given) => {
  earlyFiles = given;
  document.getElementById("loading-label")?.replaceChildren("Your files will open as soon as Topoi has loaded.");
};

/** @param {FileTaker} taker */
function onFiles(taker) {
  takeFiles = taker;
  if (earlyFiles) {
    taker(...earlyFiles);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @param {boolean} enclosed
 * @returns {Promise<GivenFile[]>}
 */
async function filesUnder(entry, enclosed) {
  if (entry.isFile) {
    /** @type {File} */
    const blob = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), blob, enclosed }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {GivenFile[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) {
      return files;
    }
    for (const found of await Promise.all(batch.map((child) => filesUnder(child, true)))) {
      found.forEach((file) => files.push(file));
    }
  }
}

/** @type {(file: File) => GivenFile} */
const givenFile = (file) => ({ path: file.webkitRelativePath || file.name, blob: file, enclosed: !!file.webkitRelativePath });

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closestTo = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    document.body.classList.add("dragging");
  }
});

addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dragging"));

addEventListener("drop", async (event) => {
  document.body.classList.remove("dragging");
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  if (items.length === 0) {
    return;
  }
  event.preventDefault();
  const purpose = closestTo(event, "[data-drop]")?.dataset.drop ?? "corpus";
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesUnder(entry, false) : file ? [givenFile(file)] : [];
  });
  takeFiles(purpose, await Promise.all(found).then((lists) => lists.flat(), (/** @type {Error} */ error) => error));
});

addEventListener("click", (event) => document.getElementById(closestTo(event, "[data-pick]")?.dataset.pick ?? "")?.click());

addEventListener("change", ({ target: input }) => {
  if (input instanceof HTMLInputElement && input.files?.length) {
    takeFiles(input.dataset.purpose ?? "corpus", [...input.files].map(givenFile));
    input.value = ""; // so that the same file can be picked again
  }
});
