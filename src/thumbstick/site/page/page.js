// Loads the game, hands it to thumbstick.runner.page.boot, and tells the player how it ended.
const MOST_MISSED = 100, LINES_AT_A_CRASH = 5;
const isPygame = site.packages.includes("pygame-ce");
const missed = new Set(); // the last paths that the game looked for in vain
let python, boot, saves, hasShownAPicture = false;

function miss(path) {
  if (!path.startsWith("/game/")) return;
  missed.delete(path);
  if (missed.add(path).size > MOST_MISSED) missed.delete(missed.values().next().value);
}

// This is how SDL shows a picture.
const drawing = CanvasRenderingContext2D.prototype, { putImageData } = drawing;
const gameCanvas = document.getElementById("game");
drawing.putImageData = function (...values) {
  if (this.canvas === gameCanvas) [hasShownAPicture, drawing.putImageData] = [true, putImageData];
  putImageData.apply(this, values);
};

const paragraphs = (...texts) => texts.filter(Boolean).join("\n\n");

// A saved file may be what stops the game at every start.
function fail(words, details) {
  const clear = () => saves.clear().finally(() => location.reload());
  notices.end(words, details, { clear: saves?.hasFiles() && clear });
  saves?.save();
}

// What Python needs of the page.
globalThis.thumbstickPage = {
  nextFrame: frames.next,
  started: notices.play,
  isInterrupted: () => notices.state() === "interrupted",
  save: () => saves?.save(),
  missed: () => JSON.stringify([...missed]),
  finished() {
    saves.save();
    if (hasShownAPicture || !isPygame) notices.end("Thanks for playing.");
    else notices.end("The game has ended.", terminal.printed());
  },
  exited: (words, advice) => fail(words || "The game has stopped.", paragraphs(terminal.printed(), advice)),
  crashed(traceback, advice) {
    console.error(traceback);
    const printed = hasShownAPicture ? terminal.lastLines(LINES_AT_A_CRASH) : terminal.printed();
    fail("The game has stopped.", paragraphs(printed, traceback, advice));
  },
  taskFailed: (traceback) => notices.interrupt("A part of the game has stopped.", traceback),
  isFullScreen: () => Boolean(document.fullscreenElement),
  toggleFullScreen,
  useFont(file) {
    for (const face of document.fonts) if (face.family === "thumbstick") document.fonts.delete(face);
    document.fonts.add(new FontFace("thumbstick", python.FS.readFile(file)));
  },
  id: site.id,
};

// After this, Python can do nothing more, as after os.abort() or when memory has run out.
function onFatalError(error) {
  boot = null;
  if (error.status === 0) thumbstickPage.finished(); // os._exit(0)
  else fail("Python has stopped.", paragraphs(terminal.printed(), error.message));
}

// A listener of the game's has raised. A browser's extensions throw errors too, which are not ours.
addEventListener("error", (event) => {
  if (event.error?.name !== "PythonError" || !boot) return;
  event.preventDefault();
  boot.end_with_last_error();
});

function saveOpenFiles() {
  boot?.flush();
  saves?.save();
}

// A phone may close a hidden page without a word.
addEventListener("visibilitychange", () => document.hidden && saveOpenFiles());

addEventListener("pagehide", () => {
  saves?.close();
  const hasNotBegun = document.querySelector(".thumbstick-cover");
  if (!boot || hasNotBegun || notices.state() === "ended") return;
  saves?.setUnfinished(isPygame); // no other game gets QUIT
  boot.close();
  frames.hurry(() => {
    saveOpenFiles();
    saves?.setUnfinished(false);
  });
});
// The game runs in microtasks between these two listeners, unless the browser kills the page.
addEventListener("pagehide", () => saves?.setUnfinished(false));

offerFullScreen();
keepScreenAwake();
mindSound();
// SDL tries to prevent a touchcancel on the canvas, for which Chromium logs an error.
addEventListener("touchcancel", (event) => event.stopPropagation(), true);

try {
  const opening = openCache();
  const prepare = async (FS) => {
    const cache = await opening;
    cache.restore(FS);
    watchFiles(FS, (path) => (cache.note(path), saves?.note(path)), miss);
  };
  globalThis.pyodide = python = await loadPython(prepare); // also for the browser's console
  python._api.on_fatal = onFatalError;
  python._api.scheduleCallback = frames.scheduler(python._api.scheduleCallback);
  terminal.connect(python);
  boot = python.pyimport("thumbstick.runner.page.boot");
  (saves = await openSaves()).restore(python.FS);
} catch (error) {
  notices.end("The game could not be loaded.", error?.message ?? error, { label: "Try again" });
  throw error;
}
keepForOffline().catch(ignore);
await boot.start(JSON.stringify(site)).catch((error) => fail("The game has stopped.", error.message));
