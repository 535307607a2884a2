// Blends an image with per-pixel alpha by pygame's own formula, in the place of SDL's blitter.
// `probe` is the address of a surface that SDL has just blended onto another.
(module) => (probe) => {
  // Where SDL 2 keeps things, in words of four bytes.
  const [FORMAT, PITCH, PIXELS, MAP] = [1, 4, 5, 13]; // SDL_Surface
  const [DEPTH, RED, GREEN, ALPHA] = [2, 3, 4, 6]; // SDL_PixelFormat
  const [BLIT, FLAGS, COLOUR] = [2, 17, 19]; // SDL_BlitMap
  const [WITH_SURFACE_ALPHA, BLEND, WANTS_RLE] = [0x2, 0x10, 0x1000]; // its flags

  const probed = module.HEAP32[(probe >>> 2) + MAP] >>> 2;
  const isAsExpected = module.HEAP32[probed + FLAGS] === BLEND && module.HEAP32[probed + COLOUR] === -1;
  if (!isAsExpected) return false;
  const slot = module.HEAP32[probed + BLIT];
  const sdlBlit = module.wasmTable.get(slot);

  // Each of these blends one row. Red and blue are worked out together, in one number.
  function ontoOpaque(heap, from, to, end, opacity, isSwapped) {
    for (; to < end; from++, to++) {
      const source = heap[from];
      let alpha = source >>> 24;
      if (alpha === 0) continue;
      if (opacity !== 255) alpha = Math.imul(alpha * opacity, 0x8081) >>> 23; // divided by 255
      let redBlue = source & 0xff00ff;
      if (isSwapped) redBlue = (redBlue << 16) | (redBlue >>> 16);
      heap[to] = alpha === 255 ? redBlue | (source & 0xff00) : mixed(redBlue, source, heap[to], alpha);
    }
  }

  function ontoTransparent(heap, from, to, end, opacity, isSwapped) {
    for (; to < end; from++, to++) {
      const source = heap[from];
      const target = heap[to];
      const under = target >>> 24;
      const alpha = Math.imul((source >>> 24) * opacity, 0x8081) >>> 23;
      let redBlue = source & 0xff00ff;
      if (isSwapped) redBlue = (redBlue << 16) | (redBlue >>> 16);
      if (alpha === 255 || under === 0) {
        heap[to] = (alpha << 24) | redBlue | (source & 0xff00);
      } else if (alpha !== 0) {
        const both = alpha + under - (Math.imul(alpha * under, 0x8081) >>> 23);
        heap[to] = (both << 24) | mixed(redBlue, source, target, alpha);
      }
    }
  }

  function mixed(redBlue, green, target, alpha) {
    const over = alpha + 1;
    const rest = 256 - alpha;
    return (
      (((Math.imul(redBlue, over) + Math.imul(target & 0xff00ff, rest)) >>> 8) & 0xff00ff) |
      (((Math.imul(green & 0xff00, over) + Math.imul(target & 0xff00, rest)) >>> 8) & 0xff00)
    );
  }

  const isPlain = (heap, format) =>
    (heap[format + DEPTH] & 0xff00) === 0x400 && heap[format + GREEN] === 0xff00 &&
    (heap[format + RED] === 0xff || heap[format + RED] === 0xff0000);
  const corner = (heap, surface, rect) =>
    ((heap[surface + PIXELS] + heap[rect + 1] * heap[surface + PITCH]) >>> 2) + heap[rect];

  // The arguments are addresses, and the rectangles have been clipped.
  function blit(sourceAt, areaAt, targetAt, placeAt) {
    const heap = module.HEAP32;
    const source = sourceAt >>> 2, target = targetAt >>> 2, area = areaAt >>> 2;
    const map = heap[source + MAP] >>> 2;
    const format = heap[source + FORMAT] >>> 2, targetFormat = heap[target + FORMAT] >>> 2;
    const isOurs =
      (heap[map + FLAGS] & ~(WITH_SURFACE_ALPHA | WANTS_RLE)) === BLEND && heap[format + ALPHA] &&
      isPlain(heap, format) && isPlain(heap, targetFormat) && heap[target + PIXELS] &&
      heap[source + PIXELS];
    if (!isOurs) return sdlBlit(sourceAt, areaAt, targetAt, placeAt);
    const row = heap[targetFormat + ALPHA] ? ontoTransparent : ontoOpaque;
    const opacity = heap[map + COLOUR] >>> 24;
    const isSwapped = heap[format + RED] !== heap[targetFormat + RED];
    const width = heap[area + 2];
    let from = corner(heap, source, area), to = corner(heap, target, placeAt >>> 2);
    for (let rows = heap[area + 3]; rows > 0; rows--) {
      row(heap, from, to, to + width, opacity, isSwapped);
      from += heap[source + PITCH] >> 2;
      to += heap[target + PITCH] >> 2;
    }
    return 0;
  }

  module.wasmTable.set(slot, module.wasmTable.get(module.addFunction(blit, "iiiii")));
  return true;
}
