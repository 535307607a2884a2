// Python's files as records, and a database of those. A record is { path, bytes, time } for a
// file, { path, isFolder: true } for a folder, and has neither for a packed file that was deleted.

const nodeAt = (FS, path) => FS.analyzePath(path, true).object;
const isOpen = (FS, node) => FS.streams.some((stream) => stream?.node === node);

function pathsFrom(FS, node) {
  const children = FS.isDir(node.mode) ? Object.values(node.contents) : [];
  return [FS.getPath(node), ...children.flatMap((child) => pathsFrom(FS, child))];
}

function recordOf(FS, path) {
  const node = nodeAt(FS, path);
  if (!node || !FS.isFile(node.mode)) return { isFolder: Boolean(node && FS.isDir(node.mode)) };
  return { bytes: FS.readFile(path), time: FS.stat(path).mtime.getTime() };
}

function base64Of(bytes) {
  const CHUNK = 8192; // a call takes only so many arguments
  let letters = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    letters += String.fromCharCode.apply(null, bytes.subarray(at, at + CHUNK));
  }
  return btoa(letters);
}

// The record wins over whatever is in its way.
function putBack(FS, path, { bytes, isFolder, time }) {
  const isFolderAt = (path) => FS.isDir(nodeAt(FS, path)?.mode);
  const remove = (path) => (isFolderAt(path) ? FS.rmdir(path) : FS.unlink(path));
  function makeFolder(path) {
    if (!path || isFolderAt(path)) return;
    makeFolder(path.slice(0, path.lastIndexOf("/")));
    if (nodeAt(FS, path)) remove(path);
    FS.mkdir(path);
  }
  const node = nodeAt(FS, path);
  if (isFolder) return makeFolder(path);
  if (!bytes) return node && pathsFrom(FS, node).length === 1 && remove(path);
  if (isFolderAt(path)) pathsFrom(FS, node).reverse().forEach(remove);
  makeFolder(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes);
  if (time) FS.utime(path, time, time);
}

// Tells of each path that is changed, and of each that is looked for in vain.
function watchFiles(FS, changed, missed) {
  const NO_SUCH_FILE = 44;
  const change = (node) => (FS.isFile(node.mode) || FS.isDir(node.mode)) && changed(FS.getPath(node));
  function wrap(call, wrapper) {
    const original = FS[call].bind(FS);
    FS[call] = (...values) => wrapper(() => original(...values), ...values);
  }
  function after(call, nodeOf) {
    wrap(call, (original, ...values) => {
      const result = original();
      change(nodeOf(...values, result));
      return result;
    });
  }
  after("mknod", (...values) => values.at(-1));
  after("write", (stream) => stream.node);
  after("msync", (stream) => stream.node);
  after("doTruncate", (_, node) => node);
  for (const call of ["unlink", "rmdir", "rename"]) {
    wrap(call, (original, path) => {
      const node = nodeAt(FS, path);
      const before = node ? pathsFrom(FS, node) : [];
      original();
      for (const each of [...before, ...pathsFrom(FS, node)]) changed(each);
    });
  }
  for (const call of ["open", "stat"]) {
    wrap(call, (original, path) => {
      try {
        return original();
      } catch (error) {
        if (error.errno === NO_SUCH_FILE) missed(path.startsWith("/") ? path : `${FS.cwd()}/${path}`);
        throw error;
      }
    });
  }
}

async function openDatabase(name) {
  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  function connect() {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    return answerTo(opening);
  }
  let database = await connect();
  const files = (mode) => database.transaction("files", mode).objectStore("files");
  const attempt = (change) =>
    new Promise((resolve, reject) => {
      const store = files("readwrite");
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
      change(store);
      store.transaction.commit?.(); // now, since the page may be closing
    });

  return {
    read: () => answerTo(files("readonly").getAll()),
    // All of the change is made, or none. iOS drops a connection while the page is in the background.
    write: (change) =>
      attempt(change).catch(async () => {
        database = await connect();
        return attempt(change);
      }),
  };
}
