// Whose saves these are: which game's, and which of its tabs'.

// localStorage may be null, forbidden or full.
const notes = {
  attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  },
  get: (key) => notes.attempt(() => JSON.parse(localStorage.getItem(key))),
  set: (key, value) => notes.attempt(() => (localStorage.setItem(key, JSON.stringify(value)), true)),
  remove: (key) => notes.attempt(() => localStorage.removeItem(key)),
  keys: (start) => notes.attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [],
};

const openFilesOf = (owner) => openDatabase("thumbstick-files " + owner);
const lastWordsOf = (owner) => `thumbstick-closing ${owner} `;

// A game with nothing under its id gets a copy of what this address holds under its name. That is
// under an id that the author has lost or, from a site that had no id, under the address itself.
async function takeOver(database) {
  const address = location.pathname.replace(/[^/]*$/, "");
  const key = `thumbstick-owner ${address}${site.name}`;
  const before = notes.get(key) ?? address + site.oldName;
  if (before === site.id) return;
  function copyNotes(startOf) {
    if (notes.keys(startOf(site.id)).length) return;
    for (const old of notes.keys(startOf(before))) {
      const key = startOf(site.id) + old.slice(startOf(before).length);
      notes.attempt(() => localStorage.setItem(key, localStorage.getItem(old)));
    }
  }
  copyNotes((owner) => `thumbstick/${owner}/`); // the settings
  if (!(await database.read()).length) {
    const records = await (await openFilesOf(before)).read();
    await database.write((store) => records.forEach((record) => store.put(record)));
    copyNotes(lastWordsOf);
  }
  notes.set(key, site.id);
}

// Of two tabs, the one that was played last has the say over a file. So a tab that lay forgotten
// cannot put an old game over a newer one, as it closes or as a timer of its game runs out.
function shareWithTabs(overtaken) {
  const key = "thumbstick-played " + site.id;
  const times = () => notes.get(key) ?? {}; // by file, when its writer was last played
  const latest = () => Object.values(times()).reduce((most, time) => Math.max(most, time), 0);
  let played = latest();
  const play = (time = Date.now()) => (played = Math.max(played, time));

  function hear(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
    if (notices.state() === "playing" && !isShortcut) play();
  }
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, hear, true);
  function lastPlayed() {
    const pads = isPlaying() && document.hasFocus() ? connectedPads() : [];
    for (const pad of pads) play(performance.timeOrigin + (pad.timestamp || 0));
    return played;
  }

  const check = () => latest() > lastPlayed() && overtaken();
  addEventListener("storage", (event) => event.key === key && check());
  addEventListener("visibilitychange", () => document.hidden || check()); // it may have been frozen

  return {
    lastPlayed,
    haveSaved: () => Object.keys(times()).length > 0,
    takeTheLead: () => play(Math.max(Date.now(), latest() + 1)),
    // Those of the records that no tab has written which was played after `time`.
    allowed(records, time) {
      const known = times();
      return records.filter(({ path }) => !(known[path] > time));
    },
    wrote(records, time) {
      const known = times();
      for (const { path, isGone } of records) known[path] = isGone ? undefined : time;
      notes.set(key, known);
    },
  };
}
