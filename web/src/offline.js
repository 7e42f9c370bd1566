// @ts-check
// The service worker. It keeps every file of one build, so the site works with no network. A newer
// build takes over once this one's tabs are closed. The page keeps the runtimes itself.

const FILES = ["FILES"];
/** @type {any} */
const worker = self;
const PREFIX = `spirale-site ${worker.registration.scope} `;
const STORE = PREFIX + "BUILD";

async function forgetOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== STORE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: STORE, ignoreSearch: true, ignoreVary: true };
  const url = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(url, options)) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(STORE).then((store) => store.addAll(fresh)));
};
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(forgetOtherBuilds());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
