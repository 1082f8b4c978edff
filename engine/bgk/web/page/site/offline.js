// @ts-check
// The service worker, which stands beside the index. It holds one whole export, and takes the next only when that is whole.

const service = /** @type {any} */ (self);
const HOME = service.registration.scope, VERSION = location.search.slice(1);
const FAMILY = `bgk ${HOME} `, CACHE = FAMILY + VERSION;
const PATIENCE = 3000;

/** @param {string} address */
async function fetched(address, options = {}) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response;
}

async function install() {
  const cache = await caches.open(CACHE);
  /** @type {string[]} */
  const needed = await (await fetched(`${VERSION}/needed.json`)).json();
  await Promise.all(needed.map(async (address) => cache.put(address, (await caches.match(address)) ?? (await fetched(address)))));
  const index = await (await fetched("index.html", { cache: "no-store" })).text();
  if (!index.includes(VERSION)) throw new Error("The site has changed again.");
  await cache.put(HOME, new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await service.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * The host's, if it answers soon, since that names the newest export.
 * @param {Request} request
 */
async function index(request) {
  const fresh = fetch(request, { cache: "no-store" }), late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, late]).catch(() => null);
  return answer?.ok || answer?.type === "opaqueredirect" ? answer : ((await caches.match(HOME, { cacheName: CACHE })) ?? fresh);
}

/** @param {Request} request */
async function answer(request) {
  if ([HOME, `${HOME}index.html`].includes(request.url.split(/[?#]/)[0])) return index(request);
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
service.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
service.addEventListener("fetch", (/** @type {any} */ event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
