// When Python runs: at animation frames, not under a notice, and at once while the page closes.
const frames = (() => {
  // After its page was closed a game gets so many frames, however slow, and then so many milliseconds.
  const LAST_FRAMES = 10, LAST_WORDS = 1000;
  const LONGEST_SKIP = 10; // seconds
  const sleeping = new Set(), waiting = new Set(), steps = new Set();
  const realNow = performance.now.bind(performance);
  let deadline = null, lastFrames = 0, skipped = 0, playsOn = ignore;

  const isHurried = () => deadline !== null && performance.now() < deadline;
  const wakeAll = (group) => [...group].forEach((wake) => wake());

  // Chromium kills a tab half a second after it was closed, so no wait may take real time.
  // Python's clocks run on `performance.now`.
  function skipFrame(seconds) {
    skipped += 1000 * (Math.min(seconds, LONGEST_SKIP) + 1 / 60);
    performance.now = () => realNow() + skipped;
    if (!lastFrames) return;
    deadline = performance.now() + LAST_WORDS;
    if (!--lastFrames) playsOn();
  }

  // Calls `action` once: when `start` calls back, or when its group is woken.
  function later(group, start, action) {
    const wake = () => group.delete(wake) && action();
    group.add(wake);
    start(wake);
  }
  const pause = (group, start) => new Promise((resolve) => later(group, start, resolve));

  const INPUT = "keydown keyup input pointerdown pointermove pointerup pointercancel wheel resize";
  for (const type of `${INPUT} focus blur gamepadconnected`.split(" ")) {
    addEventListener(type, () => wakeAll(sleeping), { capture: true, passive: true });
  }
  addEventListener("noticechange", () => wakeAll(waiting));
  addEventListener("pageshow", () => ([deadline, lastFrames] = [null, 0]));

  return {
    // The first frame after so many seconds, or after any input. Pads send no events.
    async next(seconds = 0) {
      if (lastFrames || isHurried()) return skipFrame(seconds);
      if (deadline !== null) playsOn();
      if (seconds > 0 && !connectedPads().length) {
        await pause(sleeping, (wake) => setTimeout(wake, seconds * 1000));
      }
      if (!isHurried()) await pause(waiting, (wake) => requestAnimationFrame(wake));
      while (notices.state() === "interrupted" && !isHurried()) await pause(waiting, ignore);
    },

    // Pyodide's steps are tasks of the browser's, and a page that is closing runs only microtasks.
    scheduler: (schedule) => (step, milliseconds = 0) => {
      if (milliseconds > 0) schedule(step, milliseconds);
      else if (isHurried()) queueMicrotask(step);
      else later(steps, (wake) => schedule(wake, 0), () => void step());
    },

    // Lets the game run with no pause. `hasNotEnded` is called after its frames, and after its time.
    hurry(hasNotEnded) {
      [deadline, lastFrames, playsOn] = [performance.now() + LAST_WORDS, LAST_FRAMES, hasNotEnded];
      for (const wake of [...sleeping, ...waiting, ...steps]) queueMicrotask(wake);
    },
  };
})();
