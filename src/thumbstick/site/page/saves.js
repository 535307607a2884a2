// Keeps the files that a game writes, in IndexedDB, and puts them back when the page next opens.
// `name` tells this game from the others on its host. Where storage is forbidden, nothing is kept.
async function keepFiles(FS, name) {
  const FOLDERS = ["/game/", "/home/", "/libsdl/"]; // the last is pygame.system.get_pref_path's
  const LARGEST = 32 * 2 ** 20; // bytes in one file
  const QUIET = 250; // milliseconds between two saves, since a log may be written on every frame
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const modeOf = (path) => FS.analyzePath(path).object?.mode ?? 0;
  const warn = (error) => console.warn("The game's files cannot be saved.", error);

  // What this build has at a path. A saved copy counts only over the very file that it replaced.
  const packed = new Map();
  function fingerprint(path) {
    if (!packed.has(path)) {
      const bytes = FS.isFile(modeOf(path)) ? FS.readFile(path) : null;
      const hash = bytes?.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 1);
      packed.set(path, bytes ? bytes.length + "/" + hash : "");
    }
    return packed.get(path);
  }

  let database;
  const files = (mode) => database.transaction("files", mode).objectStore("files");
  try {
    const opening = indexedDB.open("thumbstick-files " + name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    database = await done(opening);

    for (const saved of await done(files("readonly").getAll())) restore(saved);
  } catch (error) {
    return warn(error);
  }

  function restore({ path, replaced, isFolder, bytes }) {
    try {
      if (replaced !== fingerprint(path)) files("readwrite").delete(path);
      else if (isFolder) FS.mkdirTree(path);
      else if (!bytes) FS.unlink(path);
      else {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes);
      }
    } catch (error) {
      warn(error); // as when this build has a file where the old one had a folder
    }
  }

  const changed = new Set();
  let timer = null, lastSave = -QUIET;
  function save() {
    clearTimeout(timer);
    [timer, lastSave] = [null, performance.now()];
    if (!changed.size) return;
    try {
      const store = files("readwrite");
      store.transaction.onabort = () => warn(store.transaction.error);
      for (const path of changed) {
        const [mode, replaced] = [modeOf(path), packed.get(path)];
        if (!mode && !replaced) store.delete(path);
        else if (!FS.isFile(mode)) store.put({ path, replaced, isFolder: FS.isDir(mode) });
        else if (FS.stat(path).size > LARGEST) warn(path + " is larger than 32 MB.");
        else store.put({ path, replaced, bytes: FS.readFile(path) });
      }
      changed.clear();
      store.transaction.commit?.();
    } catch (error) {
      warn(error);
    }
  }

  // Called before a change, while the file is still as the build has it.
  function note(relative) {
    const { parentExists, parentPath, name } = FS.analyzePath(relative);
    const path = parentPath + "/" + name;
    if (!parentExists || !FOLDERS.some((folder) => path.startsWith(folder))) return;
    fingerprint(path);
    changed.add(path);
    timer ??= setTimeout(save, lastSave + QUIET - performance.now());
  }

  function noteMove(from, to) {
    note(from);
    note(to);
    if (FS.isDir(modeOf(from))) {

      const below = (path) => FS.isDir(modeOf(from + path))
        ? FS.readdir(from + path).filter((name) => !/^\.\.?$/.test(name))
          .flatMap((name) => [path + "/" + name, ...below(path + "/" + name)])
        : [];
      const target = FS.analyzePath(to);
      for (const path of below("")) {
        note(from + path);
        const moved = target.parentPath + "/" + target.name + path;
        fingerprint(moved);
        changed.add(moved);
      }
    }
  }

  const WRITING = 1 | 2; // O_WRONLY and O_RDWR
  const isPath = (path) => typeof path === "string";
  for (const [call, before] of Object.entries({
    open: (path, flags) => isPath(path) && flags & WRITING && note(path),
    write: (stream) => stream.path && FS.isFile(stream.node.mode) && note(stream.path),
    truncate: (path) => isPath(path) && note(path),
    mkdir: note,
    rmdir: note,
    unlink: note,
    rename: noteMove,
  })) {
    const original = FS[call];
    FS[call] = (...values) => {
      before(...values);
      return original.apply(FS, values);
    };
  }
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
