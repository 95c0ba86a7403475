// Where the snapshot of Python's memory is kept. It is only a cache, and may be lost at any time.

import { built } from "./built.js";
import { addressOf } from "./packs.js";

/**
 * @typedef {object} Contents
 * @property {number[]} header Pyodide's own part
 * @property {number} functions how many the table held once the libraries were linked
 * @property {number} heapEnd where the heap ended then
 * @property {number} heapSize how large the memory was in the end
 * @property {string[][]} handles each library that Python opened, as [handle, path]
 * @property {Record<string, number>} sizes of the files that the memory begins with, by path
 * @property {number[][]} spans where the rest of it belongs, as [start, end]
 */

/** @typedef {{contents: Contents, memory: Promise<ArrayBuffer>}} Snapshot */

const CACHE = `quintile-snapshot ${addressOf("")}`;
const ADDRESS = addressOf("snapshot");
// Pyodide sets itself up by what the browser can do, which an update may change.
const KEY = `${built.code} ${navigator.userAgent}`;
const ODD_MULTIPLIER = 0x9e3779b1 | 0;

/**
 * The snapshot that this code made in this browser, if any. Its memory fails if it is damaged.
 * @returns {Promise<Snapshot | null>}
 */
export async function findSnapshot() {
  const response = await globalThis.caches?.match(ADDRESS, { cacheName: CACHE });
  if (response?.headers.get("Key") !== KEY) return null;
  const contents = JSON.parse(response.headers.get("Contents") ?? "");
  const memory = response.arrayBuffer().then((bytes) => {
    if (response.headers.get("Checksum") === checksumOf(contents, bytes)) return bytes;
    throw new Error("The snapshot is damaged.");
  });
  memory.catch(() => {}); // it may fail before anything awaits it
  return { contents, memory };
}

/**
 * It takes the place of any earlier one.
 * @param {Snapshot} snapshot
 */
export async function keepSnapshot({ contents, memory }) {
  const bytes = await memory;
  const checksum = checksumOf(contents, bytes);
  const headers = { Key: KEY, Contents: JSON.stringify(contents), Checksum: checksum };
  const cache = await caches.open(CACHE);
  await cache.put(ADDRESS, new Response(bytes, { headers }));
}

/**
 * @param {Contents} contents
 * @param {ArrayBuffer} memory
 */
function checksumOf(contents, memory) {
  const words = new Int32Array(memory, 0, memory.byteLength >> 2);
  const rest = new Uint8Array(memory, words.byteLength);
  const described = new TextEncoder().encode(JSON.stringify(contents));
  return [words, Int32Array.from([...rest, ...described])].map(hashOf).join();
}

/**
 * It need only notice accidents. The browser's SHA-256 would copy the memory first.
 * @param {Int32Array} words
 */
function hashOf(words) {
  let hash = words.length;
  for (let at = 0; at < words.length; at++) {
    hash = Math.imul(hash ^ words[at], ODD_MULTIPLIER);
    hash ^= hash >>> 15;
  }
  return hash;
}
