// Shows the display surface, whose pixels are 0xRRGGBB. Each argument is the address of a surface.
(module) => {
  const [FORMAT, WIDTH, HEIGHT, PIXELS] = [1, 2, 3, 5]; // in an SDL_Surface, in words of four bytes
  let image = new ImageData(1, 1);

  // Each pixel is written back with its highest byte first, which is the canvas's order.
  function reorder(view, length) {
    for (let at = 0; at < length; at += 4) view.setInt32(at, (view.getInt32(at, true) << 8) | 0xff);
  }

  return {
    // SDL counts the users of a format, and an exchange keeps those counts right.
    exchangeFormats(one, other) {
      const heap = module.HEAP32, a = (one >>> 2) + FORMAT, b = (other >>> 2) + FORMAT;
      [heap[a], heap[b]] = [heap[b], heap[a]];
    },

    show(surfaceAt) {
      const heap = module.HEAP32, surface = surfaceAt >>> 2;
      const width = heap[surface + WIDTH], height = heap[surface + HEIGHT];
      if (image.width !== width || image.height !== height) image = new ImageData(width, height);
      image.data.set(new Uint8Array(heap.buffer, heap[surface + PIXELS] >>> 0, image.data.length));
      reorder(new DataView(image.data.buffer), image.data.length);
      module.canvas.getContext("2d").putImageData(image, 0, 0);
    },
  };
}
