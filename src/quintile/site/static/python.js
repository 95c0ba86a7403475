// Starts Python: from cold, or from a snapshot of its memory.
//
// Pyodide's snapshots know nothing of shared libraries. So every start links ours before Python
// runs, which puts them at the same addresses each time, and a snapshot adds only their handles.

import { built } from "./built.js";
import { addressOf, fetchPack, free, HOME, NotFetched, writeFiles } from "./packs.js";
import { findSnapshot } from "./snapshots.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Files } from "./packs.js" */
/** @import { Contents, Snapshot } from "./snapshots.js" */

/**
 * What this file uses of Emscripten's module, most of which is not documented.
 * @typedef {object} Runtime
 * @property {() => void} onRuntimeInitialized called just before Python's `main`
 * @property {(module: WebAssembly.Module, flags: object, path: string) => object} loadWebAssemblyModule
 * @property {Record<string, object>} preloadedWasm
 * @property {(path: string, flags: object) => unknown} loadDynamicLibrary
 * @property {{loadedLibsByName: Libraries, loadedLibsByHandle: Libraries}} LDSO
 * @property {WebAssembly.Table} wasmTable
 * @property {number[]} freeTableIndexes
 * @property {Uint8Array} HEAPU8
 * @property {(bytes: number) => unknown} growMemory
 * @property {(bytes: number) => number} _sbrk
 * @property {() => number} _emscripten_stack_get_end
 * @property {() => number} _emscripten_stack_get_base
 * @typedef {Record<string, {name: string}>} Libraries
 */

/** @typedef {{runtime: Runtime, functions: number, heapEnd: number}} Linked before Python ran */

const NOTHING = "data:,"; // for the files that Pyodide must not fetch itself
const RUNTIME = "quintile.site.runtime";
const SPAN_BYTES = 1 << 15;

/**
 * A Python that answers requests. `isCold` if there was no snapshot that it could start from.
 * @param {() => void} [onFetched] called when the downloads of a cold start have ended
 */
export async function startPython(onFetched) {
  const restored = await findSnapshot()
    .then((snapshot) => snapshot && startFromSnapshot(snapshot))
    .catch((error) => console.warn("Starting from cold.", error));
  const pyodide = restored ?? (await startFromCold(onFetched));
  const answerer = pyodide.pyimport(RUNTIME).start_answerer();
  return { pyodide, answerer, packs: answerer.packs, isCold: !restored };
}

/** @param {() => void} [onFetched] */
async function startFromCold(onFetched) {
  const packs = fetchPacks([...built.codePacks, built.puzzlesPack]);
  packs.then(onFetched, () => {});
  const { pyodide } = await load(packs, {});
  const imported = importedFiles(pyodide);
  for (const [path, bytes] of await packs) {
    if (!imported.has(path)) continue;
    pyodide.FS.unlink(path);
    free(bytes.buffer);
  }
  return pyodide;
}

/**
 * The bytecode that Python has read, and will not read again.
 * @param {PyodideAPI} pyodide
 */
function importedFiles(pyodide) {
  const paths = [...pyodide.pyimport(RUNTIME).imported_files()];
  return new Set(paths.filter((path) => path?.endsWith(".pyc")));
}

/**
 * It fails if the snapshot is damaged or does not fit, or if the engine then fails its check.
 * @param {Snapshot} snapshot
 */
async function startFromSnapshot({ contents, memory }) {
  const parts = [memory.then((bytes) => filesIn(bytes, contents)), fetchPack(built.puzzlesPack)];
  const files = Promise.all(parts).then((both) => both.flat());
  // Pyodide is given only its header, so that it can be compiled while the memory is being read.
  const options = { _loadSnapshot: Uint8Array.from(contents.header) };
  const { pyodide } = await load(files, options, async (linked) =>
    restore(linked, contents, await memory),
  );
  pyodide.pyimport(RUNTIME).resume_snapshot();
  return pyodide;
}

/**
 * Starts a Python that has neither the player's files nor the past answers, and copies it.
 * @returns {Promise<Snapshot>}
 */
export async function makeSnapshot() {
  const packs = fetchPacks(built.codePacks);
  const { pyodide, linked } = await load(packs, { _makeSnapshot: true });
  pyodide.pyimport(RUNTIME).prepare_snapshot();
  const imported = importedFiles(pyodide);
  const { runtime, functions, heapEnd } = linked;
  if (runtime.wasmTable.length - runtime.freeTableIndexes.length !== functions) {
    throw new Error("Python has made a callback, which a snapshot cannot hold.");
  }
  const whole = pyodide.makeMemorySnapshot();
  const header = [...whole.subarray(0, -runtime.HEAPU8.length)];
  const handles = Object.entries(runtime.LDSO.loadedLibsByHandle).map(([handle, library]) => [
    handle,
    library.name,
  ]);
  // The stack lies between the static data and the heap, and holds nothing now.
  const spans = [
    [0, runtime._emscripten_stack_get_end()],
    [runtime._emscripten_stack_get_base(), heapEnd],
    ...writtenSpans(runtime.HEAPU8, heapEnd, runtime._sbrk(0)),
  ];
  const parts = spans.map(([start, end]) => runtime.HEAPU8.slice(start, end));
  // The files that Python may yet read come too, which spares a visit the unpacking of them all.
  const unread = (await packs).filter(([path]) => !imported.has(path));
  const sizes = Object.fromEntries(unread.map(([path, bytes]) => [path, bytes.length]));
  const heapSize = runtime.HEAPU8.length;
  const contents = { header, functions, heapEnd, heapSize, handles, spans, sizes };
  const memory = new Blob([...unread.map(([, bytes]) => bytes), ...parts]).arrayBuffer();
  return { contents, memory };
}

/**
 * Where this stretch of memory is not all zeros, as [start, end]. A search leaves wide gaps.
 * @param {Uint8Array} heap
 * @param {number} from
 * @param {number} to
 */
function writtenSpans(heap, from, to) {
  /** @type {number[][]} */
  const spans = [];
  for (let start = from; start < to; start += SPAN_BYTES) {
    const [end, last] = [Math.min(start + SPAN_BYTES, to), spans.at(-1)];
    if (!heap.subarray(start, end).some(Boolean)) continue;
    if (last?.[1] === start) last[1] = end;
    else spans.push([start, end]);
  }
  return spans;
}

/**
 * @param {ArrayBuffer} memory
 * @param {Contents} contents
 * @returns {Files}
 */
function filesIn(memory, { sizes }) {
  let read = 0;
  return Object.entries(sizes).map(([path, size]) => {
    read += size;
    return [path, new Uint8Array(memory.slice(read - size, read))];
  });
}

/**
 * @param {Linked} linked
 * @param {Contents} contents
 * @param {ArrayBuffer} memory
 */
function restore({ runtime, functions, heapEnd }, contents, memory) {
  if (functions !== contents.functions || heapEnd !== contents.heapEnd) {
    throw new Error("The libraries are not where the snapshot had them.");
  }
  let read = Object.values(contents.sizes).reduce((sum, size) => sum + size);
  runtime.growMemory(contents.heapSize);
  for (const [start, end] of contents.spans) {
    runtime.HEAPU8.set(new Uint8Array(memory, read, end - start), start);
    read += end - start;
  }
  free(memory);
  const { loadedLibsByHandle, loadedLibsByName } = runtime.LDSO;
  for (const [handle, name] of contents.handles) {
    loadedLibsByHandle[handle] = loadedLibsByName[name];
  }
}

/** @param {string[]} names */
const fetchPacks = async (names) => (await Promise.all(names.map(fetchPack))).flat();

/**
 * Pyodide, with these files in place and the shared libraries linked.
 * @param {Promise<Files>} files
 * @param {PyodideConfig} options
 * @param {(linked: Linked) => Promise<void>} [beforeBootstrap]
 */
async function load(files, options, beforeBootstrap) {
  const failure = supplyWebAssembly();
  const compiling = Promise.all(Object.values(built.libraries).map(compile));
  const needed = Promise.all([files, compiling]);
  /** @type {WebAssembly.Module[]} */
  let libraries = [];
  const start = async () => {
    const [{ loadPyodide }, { default: createRuntime }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((file) =>
        import(addressOf(built.pyodide + file)).catch(notFetched),
      ),
    );
    /** @type {Linked | undefined} */
    let linked;
    /** @type {PyodideAPI} */
    const pyodide = await loadPyodide({
      ...options,
      indexURL: NOTHING,
      lockFileContents: { info: built.pyodideInfo, packages: {} },
      stdLibURL: NOTHING, // the packs hold the standard library, already compiled
      // The browser's own LANG would vary in length, and so move the libraries.
      env: { HOME, QUINTILE_HOME: HOME, PYTHONPATH: built.standardLibrary, LANG: "C.UTF-8" },
      /** @param {PyodideAPI["FS"]} FS */
      async fsInit(FS) {
        // Python must not go on without its files. The caller hears of the failure below.
        await new Promise((resolve) => needed.then(resolve, () => {}));
        writeFiles(FS, await files);
        libraries = await compiling;
      },
      /** @param {Runtime} settings which Emscripten makes into its module */
      async createPyodideModule(settings) {
        settings.onRuntimeInitialized = () => {
          linked = linkLibraries(settings, libraries);
        };
        const runtime = await createRuntime(settings);
        if (!linked) throw new Error("The libraries could not be linked.");
        await beforeBootstrap?.(linked);
        return runtime;
      },
    });
    return { pyodide, linked: /** @type {Linked} */ (linked) };
  };
  const [started] = await Promise.race([Promise.all([start(), needed]), failure]);
  return started;
}

/**
 * @param {Runtime} runtime
 * @param {WebAssembly.Module[]} libraries
 * @returns {Linked}
 */
function linkLibraries(runtime, libraries) {
  const flags = { nodelete: true };
  for (const [at, path] of Object.keys(built.libraries).entries()) {
    runtime.preloadedWasm[path] = runtime.loadWebAssemblyModule(libraries[at], flags, path);
    runtime.loadDynamicLibrary(path, flags);
  }
  return { runtime, functions: runtime.wasmTable.length, heapEnd: runtime._sbrk(0) };
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function notFetched(error) {
  throw error instanceof TypeError ? new NotFetched(error.message) : error;
}

/**
 * Compiles Pyodide while its scripts load, and hands it that when it asks for its own file. The
 * promise is for a failure, after which Pyodide would wait for ever.
 * @returns {Promise<never>}
 */
function supplyWebAssembly() {
  const compiling = compile(`${built.pyodide}pyodide.asm.wasm`);
  return new Promise((_, reject) => {
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiling;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
  });
}

/**
 * A browser may keep the optimized code of what it compiles from a download, for the next visit.
 * @param {string} file
 */
async function compile(file) {
  const response = await fetch(addressOf(file)).catch(notFetched);
  if (!response.ok) throw new NotFetched(file);
  // Streaming insists on this media type, which some hosts do not know.
  if (response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.compileStreaming(response).catch(notFetched);
  }
  return WebAssembly.compile(await response.arrayBuffer().catch(notFetched));
}
