// The loudspeaker and the screen, which are the game's only while it is being played.
const isPlaying = () => !document.hidden && notices.state() === "playing";

// A browser grants much only within a tap or a key press, and takes it back from a hidden page.
function whenPlayChanges(listener) {
  const types = ["pointerup", "touchend", "keydown", "visibilitychange", "noticechange"];
  for (const type of types) addEventListener(type, listener, true);
}

// iOS also stops sound after a call. A hidden page gets no frames, so its sound must stand still too.
function mindSound() {
  if (!globalThis.AudioContext) return;
  const contexts = new Set();
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      // Or an iPhone on silent plays nothing.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      super(...options);
      contexts.add(this);
    }
  };
  whenPlayChanges(() => {
    for (const each of contexts) {
      if (each.state === "closed") contexts.delete(each);
      else (isPlaying() ? each.resume() : each.suspend()).catch(ignore);
    }
  });
}

// A player with a gamepad, or one who only watches, never touches the screen.
function keepScreenAwake() {
  const isAllowed = document.featurePolicy?.allowsFeature("screen-wake-lock") ?? true;
  if (!isAllowed || !navigator.wakeLock) return;
  let lock = null, last = Promise.resolve();
  async function mind() {
    const isHeld = lock?.released === false;
    if (isPlaying() && !isHeld) lock = await navigator.wakeLock.request("screen");
    else if (!isPlaying() && isHeld) await lock.release();
  }
  whenPlayChanges(() => (last = last.then(mind).catch(ignore)));
}

// An iPhone has no full screen, and an iframe has it only where it is allowed.
function toggleFullScreen() {
  if (!document.fullscreenEnabled) return false;
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  else document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(ignore);
  return true;
}

function offerFullScreen() {
  const button = document.getElementById("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    toggleFullScreen();
    button.blur(); // or Space and Enter would press it again
  };
}
