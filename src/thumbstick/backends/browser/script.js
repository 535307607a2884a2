// What would cross between Python and JavaScript too often if Python did it.
(() => {
  "use strict";
  const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
  const ALIGNS = ["left", "center", "right"];
  // A page may load a font of its own under the name thumbstick.
  const font = (size) => `${size}px thumbstick, system-ui, sans-serif`;
  const ruler = document.createElement("canvas").getContext("2d");
  // A refusal is no fault: the pad has gone, the page is hidden, or its frame lacks a permission.
  const ignore = () => {};

  function gamepads() {
    try {
      return [...navigator.getGamepads()].filter((pad) => pad?.connected);
    } catch {
      return [];
    }
  }

  // painting.py says how the shapes are packed.
  function paint(context, numbers, texts) {
    let at = 0;
    const next = () => numbers[at++];
    const color = () => `rgb(${next()} ${next()} ${next()} / ${next() / 255})`;

    function box() {
      const [x, y, w, h, radius] = [next(), next(), next(), next(), next()];
      const trace = (inset) => {
        context.beginPath();
        const corner = Math.max(Math.min(radius, w / 2, h / 2) - inset, 0);
        context.roundRect(x + inset, y + inset, w - 2 * inset, h - 2 * inset, corner);
      };
      const [filled, fill] = [numbers[at + 3], color()];
      const [outlined, outline] = [numbers[at + 3], color()];
      const width = Math.min(next(), w / 2, h / 2);
      if (!(w > 0 && h > 0)) return;
      if (filled) {
        trace(0);
        context.fillStyle = fill;
        context.fill();
      }
      if (outlined && width > 0) {
        trace(width / 2);
        context.strokeStyle = outline;
        context.lineWidth = width;
        context.stroke();
      }
    }

    function polygon() {
      context.fillStyle = color();
      context.beginPath();
      for (let corners = next(); corners > 0; corners--) context.lineTo(next(), next());
      context.fill();
    }

    function text() {
      const [words, x, y, size] = [texts[next()], next(), next(), next()];
      context.textAlign = ALIGNS[next()];
      context.fillStyle = color();
      if (!(size > 0)) return;
      context.font = font(size);
      // Without this, "Enter" at the start of a Hebrew sentence would stand at its left end.
      context.direction = RIGHT_TO_LEFT.test(words) ? "rtl" : "ltr";
      // Browsers differ on where "middle" is. This is half the height of a capital.
      context.fillText(words, x, y + 0.36 * size);
    }

    function image() {
      const [source, x, y, w, h] = [texts[next()], next(), next(), next(), next()];
      context.globalAlpha = next() / 255;
      context.imageSmoothingEnabled = false; // A bitmap font keeps its hard edges.
      if (w > 0 && h > 0) context.drawImage(source, x, y, w, h);
      context.globalAlpha = 1;
    }

    const painters = [box, polygon, text, image];
    context.save();
    context.textBaseline = "alphabetic";
    while (at < numbers.length) painters[next()]();
    context.restore();
  }

  return {
    paint,

    canvasOf(rgba, width, height) {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      if (rgba.length) {
        const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
        canvas.getContext("2d").putImageData(pixels, 0, 0);
      }
      return canvas;
    },

    measureText(words, size) {
      ruler.font = font(size);
      return ruler.measureText(words).width;
    },

    // The stage's padding is the safe area. No event tells of every change to these.
    measureStage(stage, canvas) {
      const style = getComputedStyle(stage);
      const insets = ["Top", "Right", "Bottom", "Left"].map((side) => style[`padding${side}`]);
      return JSON.stringify([
        [stage.clientWidth, stage.clientHeight],
        [canvas.width, canvas.height],
        insets.map((inset) => parseFloat(inset) || 0),
        devicePixelRatio,
      ]);
    },

    readPads() {
      const read = (pad) => [
        pad.index,
        pad.id,
        pad.mapping === "standard",
        pad.buttons.map((button) => button.value || Number(button.pressed)),
        [...pad.axes].map((axis) => axis || 0),
      ];
      return JSON.stringify(gamepads().map(read));
    },

    rumble(index, strongMagnitude, weakMagnitude, duration) {
      const motors = gamepads().find((pad) => pad.index === index)?.vibrationActuator;
      if (strongMagnitude || weakMagnitude) {
        const effect = { duration, strongMagnitude, weakMagnitude };
        motors?.playEffect("dual-rumble", effect).catch(ignore);
      } else {
        motors?.reset().catch(ignore);
      }
    },

    vibrate(...pattern) {
      // Before the first tap the browser refuses, and logs an error.
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
    },

    readLayout(use) {
      const found = (layout) => use(JSON.stringify(Object.fromEntries(layout)));
      navigator.keyboard?.getLayoutMap?.().then(found, ignore);
    },

    lockPointer(element) {
      element.requestPointerLock?.()?.catch(ignore);
    },
  };
})();
