// Keeps the files that a game writes, and puts them back over those of any build.
async function openSaves() {
  const NOT_KEPT = /^\/(tmp|dev|proc|lib|cache)(\/|$)|\/__pycache__(\/|$)/;
  const HOMES = /^\/(home|libsdl)(\/|$)/; // the second is pygame.system.get_pref_path's
  const QUIET = 250; // milliseconds between two saves, since a log may be written on every frame
  const BYTES_A_MILLISECOND = 20_000; // a big save is followed by a longer quiet
  const RETRY = 5000;
  const scriptFolder = ("/game/" + site.script).split("/").slice(1, -1);

  // A stored path has "/game" for the script's folder, as in "/game/../saves/one". So a save
  // stays in its place when a later build packs more from above that folder.
  function storedPath(path) {
    if (HOMES.test(path)) return path;
    const parts = path.split("/").slice(1);
    let shared = 0;
    while (shared < scriptFolder.length && parts[shared] === scriptFolder[shared]) shared++;
    return ["/game", ...scriptFolder.slice(shared).fill(".."), ...parts.slice(shared)].join("/");
  }
  function realPath(stored) {
    if (HOMES.test(stored)) return stored;
    const parts = [...scriptFolder];
    for (const part of stored.split("/").slice(2)) part === ".." ? parts.pop() : parts.push(part);
    return "/" + parts.join("/");
  }

  let FS, packed, timer, quietUntil = 0, isWatching = false, isClosing = false, hasFiles = false;
  const changed = new Set(); // real paths
  const unconfirmed = new Map(); // the records on their way to the database, by stored path
  const ownLastWords = lastWordsOf(site.id) + Math.random();
  const unfinished = "thumbstick-unfinished " + site.id;
  let inherited = []; // the keys of the last words that this tab has read

  // If the saves cannot be read, nothing is written: a new game would go over them.
  let database, unusable, stored = [];
  try {
    const opened = await openFilesOf(site.id);
    await takeOver(opened);
    [stored, database] = [await opened.read(), opened];
  } catch (error) {
    unusable = error;
  }

  const tabs = shareWithTabs(() =>
    notices.interrupt("This game has been played and saved in another tab.", "", (carryOn) => [
      ["Load that save", () => location.reload()],
      ["Carry on here", async () => {
        restore(await database.read().catch(() => []));
        tabs.takeTheLead();
        carryOn();
      }],
    ]),
  );

  // Or the player would take a new game for the loss of their saves.
  if (unusable && tabs.haveSaved()) {
    notices.interrupt("Your saved game could not be opened.", unusable.message, (carryOn) => [
      ["Try again", () => location.reload()],
      ["Play without it", carryOn],
    ]);
  }

  function restore(records) {
    isWatching = false;
    // Backwards, so that a deleted folder is empty by its turn.
    for (const record of [...records].reverse()) {
      const path = realPath(record.path);
      if (!record.bytes && !record.isFolder) packed.add(path);
      putBack(FS, path, record);
    }
    hasFiles ||= records.length > 0;
    isWatching = true;
  }

  let hasFailed = false;
  function report(error) {
    const why =
      error?.name === "QuotaExceededError"
        ? "The browser has no room for it. Free some space on this device."
        : "The browser does not let this page keep files, as may happen in a private window.";
    notices.warnUnsaved(error ? why : "");
    if (error) console.warn("The game's files cannot be saved.", error);
    if (error && !hasFailed) notices.interrupt("Your game could not be saved.");
    if (error && notices.state() === "ended") notices.warnUnsaved("Your game could not be saved. " + why);
    hasFailed = Boolean(error);
  }

  function saveSoon() {
    timer ??= isClosing ? (queueMicrotask(save), 0) : setTimeout(save, quietUntil - performance.now());
  }

  function takeChanges() {
    const records = [];
    for (const path of changed) {
      const node = nodeAt(FS, path), record = { path: storedPath(path), ...recordOf(FS, path) };
      // Opening a file to write empties it. Until it is written or closed, the old save is the save.
      if (record.bytes?.length === 0 && isOpen(FS, node)) continue;
      changed.delete(path);
      records.push(node || packed.has(path) ? record : { path: record.path, isGone: true });
    }
    return records;
  }

  function save() {
    clearTimeout(timer);
    timer = null;
    const played = tabs.lastPlayed(), records = tabs.allowed(takeChanges(), played);
    const size = records.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
    quietUntil = performance.now() + Math.max(QUIET, size / BYTES_A_MILLISECOND);
    if (changed.size && !isClosing) saveSoon();
    if (!database) return records.some(({ bytes }) => bytes) && report(unusable);
    if (records.length) store(records, played);
    if ((isClosing || document.hidden) && unconfirmed.size) leaveLastWords(played);
  }

  async function store(records, played) {
    if (!hasFiles) askToPersist();
    hasFiles = true;
    tabs.wrote(records, played);
    for (const record of records) unconfirmed.set(record.path, record);
    try {
      await database.write((files) => {
        for (const record of records) record.isGone ? files.delete(record.path) : files.put(record);
      });
    } catch (error) {
      for (const { path } of records) changed.add(realPath(path));
      quietUntil = performance.now() + RETRY;
      if (!isClosing) saveSoon();
      return report(error ?? new Error("The save was aborted."));
    }
    for (const record of records) if (unconfirmed.get(record.path) === record) unconfirmed.delete(record.path);
    if (unconfirmed.size) return;
    [ownLastWords, ...inherited.splice(0)].forEach(notes.remove);
    if (hasFailed) report(null);
  }

  // A page that is closed or frozen may take its last writes to the database with it, but not those
  // to localStorage. Of files that are too big for that, the next visit can at least tell.
  function leaveLastWords(played) {
    const wordsUpTo = (size) =>
      [...unconfirmed.values()].map(({ bytes, ...record }) =>
        !bytes ? record : bytes.length > size ? { ...record, isTooBig: true } : { ...record, text: base64Of(bytes) },
      );
    [3 * 2 ** 20, 2 ** 16, 0].some((size) => notes.set(ownLastWords, { played, records: wordsUpTo(size) }));
  }

  function readLastWords() {
    if (notes.get(unfinished)) {
      notes.remove(unfinished);
      notices.interrupt("The browser closed this game before it had ended, so its last save may be missing.");
    }
    inherited = notes.keys(lastWordsOf(site.id));
    const all = inherited.map(notes.get).filter(Boolean).sort((one, other) => one.played - other.played);
    for (const { text, isTooBig, ...record } of all.flatMap((each) => tabs.allowed(each.records, each.played))) {
      const path = realPath(record.path);
      if (text !== undefined) record.bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
      if (!isTooBig) {
        putBack(FS, path, record);
        note(path);
      } else if (!stored.some((kept) => kept.path === record.path && kept.time >= record.time)) {
        notices.interrupt("The game was closed before it could finish saving. You have the save before that.");
      }
    }
    if (!changed.size) inherited.splice(0).forEach(notes.remove);
  }

  // So that a full disk does not cost the saves. Firefox would put a question over the game.
  function askToPersist() {
    if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(ignore);
  }

  function note(path) {
    if (!isWatching || NOT_KEPT.test(path)) return;
    changed.add(path);
    saveSoon();
  }

  addEventListener("pageshow", () => (isClosing = false));
  return {
    note,
    save,
    hasFiles: () => hasFiles || changed.size > 0,
    restore(files) {
      FS = files;
      packed = new Set(pathsFrom(FS, nodeAt(FS, "/game")));
      restore(stored);
      if (database) readLastWords();
      stored = [];
    },
    close() {
      isClosing = true;
      save();
    },
    // If this is never taken back, the page was killed while the game was dealing with QUIT.
    setUnfinished: (is) => (is ? notes.set(unfinished, true) : notes.remove(unfinished)),
    async clear() {
      isWatching = false;
      changed.clear();
      unconfirmed.clear();
      notes.keys(lastWordsOf(site.id)).forEach(notes.remove);
      await database?.write((files) => files.clear());
    },
  };
}
