// The service worker. It keeps one whole build, and gives that out when the network does not answer.
const HOME = registration.scope;
const PREFIX = `thumbstick ${HOME} `;
const PATIENCE = 10_000; // milliseconds, for a network that is there in name only

addEventListener("install", () => skipWaiting());

// A cache gets its page last, so one that has a page is whole.
async function wholeCopy() {
  for (const name of (await caches.keys()).reverse()) {
    const cache = name.startsWith(PREFIX) && (await caches.open(name));
    if (cache && (await cache.match(HOME))) return cache;
  }
}
const kept = async (url) => (await wholeCopy())?.match(url, { ignoreVary: true });

async function download(url, isRight = () => true) {
  const response = await fetch(url, { cache: url.startsWith(HOME) ? "no-cache" : "default" });
  const body = await response.blob();
  if (!response.ok || !(await isRight(body))) throw new Error(url + " is not of this build.");
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function keep({ version, urls }) {
  const name = PREFIX + version, cache = await caches.open(name);
  if (await cache.match(HOME)) return;
  try {
    for (const url of urls.map((each) => new URL(each, HOME))) {
      const stamp = url.searchParams.get("version");
      const isStamped = async (body) => !stamp || (await body.slice(-stamp.length).text()) === stamp;
      await cache.put(url, await download(url.href, isStamped));
    }
    // If the page is still this build's, no other was uploaded in the meantime.
    const isOurs = async (body) => (await body.text()).includes(version);
    await cache.put(HOME, await download(HOME + "index.html", isOurs));
  } catch {
    return caches.delete(name);
  }
  for (const old of await caches.keys()) if (old.startsWith(PREFIX) && old !== name) await caches.delete(old);
}

let keeping = Promise.resolve();
addEventListener("message", (event) => {
  keeping = keeping.then(() => keep(event.data)).catch(() => {});
  event.waitUntil(keeping);
});

async function networkFirst(request, keptAs) {
  const isPage = request.mode === "navigate";
  const asking = fetch(request, isPage ? { cache: "no-cache" } : undefined).then(async (response) => {
    if (isPage) await response.clone().blob(); // it may be cut
    return response;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([asking.catch(() => {}), late]);
  return response && response.status < 500 ? response : ((await kept(keptAs)) ?? asking);
}

// Other pages of the host are not ours. A zip's address has its version, so a kept one is right.
addEventListener("fetch", (event) => {
  const { request } = event, url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    const isOurs = [HOME, HOME + "index.html"].includes(url.origin + url.pathname);
    if (isOurs) event.respondWith(networkFirst(request, HOME));
  } else if (url.searchParams.has("version")) {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  } else {
    event.respondWith(networkFirst(request, url));
  }
});
