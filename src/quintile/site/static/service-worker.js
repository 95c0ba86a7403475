// Keeps the site for use offline. The builder writes BUILT above this.
//
// Every file's address names its content, and the pages' HTML is in this script. So a page can only
// load its own version's files, and a version takes over only once it holds them all.

const ROOT = registration.scope;
const PREFIX = `quintile ${ROOT} `;
const CACHE = PREFIX + BUILT.version;

const addressOf = (file) => new URL(file, ROOT).href;
const held = (address) => caches.match(address, { ignoreVary: true });

/** The file as it was first downloaded, if the browser's own cache still has it. */
async function downloaded(address) {
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(address, options).catch(() => null);
  return response?.ok ? response : null;
}

/** Frees a buffer at once, by posting it to nobody. `transfer` cannot, if the browser made it. */
function discard(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
}

/** A copy, if it is the right file. The `integrity` option of `fetch` holds on to its memory. */
async function checked(response, digest) {
  if (!response?.ok) return null;
  const file = await response.blob();
  const bytes = await file.arrayBuffer();
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  discard(bytes);
  return btoa(String.fromCharCode(...found)) === digest ? new Response(file) : null;
}

/** Takes the file from any version that has it, so that an update fetches only what changed. */
async function keep(file) {
  const address = addressOf(file);
  const digest = BUILT.needed[file] ?? BUILT.optional[file];
  const response =
    (await held(address)) ??
    (await checked(await downloaded(address), digest).catch(() => null)) ??
    (await checked(await fetch(address), digest));
  if (!response) throw new Error(`${file} is missing or damaged.`);
  await (await caches.open(CACHE)).put(address, response);
}

async function install() {
  await Promise.all(Object.keys(BUILT.needed).map(keep));
  for (const file in BUILT.optional) if (await held(addressOf(file))) await keep(file);
  await skipWaiting();
}

/** Drops the earlier versions, once no page can need them. */
async function tidy() {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(ROOT)).length > 1) return;
  if (registration.installing || registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function respond(request) {
  const address = new URL(request.url);
  const path = address.pathname.slice(new URL(ROOT).pathname.length).replace(/index\.html$/, "");
  if (request.mode === "navigate" && BUILT.pages.includes(`${path}/`)) {
    return Response.redirect(addressOf(`${path}/${address.search}`));
  }
  if (request.mode === "navigate" && (!path || BUILT.pages.includes(path))) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(path ? BUILT.shells.page : BUILT.shells.root, { headers });
  }
  if (path === "manifest.json") return Response.json(BUILT.manifest);
  // A browser keeps optimized code for the download that it compiled, and not for our copy.
  const compiled = path.endsWith(".wasm") && (await downloaded(request.url));
  if (compiled) return compiled;
  return (await held(request.url).catch(() => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(respond(event.request));
});

addEventListener("message", (event) => {
  const file = event.data.keep?.slice(ROOT.length);
  if (file in BUILT.optional) event.waitUntil(keep(file));
  if (event.data.showing === BUILT.version) event.waitUntil(tidy());
});
