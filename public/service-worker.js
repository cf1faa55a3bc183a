// Keeps one page, /offline, with the files it needs, and answers from that copy only when the network has failed.
// The page is the same for everyone: the ground that it shows is in the browser's own storage.

const CACHE = "offline";
const PAGE = "/offline";
const BUILT_FILE = /\/_next\/static\/[^"'\\\s)]+/g;

const filesNamedIn = (text) => (text.match(BUILT_FILE) ?? []).map((path) => new URL(path, location.origin).href);

async function keep(cache, url) {
  // A built file's name holds its hash, so a kept one is never out of date.
  if (!(await cache.match(url))) await cache.add(url);
  if (!new URL(url).pathname.endsWith(".css")) return [url];
  const fonts = filesNamedIn(await (await cache.match(url)).text()).filter((font) => /latin.*\.woff2/.test(font));
  return [url, ...(await Promise.all(fonts.map((font) => keep(cache, font)))).flat()];
}

async function keepOfflinePage() {
  const [cache, page] = await Promise.all([caches.open(CACHE), fetch(PAGE)]);
  if (!page.ok) return;
  const files = [...new Set(filesNamedIn(await page.clone().text()))];
  const needed = (await Promise.all(files.map((url) => keep(cache, url)))).flat();
  await cache.put(PAGE, page);
  for (const request of await cache.keys()) {
    if (request.url !== page.url && !needed.includes(request.url)) await cache.delete(request);
  }
}

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("message", (event) => event.waitUntil(keepOfflinePage().catch(() => undefined)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate" && !pathname.startsWith("/api/");
  if (request.method !== "GET" || !(isPage || pathname.startsWith("/_next/static/"))) return;
  const kept = async () => (await caches.match(isPage ? PAGE : request, { ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(request).catch(kept));
});
