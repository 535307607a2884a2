// Makes the file system find a path as Windows does. Python, SDL and SQLite all come through here.
({ FS }) => {
  const { readdir, rename } = FS;
  const NOT_THE_GAMES = /^\/(lib|dev|proc)\//;
  const OF_EVERY_USER = /^\/home\/[^/]+\/(Documents|Desktop|Saved Games|AppData(\/(Local|Roaming))?)$/i;
  const STDERR = 2;
  const told = new Set();
  const plain = (name) => name.normalize().toUpperCase().replace(/[. ]+$/, "");

  // All of the game's files are in memory. Asking their folders is much quicker than failing to open.
  const inside = (folder) => (folder && FS.isDir(folder.mode) && folder.contents) || {};
  const has = (folder, name) => Object.hasOwn(inside(folder), name);
  const child = (folder, name) => (has(folder, name) ? folder.contents[name] : undefined);
  const exists = (path) => Boolean(path.split("/").filter(Boolean).reduce(child, FS.root));

  // The name in this folder that is meant. A name that could mean two files means neither.
  function spelled(folder, name) {
    if (has(folder, name)) return name;
    const wanted = plain(name);
    const alike = Object.keys(inside(folder)).filter((other) => plain(other) === wanted);
    if (alike.length > 1) {
      const found = `${alike.sort().map((other) => `'${other}'`).join(" or ")} in ${FS.getPath(folder)}`;
      tell(`'${name}' could be ${found}. Spell it exactly, or rename one of them.`);
    }
    return alike.length === 1 ? alike[0] : name;
  }

  function tell(words) {
    if (told.has(words)) return;
    told.add(words);
    const bytes = new TextEncoder().encode(words + "\n");
    FS.write(FS.getStream(STDERR), bytes, 0, bytes.length);
  }

  function follow(names) {
    let folder = FS.root, path = "";
    for (const name of names) {
      const real = spelled(folder, name);
      path += `/${real}`;
      // These are made only when a game asks, or every game would seem to have saved something.
      // `FS.mkdir` would ask for this path again.
      const isDue = folder && !has(folder, real) && OF_EVERY_USER.test(path);
      if (isDue) folder.node_ops.mknod(folder, real, folder.mode, 0);
      folder = child(folder, real);
    }
    return path || "/";
  }

  // Windows takes ".." from the text alone, so `game.py/../art` is a folder.
  function split(path) {
    const names = [];
    for (const name of path.split(/[\\/]/)) {
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    }
    return names;
  }

  // In C:\Users\ann\snake\art\head.png, some end of the path is a file of the game's own.
  function fromDrive(names) {
    for (let start = 0; start < names.length; start++) {
      for (const folder of [FS.cwd(), "/game"]) {
        const path = follow([...split(folder), ...names.slice(start)]);
        if (exists(path)) return path;
      }
    }
  }

  function forgiven(path) {
    if (typeof path !== "string" || !path || NOT_THE_GAMES.test(path)) return path;
    const whole = path.startsWith("/") ? path : `${FS.cwd()}/${path}`;
    if (exists(whole)) return path;
    const names = split(whole);
    const drive = names.findIndex((name) => /^[a-z]:$/i.test(name));
    return (drive >= 0 && fromDrive(names.slice(drive + 1))) || follow(names);
  }

  const takingAPath = "open stat lstat mkdir rmdir unlink chdir chmod utime truncate readlink statfs";
  for (const name of [...takingAPath.split(" "), "lookupPath"]) {
    const original = FS[name];
    FS[name] = (path, ...rest) => original(forgiven(path), ...rest);
  }
  FS.rename = (from, to) => rename(forgiven(from), forgiven(to));

  // Games take the frames of an animation in the order in which Windows lists them.
  const inOrder = (a, b) => (a.toUpperCase() < b.toUpperCase() ? -1 : 1);
  FS.readdir = (path) => readdir(forgiven(path)).sort(inOrder);
}
