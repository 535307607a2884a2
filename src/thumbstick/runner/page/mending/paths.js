// Makes the file system find a path as Windows does. Python, SDL and SQLite all come through here.
({ FS }) => {
  const { lookupPath, readdir } = FS;
  const NOT_THE_GAMES = /^\/(lib|dev|proc)\//;
  const STDERR = 2;
  const told = new Set();
  const plain = (name) => name.normalize().toUpperCase().replace(/[. ]+$/, "");

  function attempt(find, otherwise) {
    try {
      return find();
    } catch (error) {
      if (error instanceof FS.ErrnoError) return otherwise;
      throw error;
    }
  }
  const exists = (path) => attempt(() => Boolean(lookupPath(path)), false);

  // The name in this folder that is meant. A name that could mean two files means neither.
  function spelled(folder, name) {
    if (exists(`${folder}/${name}`)) return name;
    const wanted = plain(name);
    const names = attempt(() => readdir(folder || "/"), []);
    const alike = names.filter((other) => wanted && plain(other) === wanted);
    if (alike.length > 1) {
      const found = alike.sort().map((other) => `'${other}'`).join(" or ");
      tell(`'${name}' could be ${found} in ${folder}. Spell it exactly, or rename one of them.`);
    }
    return alike.length === 1 ? alike[0] : name;
  }

  function tell(words) {
    if (told.has(words)) return;
    told.add(words);
    const bytes = new TextEncoder().encode(words + "\n");
    FS.write(FS.getStream(STDERR), bytes, 0, bytes.length);
  }

  const follow = (folder, names) =>
    names.reduce((path, name) => `${path}/${spelled(path, name)}`, folder);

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
        const path = follow(folder, names.slice(start));
        if (exists(path)) return path;
      }
    }
  }

  function forgiven(path) {
    if (typeof path !== "string" || !path || NOT_THE_GAMES.test(path) || exists(path)) return path;
    const names = split(path.startsWith("/") ? path : `${FS.cwd()}/${path}`);
    const drive = names.findIndex((name) => /^[a-z]:$/i.test(name));
    return (drive >= 0 && fromDrive(names.slice(drive + 1))) || follow("", names) || "/";
  }

  const takingAPath = "open stat lstat mkdir rmdir unlink chdir chmod utime truncate readlink statfs";
  for (const name of [...takingAPath.split(" "), "lookupPath"]) {
    const original = FS[name];
    FS[name] = (path, ...rest) => original(forgiven(path), ...rest);
  }
  const { rename } = FS;
  FS.rename = (from, to) => rename(forgiven(from), forgiven(to));

  // Games take the frames of an animation in the order in which Windows lists them.
  const inOrder = (a, b) => (a.toUpperCase() < b.toUpperCase() ? -1 : 1);
  FS.readdir = (path) => readdir(forgiven(path)).sort(inOrder);
}
