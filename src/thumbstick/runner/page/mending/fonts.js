// Measures and draws one line of text in the browser's fonts. `stretch` scales its width.
(module) => {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return {
    width(font, text) {
      pen.font = font;
      return pen.measureText(text).width;
    },
    // `address` is that of the pixels of an ARGB surface.
    draw(font, text, stretch, baseline, rgb, isSmooth, address, width, height) {
      if (canvas.width < width) canvas.width = width;
      if (canvas.height < height) canvas.height = height;
      pen.resetTransform();
      pen.clearRect(0, 0, width, height);
      pen.scale(stretch, 1);
      pen.font = font;
      pen.fillStyle = "#" + rgb.toString(16).padStart(6, "0");
      pen.fillText(text, 0, baseline);
      const drawn = new Int32Array(pen.getImageData(0, 0, width, height).data.buffer);
      const pixels = module.HEAP32.subarray(address >>> 2);
      for (let i = 0; i < drawn.length; i++) {
        const abgr = drawn[i];
        const alpha = isSmooth ? abgr >>> 24 : (abgr >> 31) & 255;
        // An emoji has colours of its own, but a faint pixel has lost most of its colour.
        const own = ((abgr & 255) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 255);
        pixels[i] = (alpha << 24) | (alpha < 128 ? rgb : own);
      }
    },
  };
}
