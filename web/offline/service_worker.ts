// Keeps one whole version of a game for playing offline.
// The page holds all its script and names its module by hash, so versions cannot mix.
declare const self: ServiceWorkerGlobalScope;
/** From tools/site.ts: a name for this version, and each of its files with its integrity hash. */
declare const VERSION: string;
declare const FILES: Record<string, string>;

/** Milliseconds that the network is given to bring a newer page. */
const patience = 3000;
const { scope } = self.registration;
const prefix = `${scope} `;
const version = prefix + VERSION;
/** Rules never change, and so outlast versions. */
const rules = `${prefix}rules`;

async function install(): Promise<void> {
  // If a newer version is published meanwhile a hash fails, and nothing is kept.
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(version)).addAll(requests);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== version && name !== rules) await caches.delete(name);
  }
  await self.clients.claim();
}

/** A file is the same for every request, whatever `Vary` its host sent. Storage can fail. */
const findKept = (url: string, cacheName: string) =>
  caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);

async function newestPage(url: string): Promise<Response> {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const kept = await findKept(scope, version);
  if (!kept) return fresh;
  return Promise.race([
    fresh.then(
      (response) => (response.status < 400 ? response : kept),
      () => kept,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, patience, kept)),
  ]);
}

async function keptOrFetched(request: Request): Promise<Response> {
  const isRules = request.url.startsWith(`${scope}rules/`);
  const kept = await findKept(request.url, isRules ? rules : version);
  if (kept) return kept;
  const response = await fetch(request);
  // A host may answer for a file that it lacks with a page.
  if (isRules && response.ok && !response.headers.get("content-type")?.includes("html")) {
    await caches
      .open(rules)
      .then((cache) => cache.put(request, response.clone()))
      .catch(() => {});
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const isPage = /^(index\.html)?([?#]|$)/.test(request.url.slice(scope.length));
  event.respondWith(isPage ? newestPage(request.url) : keptOrFetched(request));
});

export {};
