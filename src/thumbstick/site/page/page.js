// Loads Pyodide and the game, runs it, and tells the player how it ended.
const { game, name, pyodide: home, packages: packageNames, bytes, wrap, zero } = document.body.dataset;
const packages = packageNames.split(" ").filter(Boolean);
const notice = document.getElementById("notice");
const again = document.getElementById("again");
const fullScreen = document.getElementById("full-screen");
const progress = notice.querySelector("progress");
const ignore = () => {};
let isOver = false;

function tell(words, details = "", offer = "Play again", accept = () => location.reload()) {
  isOver = true;
  notice.querySelector("p").textContent = words;
  notice.querySelector("pre").textContent = details;
  progress.hidden = true;
  Object.assign(again, { hidden: !offer, textContent: offer, onclick: accept });
  notice.hidden = false;
  // A player who is still tapping or holding a key as the game ends must get to read this.
  again.disabled = true;
  setTimeout(() => {
    again.disabled = false;
    again.focus();
  }, 600);
}

// The lines of a traceback before the game's first are Pyodide's and ours.
const fromTheGame = (traceback) =>
  traceback.replace(/(?<=^Traceback.*\n)(?: .*\n)*?(?= {2}File "\/game\/)/gm, "");

// A browser's extensions throw errors of their own, which must not end the game.
function failIfPython(error) {
  if (error?.name !== "PythonError") return;
  if (error.type === "SystemExit") thumbstickPage.ended("");
  else if (error.type === "CannotWait") thumbstickPage.cannotWait();
  else tell("The game has stopped.", fromTheGame(error.message));
}
addEventListener("error", (event) => {
  failIfPython(event.error);
  if (event.error?.type === "SystemExit") event.preventDefault(); // it is no error
});

// What Python needs of the page.
globalThis.thumbstickPage = {
  nextFrame: () => new Promise(requestAnimationFrame),
  ended: (words) => tell(words || "Thanks for playing."),
  taskFailed: (traceback) =>
    tell("A part of the game has stopped.", fromTheGame(traceback), "Carry on", () => {
      notice.hidden = true;
    }),
  cannotWait: () =>
    tell(
      "This browser is too old for this game. Please use Chrome or Edge 137, Firefox 153," +
        " Safari 27 or anything newer. An iPhone or iPad needs iOS 27.",
      "",
      "",
    ),
  isFullScreen: () => Boolean(document.fullscreenElement),
  // An iPhone has no full screen, and an iframe has it only where it is allowed.
  toggleFullScreen() {
    if (!document.fullscreenEnabled) return false;
    if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
    else document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(ignore);
    return true;
  },
  useFont(file) {
    for (const face of document.fonts) if (face.family === "thumbstick") document.fonts.delete(face);
    document.fonts.add(new FontFace("thumbstick", pyodide.FS.readFile(file)));
  },
};
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.onclick = () => {
  thumbstickPage.toggleFullScreen();
  fullScreen.blur(); // or Space and Enter would press it again
};

// A browser starts sound only within a tap or a key press, and iOS stops it again after a call.
// A hidden page gets no frames, so its game stands still, and its sound must too.
function mindSound() {
  const contexts = [];
  if (!globalThis.AudioContext) return;
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  const mind = () => {
    for (const each of contexts) (document.hidden ? each.suspend() : each.resume()).catch(ignore);
  };
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, mind, true);
  document.addEventListener("visibilitychange", mind);
}

// Pyodide fetches its own files, so every download is counted until `load` has returned.
async function withProgress(load) {
  const original = fetch;
  let received = 0;
  async function count(response) {
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      received += part.value.length;
      progress.value = 0.95 * Math.min(received / bytes, 1);
    }
  }
  globalThis.fetch = async (...request) => {
    const response = await original(...request);
    count(response).catch(ignore);
    return response;
  };
  try {
    return await load();
  } finally {
    globalThis.fetch = original;
  }
}

async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(file + ": " + response.status);
  return response.arrayBuffer();
}

async function load() {
  if (location.protocol === "file:") throw new Error("Open this page through a web server.");
  const [python, libraries, files] = await Promise.all([
    import(home + "pyodide.mjs").then((module) => module.loadPyodide({ packages })),
    download("libraries.zip"),
    download("game.zip"),
  ]);
  const missing = packages.filter((each) => !(each in python.loadedPackages));
  if (missing.length) throw new Error("Could not load " + missing.join(", ") + ".");
  const installed = python.runPython("__import__('site').getsitepackages()[0]");
  python.unpackArchive(libraries, "zip", { extractDir: installed });
  python.unpackArchive(files, "zip", { extractDir: "/game" });
  return python;
}

// asyncio would only log the exception of a task that nothing awaits. The game may yet await that
// task and cope, so the player can carry on.
const WATCH_TASKS = `
import asyncio, js, traceback

def show(loop, context):
    loop.default_exception_handler(context)
    if context.keys() == {"exception"} and not isinstance(context["exception"], SystemExit):
        js.thumbstickPage.taskFailed("".join(traceback.format_exception(context["exception"])))

asyncio.get_event_loop().set_exception_handler(show)
`;

const python = await withProgress(load).catch((error) => {
  tell("The game could not be loaded.", error?.message ?? error);
  throw error;
});
globalThis.pyodide = python; // for the browser's console
const path = "/game/" + game;
python.runPython(WATCH_TASKS, { globals: python.toPy({}) });
python.globals.set("__file__", path);
python.runPython("__import__('os').chdir('/game'); __import__('sys').path.insert(0, '/game')");
if (packages.includes("pygame-ce")) {
  globalThis.thumbstickApp = location.pathname.replace(/[^/]*$/, "") + name;
  await keepFiles(python.FS, thumbstickApp);
  mindSound();
  // SDL tries to prevent a touchcancel on the canvas, for which Chromium logs an error.
  addEventListener("touchcancel", (event) => event.stopPropagation(), true);
  const module = (name) => `__import__('importlib').import_module('thumbstick.${name}')`;
  // `wrap` names the controls document of a game that was not written for Thumbstick.
  const wrapping = wrap ? `${module("runner.session")}.wrap(${JSON.stringify(wrap)})\n` : "";
  const running = `await ${module("runner.page.script")}.run(__file__, ${zero ? "True" : "False"})`;
  python.runPythonAsync(wrapping + running).catch(reportError);
} else {
  const source = python.runPython("__import__('tokenize').open(__file__).read()");
  python.runPythonAsync(source, { filename: path, dedent: false }).catch(reportError);
}
// The script may run for as long as the game lasts, so wait only until it first gives way.
await python.runPythonAsync("pass");
notice.hidden = !isOver;
