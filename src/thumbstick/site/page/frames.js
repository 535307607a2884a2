// When Python runs: at animation frames, not under a notice, and at once while the page closes.
const frames = (() => {
  const LAST_WORDS = 1000; // milliseconds that a game may run on after its page was closed
  const sleeping = new Set(), waiting = new Set(), steps = new Set();
  let deadline = null, outOfTime = ignore;

  const isHurried = () => deadline !== null && performance.now() < deadline;
  const wakeAll = (group) => [...group].forEach((wake) => wake());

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
  addEventListener("pageshow", () => (deadline = null));

  return {
    // The first frame after so many seconds, or after any input. Pads send no events.
    async next(seconds = 0) {
      if (isHurried()) return;
      if (deadline !== null) outOfTime();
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

    // Lets the game run with no pause, and calls `giveUp` if it has not ended in time.
    hurry(giveUp) {
      [deadline, outOfTime] = [performance.now() + LAST_WORDS, giveUp];
      for (const wake of [...sleeping, ...waiting, ...steps]) queueMicrotask(wake);
    },
  };
})();
