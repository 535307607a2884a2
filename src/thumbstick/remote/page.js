// A phone as a gamepad. It holds no rule of input: it sends its size, fingers and text, and paints
// what it is sent. messages.py is the other end.
"use strict";

const BEAT = 150; // ms between messages, by which the game knows that we are still here
const PATIENCE = 14; // beats without a message, after which the game has gone
const BETWEEN_MOVES = 10; // ms
const ENDED = 1001, FULL = 4001, REPLACED = 4002;

const find = (selector) => document.querySelector(selector);
const canvas = find("canvas"), field = find("input"), card = find("#card");

let socket = null, silentBeats = 0, retry = 0;
let waitsForTap = false; // another tab has taken over, and the two must not take turns for ever
let words = {}, shapes = [], sentSize = "";
const fingers = new Set(), moves = new Map();
let movedAt = 0, moveTimer = 0, painting = false, typed = [];

// The game keeps this phone's seat under this name.
const serial = (() => {
  const random = crypto.getRandomValues(new Uint8Array(12));
  const fresh = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    return (localStorage.thumbstickPhone ||= fresh);
  } catch {
    // Storage is switched off, but the tab's history outlives a reload too.
    history.replaceState(history.state ?? fresh, "");
    return history.state;
  }
})();

// The link

function connect() {
  hangUp();
  waitsForTap = false;
  silentBeats = 0;
  socket = new WebSocket(`ws://${location.host}${location.pathname}?${serial}`);
  socket.onopen = beat;
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = (event) => closed(event.code);
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  sentSize = "";
  shapes = [];
  fingers.clear();
  moves.clear();
  paintSoon();
}

function closed(code) {
  hangUp();
  field.blur();
  waitsForTap = code === REPLACED;
  if (code === REPLACED) showCard("ready", say("The game is open in another tab"), say("Tap to play here."));
  else if (code === ENDED) showCard("", say("The game has ended"), say("Scan its new code to play again."));
  else if (code === FULL) showCard("", say("The game is full"), say("You can join when a player leaves."));
  else showCard("busy", say("Connection lost"), say("Trying again. If the game has restarted, scan its new code."));
  if (code !== REPLACED && code !== ENDED) retry = setTimeout(connect, code === FULL ? 2000 : 300);
}

function send(...events) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify([...moves.values(), ...events]));
  if (moves.size) movedAt = performance.now();
  moves.clear();
}

function beat() {
  if (socket && ++silentBeats > PATIENCE) return closed();
  if (socket?.readyState !== WebSocket.OPEN) return;
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(find("#room"));
  const insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map((side) => parseInt(side));
  const size = ["size", canvas.clientWidth, canvas.clientHeight, insets];
  if (`${size}` === sentSize) return send();
  sentSize = `${size}`;
  send(size);
}

function receive(changes) {
  silentBeats = 0;
  if (changes.status) showStatus(changes.status);
  if (changes.shapes) {
    shapes.length = changes.count;
    Object.assign(shapes, changes.shapes);
    paintSoon();
  }
  // Before the first tap the browser refuses, and logs an error.
  if (changes.vibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(changes.vibrate);
}

setInterval(beat, BEAT);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hangUp();
  else if (!waitsForTap) connect();
});

// What shows

const say = (phrase) => words[phrase] ?? phrase;

function showCard(kind, title, note) {
  card.hidden = false;
  card.className = kind;
  find("h1").textContent = title;
  find("p").textContent = note;
}

function showStatus(status) {
  words = status.words;
  for (const [name, color] of Object.entries(status.colors)) document.documentElement.style.setProperty(`--${name}`, color);
  find("[name=theme-color]").content = status.colors.panel;
  showCard(status.kind, status.title, status.note);
  card.hidden = status.kind === "seated";
  find("header").hidden = !card.hidden;
  find("#player").textContent = status.title;
  find("#note").textContent = status.note;
  find("#note").hidden = status.typing;
  field.placeholder = say("Tap here to type");
  if (field.hidden === status.typing) {
    field.hidden = !status.typing;
    clearField();
    // An iPhone brings up its keyboard only for a tap, which is why the field can be seen.
    if (status.typing) field.focus();
    else field.blur();
  }
}

function paintSoon() {
  if (!painting) requestAnimationFrame(paint);
  painting = true;
}

const css = ([red, green, blue, alpha]) => `rgba(${red},${green},${blue},${alpha / 255})`;
const pen = canvas.getContext("2d");

function roundedBox(x, y, w, h, radius) {
  radius = Math.max(Math.min(radius, w / 2, h / 2), 0);
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + w, y, x + w, y + h, radius);
  pen.arcTo(x + w, y + h, x, y + h, radius);
  pen.arcTo(x, y + h, x, y, radius);
  pen.arcTo(x, y, x + w, y, radius);
  pen.closePath();
}

const painters = {
  box([x, y, w, h], radius, fill, outline, width) {
    if (fill) {
      roundedBox(x, y, w, h, radius);
      pen.fillStyle = css(fill);
      pen.fill();
    }
    if (outline) {
      roundedBox(x + width / 2, y + width / 2, w - width, h - width, radius - width / 2);
      pen.strokeStyle = css(outline);
      pen.lineWidth = width;
      pen.stroke();
    }
  },
  polygon(points, fill) {
    pen.beginPath();
    for (const point of points) pen.lineTo(...point);
    pen.fillStyle = css(fill);
    pen.fill();
  },
  text(text, [x, y], size, color, align) {
    pen.font = `${size}px system-ui, sans-serif`;
    pen.fillStyle = css(color);
    pen.textAlign = align;
    pen.textBaseline = "middle";
    pen.fillText(text, x, y);
  },
};

function paint() {
  painting = false;
  const scale = devicePixelRatio;
  const width = Math.round(canvas.clientWidth * scale), height = Math.round(canvas.clientHeight * scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, width, height);
  for (const [kind, ...values] of shapes) painters[kind](...values);
}

addEventListener("resize", paintSoon);

// Fingers

const at = (event) => [event.pointerId, Math.round(event.clientX), Math.round(event.clientY)];

canvas.onpointerdown = (event) => {
  if (waitsForTap) return connect();
  if (event.button) return;
  fingers.add(event.pointerId);
  send(["down", ...at(event)]);
};
addEventListener("pointermove", (event) => {
  if (!fingers.has(event.pointerId)) return;
  moves.set(event.pointerId, ["move", ...at(event)]);
  // All the fingers that have moved go in one message.
  moveTimer ||= setTimeout(() => {
    moveTimer = 0;
    if (moves.size) send();
  }, movedAt + BETWEEN_MOVES - performance.now());
});
for (const name of ["up", "cancel"]) {
  addEventListener(`pointer${name}`, (event) => {
    if (fingers.delete(event.pointerId)) send([name, event.pointerId]);
  });
}
// Safari would zoom on a double tap, and show its magnifier under a resting thumb.
for (const name of ["touchstart", "touchend", "contextmenu"]) {
  canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
}

// Text

function clearField() {
  field.value = "";
  typed = [];
}

// A phone's keyboard rewrites whole words, so we send how the field has changed, and not its keys.
field.oninput = () => {
  const now = [...field.value];
  let same = 0;
  while (same < typed.length && typed[same] === now[same]) same++;
  send(...typed.slice(same).map(() => ["key", "backspace"]), ["text", now.slice(same).join("")]);
  typed = now;
};
field.onkeydown = (event) => {
  if (event.key === "Backspace" && !field.value) send(["key", "backspace"]);
  if (event.key === "Enter" && !event.isComposing) {
    send(["key", "enter"]);
    clearField();
  }
};

connect();
