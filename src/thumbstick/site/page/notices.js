// What the page says to the player. While a notice is up, the game stands still and gets no keys.
const notices = (() => {
  const CALM = 600; // milliseconds with no press, before a button can be pressed
  const notice = document.getElementById("notice");
  const [words, details, progress] = ["p", "pre", "progress"].map((tag) => notice.querySelector(tag));
  const buttons = [...notice.querySelectorAll("button")];
  const reload = () => location.reload();
  let state = "loading"; // and then "playing", "interrupted" or "ended"
  let calming, padTimer;

  function enter(next) {
    state = next;
    notice.hidden = state === "playing";
    clearInterval(padTimer);
    if (!notice.hidden) watchPads();
    dispatchEvent(new Event("noticechange"));
  }

  // `offers` has the label and the action of up to two buttons. The first is the safe one.
  function show(text, more, offers) {
    words.textContent = text;
    details.textContent = more;
    buttons.forEach((button, index) => {
      const [label, action] = offers[index] || [];
      Object.assign(button, { hidden: !label, textContent: label, onclick: action });
    });
    // The cause is at a traceback's end. It can scroll only once the notice has been laid out.
    queueMicrotask(() => (details.scrollTop = details.scrollHeight));
    document.exitPointerLock?.();
    waitForCalm();
  }

  // A player who is still tapping as the game ends must get to read this.
  function waitForCalm() {
    for (const button of buttons) button.disabled = true;
    clearTimeout(calming);
    calming = setTimeout(() => {
      for (const button of buttons) button.disabled = false;
      if (!notice.hidden) buttons[0].focus();
    }, CALM);
  }

  function press(key) {
    const shown = buttons.filter((button) => !button.hidden);
    const at = Math.max(shown.indexOf(document.activeElement), 0);
    if (buttons[0].disabled) waitForCalm();
    else if (key.startsWith("Arrow")) shown[(at + 1) % shown.length]?.focus();
    else shown[at]?.click();
  }

  function watchPads() {
    let before = true;
    padTimer = setInterval(() => {
      const isDown = (number) => connectedPads().some((pad) => pad.buttons[number]?.pressed);
      const key = isDown(0) ? "Enter" : [12, 13, 14, 15].some(isDown) && "Arrow";
      if (key && !before) press(key);
      before = key;
    }, 50);
  }

  // The browser itself would press a button for a key that has been down since before the notice.
  function takeKey(event) {
    if (notice.hidden || state === "loading") return;
    const isOurs = /^( |Enter|Arrow.*)$/.test(event.key) && event.target.id !== "full-screen";
    if (isOurs) event.preventDefault();
    if (event.type === "keyup") return; // the game must hear of it, or the key would stick
    event.stopImmediatePropagation();
    if (isOurs && !event.repeat) press(event.key);
  }
  for (const type of ["keydown", "keyup"]) addEventListener(type, takeKey, true);
  addEventListener("pointerdown", () => !notice.hidden && buttons[0].disabled && waitForCalm(), true);

  function open(next, text, more, offers) {
    progress.hidden = true;
    enter(next);
    show(text, more, offers);
  }

  return {
    state: () => state,
    loaded: (share) => (progress.value = share),
    stalled: (is) =>
      is
        ? show("The download has stalled. Check your connection.", "", [["Try again", reload]])
        : show("Loading…", "", []),
    play: () => state === "loading" && enter("playing"),
    warnUnsaved: (text) => (document.getElementById("unsaved").textContent = text),

    // `offers` gets the action that goes back to the game.
    interrupt(text, more = "", offers = (carryOn) => [["Carry on", carryOn]]) {
      if (state !== "ended") open("interrupted", text, more, offers(() => enter("playing")));
    },

    // The first end is the cause, and any later one follows from it.
    end(text, more = "", { label = "Play again", clear } = {}) {
      if (state === "ended") return;
      const question = "Delete this game's saved files? All your progress will be lost for good.";
      const ask = () => show(question, "", [["Keep them", tell], ["Delete them", clear]]);
      const tell = () => open("ended", text, more, [[label, reload], clear && ["Clear saved files", ask]]);
      tell();
    },
  };
})();

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // on plain http, or in a frame that may not have them
  }
}
