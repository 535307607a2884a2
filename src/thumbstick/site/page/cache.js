// Keeps the folder /cache, which has bytecode, for the next visit. Losing it only costs time.
async function openCache() {
  const FOLDER = "/cache";
  const DELAY = 2000; // milliseconds, so that the game starts first
  const database = await openDatabase("thumbstick-cache " + site.id).catch(ignore);
  const records = (await database?.read().catch(ignore)) ?? [];
  const changed = new Set();
  let FS;

  function save() {
    const files = [...changed].map((path) => ({ path, ...recordOf(FS, path) }));
    changed.clear();
    const keep = (store) => files.forEach((file) => (file.bytes ? store.put(file) : store.delete(file.path)));
    database?.write(keep).catch(ignore);
  }

  return {
    restore(files) {
      (FS = files).mkdir(FOLDER);
      for (const record of records.splice(0)) putBack(FS, record.path, record);
    },
    note(path) {
      if (!path.startsWith(FOLDER + "/")) return;
      if (!changed.size) setTimeout(save, DELAY);
      changed.add(path);
    },
  };
}
