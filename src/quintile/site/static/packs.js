// Python's files come in packs. A pack is a tar file, compressed with gzip.

/** @import { PyodideAPI } from "pyodide" */
/** @typedef {[path: string, bytes: Uint8Array<ArrayBuffer>][]} Files */

export const HOME = "/home/quintile";
const BLOCK = 512;

export class NotFetched extends Error {}

/** @param {string} file a path below the site's root */
export const addressOf = (file) => new URL(`../../${file}`, import.meta.url).href;

/** @param {string} file */
export async function fetchPack(file) {
  try {
    // On the first visit, a browser may not yet pass this worker's requests to the service worker.
    const held = await globalThis.caches?.match(addressOf(file)).catch(() => null);
    const { body } = held ?? (await fetch(addressOf(file)));
    const tar = body?.pipeThrough(new DecompressionStream("gzip"));
    return filesOf(await new Response(tar).arrayBuffer());
  } catch (error) {
    throw error instanceof RangeError ? error : new NotFetched(file);
  }
}

/** @param {ArrayBuffer} tar */
function filesOf(tar) {
  const decoder = new TextDecoder();
  /** @type {(at: number, size: number) => string} */
  const field = (at, size) => decoder.decode(new Uint8Array(tar, at, size)).split("\0", 1)[0];
  /** @type {Files} */
  const files = [];
  for (let at = 0; field(at, 1); ) {
    const [folder, name] = [field(at + 345, 155), field(at, 100)];
    const path = folder ? `/${folder}/${name}` : `/${name}`;
    const size = parseInt(field(at + 124, 12), 8);
    files.push([path, new Uint8Array(tar.slice(at + BLOCK, at + BLOCK + size))]);
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  free(tar);
  return files;
}

/**
 * Gives the memory back now. Chromium keeps a buffer that it made itself until a collection.
 * @param {ArrayBuffer} buffer
 */
export const free = (buffer) => buffer.transfer?.(0);

/**
 * @param {PyodideAPI["FS"]} FS
 * @param {Files} files
 */
export function writeFiles(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes, { canOwn: true });
}
