// Downloads one build, whole, and starts Pyodide. It ends in a Python or in an error.

// Pyodide fetches its own files, and would wait for ever for one that fails. So until `load` has
// returned, we read along with every download.
async function watchDownloads(load) {
  const STALLED = 20_000; // milliseconds with no byte
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  let received = 0, open = 0, isStalled = false, isOver = false, timer, fail;
  const failure = new Promise((_, reject) => (fail = reject));
  const failAs = (name) => (error) => {
    fail(new Error(`${name}: ${error.message}`));
    throw error;
  };

  // The clock runs only while a download is open, since a slow phone takes long to start Python.
  function progress(bytes) {
    if (isOver) return;
    notices.loaded(0.95 * Math.min((received += bytes) / site.bytes, 1));
    if (isStalled) notices.stalled((isStalled = false));
    clearTimeout(timer);
    if (open) timer = setTimeout(() => notices.stalled((isStalled = true)), STALLED);
  }
  async function readAlong(response) {
    if (!response.ok) throw new Error("the server answered " + response.status);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) progress(part.value.length);
  }

  globalThis.fetch = (address, options) => {
    const url = new URL(address, location);
    // A new build has new files under the old names.
    const answer = fetch(url, url.origin === location.origin ? { ...options, cache: "no-cache" } : options);
    const count = (change) => ((open += change), progress(0));
    count(1);
    answer.then(readAlong).then(() => count(-1), failAs(url.pathname.split("/").pop())).catch(ignore);
    return answer;
  };
  WebAssembly.instantiateStreaming = (...values) => instantiateStreaming(...values).catch(failAs("Python"));
  try {
    return await Promise.race([load(), failure]);
  } finally {
    isOver = true;
    clearTimeout(timer);
    Object.assign(globalThis, { fetch });
    Object.assign(WebAssembly, { instantiateStreaming });
  }
}

// A zip's last bytes are its version, so one that is cut short or from another build shows.
async function downloadZip(name) {
  const version = site.zips[name];
  const response = await fetch(`${name}?version=${version}`);
  const content = await response.arrayBuffer();
  if (response.ok && new TextDecoder().decode(content.slice(-version.length)) === version) return content;
  throw new Error(`${name} is missing, incomplete or from another version of the game.`);
}

// The browser may have taken this page from its cache. One reload is all that can help.
async function getNewestPage() {
  if (navigator.serviceWorker?.controller) return; // which has just asked the server
  const response = await fetch("version.txt", { cache: "no-cache" });
  const [newest, key] = [await response.text(), "thumbstick-reloaded " + location.pathname];
  if (!response.ok || newest === site.version || sessionStorage.getItem(key) === newest) return;
  sessionStorage.setItem(key, newest);
  if (notices.state() !== "playing") location.reload();
}

// `prepare` gets Python's files before Python starts.
async function loadPython(prepare) {
  if (location.protocol === "file:") throw new Error("Open this page through a web server.");
  getNewestPage().catch(ignore);
  return watchDownloads(async () => {
    const options = {
      packages: [...site.packages, ...site.wheels.map((wheel) => new URL(wheel, location).href)],
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
      async fsInit(FS, { sitePackages }) {
        await prepare(FS);
        FS.mkdirTree(sitePackages);
        FS.writeFile(sitePackages + "/sitecustomize.py", site.sitecustomize);
      },
    };
    const [python, libraries, files] = await Promise.all([
      import(site.pyodide + "pyodide.mjs").then((module) => module.loadPyodide(options)),
      downloadZip("libraries.zip"),
      downloadZip("game.zip"),
    ]);
    const plain = (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
    const loaded = Object.keys(python.loadedPackages).map(plain);
    const wanted = [...site.packages, ...site.wheels.map((wheel) => wheel.split(/[/-]/)[1])];
    const missing = wanted.filter((name) => !loaded.includes(plain(name)));
    if (missing.length) throw new Error(`Could not load ${missing.join(", ")}.`);
    python.unpackArchive(libraries, "zip", { extractDir: python._api.sitePackages });
    python.unpackArchive(files, "zip", { extractDir: "/game" });
    return python;
  });
}

// A page in another site's frame cannot be opened offline, and on itch.io each upload would
// leave one more copy. Plain http has no service workers.
async function keepForOffline() {
  if (top !== self || !navigator.serviceWorker) return;
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const fromCdn = fetched.filter((url) => url.startsWith(site.pyodide));
  await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ version: site.version, urls: [...new Set([...site.files, ...fromCdn])] });
}
