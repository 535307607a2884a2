// Blends an image with per-pixel alpha by pygame's own formula, in the place of SDL's blitter.
// `probe` is the address of a surface that SDL has just blended onto another.
(module) => (probe) => {
  // Where SDL 2 keeps things, in words of four bytes.
  const [FORMAT, PITCH, PIXELS, MAP] = [1, 4, 5, 13]; // SDL_Surface
  const [DEPTH, RED, GREEN, ALPHA] = [2, 3, 4, 6]; // SDL_PixelFormat
  const [BLIT, FLAGS, KEY, COLOUR] = [2, 17, 18, 19]; // SDL_BlitMap
  const [WITH_SURFACE_ALPHA, BLEND, WITH_KEY, WANTS_RLE] = [0x2, 0x10, 0x100, 0x1000]; // its flags

  const probed = module.HEAP32[(probe >>> 2) + MAP] >>> 2;
  const isAsExpected = module.HEAP32[probed + FLAGS] === BLEND && module.HEAP32[probed + COLOUR] === -1;
  if (!isAsExpected) return false;
  const slot = module.HEAP32[probed + BLIT];
  const sdlBlit = module.wasmTable.get(slot);

  const by255 = (product) => Math.imul(product, 0x8081) >>> 23;
  const colourOf = (pixel, isSwapped) =>
    isSwapped ? ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff) : pixel & 0xffffff;

  // Red and blue are worked out together, in one number.
  function mixed(colour, target, alpha) {
    const over = alpha + 1, rest = 256 - alpha;
    const redBlue = Math.imul(colour & 0xff00ff, over) + Math.imul(target & 0xff00ff, rest);
    const green = Math.imul(colour & 0xff00, over) + Math.imul(target & 0xff00, rest);
    return ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
  }

  // Each of these three blends one row.
  function ontoOpaque(heap, from, to, end, opacity, isSwapped) {
    while (to < end) {
      // Most of a picture is opaque, and this takes four such pixels at once.
      for (; opacity === 255 && to + 4 <= end; from += 4, to += 4) {
        const a = heap[from], b = heap[from + 1], c = heap[from + 2], d = heap[from + 3];
        if ((a & b & c & d) >>> 24 !== 255) break;
        heap[to] = colourOf(a, isSwapped);
        heap[to + 1] = colourOf(b, isSwapped);
        heap[to + 2] = colourOf(c, isSwapped);
        heap[to + 3] = colourOf(d, isSwapped);
      }
      for (const stop = Math.min(to + 32, end); to < stop; from++, to++) {
        const source = heap[from];
        const alpha = opacity === 255 ? source >>> 24 : by255((source >>> 24) * opacity);
        if (alpha === 0) continue;
        const colour = colourOf(source, isSwapped);
        heap[to] = alpha === 255 ? colour : mixed(colour, heap[to], alpha);
      }
    }
  }

  // `filling` is the alpha of an image that has none of its own.
  function keyedOntoOpaque(heap, from, to, end, opacity, isSwapped, key, filling) {
    for (; to < end; from++, to++) {
      const source = heap[from] | filling;
      const alpha = by255((source >>> 24) * opacity);
      if (alpha === 0 || (source & 0xffffff) === key) continue;
      heap[to] = mixed(colourOf(source, isSwapped), heap[to], alpha);
    }
  }

  function ontoTransparent(heap, from, to, end, opacity, isSwapped) {
    for (; to < end; from++, to++) {
      const source = heap[from], target = heap[to];
      const alpha = by255((source >>> 24) * opacity), under = target >>> 24;
      const colour = colourOf(source, isSwapped);
      if (alpha === 255 || under === 0) heap[to] = (alpha << 24) | colour;
      else if (alpha !== 0) {
        heap[to] = ((alpha + under - by255(alpha * under)) << 24) | mixed(colour, target, alpha);
      }
    }
  }

  const isPlain = (heap, format) =>
    (heap[format + DEPTH] & 0xff00) === 0x400 && heap[format + GREEN] === 0xff00 &&
    (heap[format + RED] === 0xff || heap[format + RED] === 0xff0000);
  const corner = (heap, surface, rect) =>
    ((heap[surface + PIXELS] + heap[rect + 1] * heap[surface + PITCH]) >>> 2) + heap[rect];

  // None for what SDL does quickly, or does on the desktop too.
  function rowFor(heap, flags, format, targetFormat) {
    const kind = flags & ~(WITH_SURFACE_ALPHA | WANTS_RLE);
    if (!(kind & BLEND && isPlain(heap, format) && isPlain(heap, targetFormat))) return null;
    const hasAlpha = heap[format + ALPHA], isOntoOpaque = !heap[targetFormat + ALPHA];
    if (kind === BLEND && hasAlpha) return isOntoOpaque ? ontoOpaque : ontoTransparent;
    return kind === (BLEND | WITH_KEY) && isOntoOpaque ? keyedOntoOpaque : null;
  }

  // The arguments are addresses, and the rectangles have been clipped.
  function blit(sourceAt, areaAt, targetAt, placeAt) {
    const heap = module.HEAP32;
    const source = sourceAt >>> 2, target = targetAt >>> 2, area = areaAt >>> 2;
    const map = heap[source + MAP] >>> 2;
    const format = heap[source + FORMAT] >>> 2, targetFormat = heap[target + FORMAT] >>> 2;
    const row = rowFor(heap, heap[map + FLAGS], format, targetFormat);
    const hasPixels = heap[source + PIXELS] && heap[target + PIXELS]; // RLE takes them away
    if (!row || !hasPixels) return sdlBlit(sourceAt, areaAt, targetAt, placeAt);
    const key = heap[map + KEY] & 0xffffff, filling = heap[format + ALPHA] ? 0 : 0xff << 24;
    const opacity = heap[map + COLOUR] >>> 24;
    const isSwapped = heap[format + RED] !== heap[targetFormat + RED];
    const width = heap[area + 2];
    let from = corner(heap, source, area), to = corner(heap, target, placeAt >>> 2);
    for (let rows = heap[area + 3]; rows > 0; rows--) {
      row(heap, from, to, to + width, opacity, isSwapped, key, filling);
      from += heap[source + PITCH] >> 2;
      to += heap[target + PITCH] >> 2;
    }
    return 0;
  }

  module.wasmTable.set(slot, module.wasmTable.get(module.addFunction(blit, "iiiii")));
  return true;
}
