// Reads the sizes that an image's headers state, without decoding it: a small file can unpack to gigabytes.

/** The width and height of the image and of each frame or layer that has its own. A header that is cut off gives none. */
export type EdgeReader = (bytes: Uint8Array) => number[];

export const pngEdges: EdgeReader = (bytes) =>
  positionsOf("IHDR", bytes.subarray(0, 64)).flatMap((at) => [
    bigEndian(bytes, at + 4, 4),
    bigEndian(bytes, at + 8, 4),
  ]);

const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

export const jpegEdges: EdgeReader = (bytes) => {
  // Decoders skip stray bytes between segments.
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = bigEndian(bytes, at + 1, 1);
    if (JPEG_FRAMES.includes(marker)) return [bigEndian(bytes, at + 5, 2), bigEndian(bytes, at + 7, 2)];
    const hasLength = marker > 0x01 && marker < 0xff && (marker < 0xd0 || marker > 0xd9);
    at += hasLength ? 2 + bigEndian(bytes, at + 2, 2) : 1;
  }
  return [];
};

const FOURTEEN_BITS = 0x3fff;

export const webpEdges: EdgeReader = (bytes) => {
  const chunk = String.fromCharCode(...bytes.subarray(12, 16));
  if (chunk === "VP8X") return [littleEndian(bytes, 24, 3) + 1, littleEndian(bytes, 27, 3) + 1];
  if (chunk !== "VP8L") return [26, 28].map((at) => littleEndian(bytes, at, 2) & FOURTEEN_BITS);
  const packed = littleEndian(bytes, 21, 4);
  return [packed, packed >>> 14].map((bits) => (bits & FOURTEEN_BITS) + 1);
};

const GIF_BLOCK = { frame: 0x2c, end: 0x3b, extension: 0x21 };

/** A frame may reach beyond the screen that the header states, and decoders then enlarge the screen. */
export const gifEdges: EdgeReader = (bytes) => {
  const word = (at: number): number => littleEndian(bytes, at, 2);
  const paletteLength = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const afterData = (start: number): number => {
    let at = start;
    while (bytes[at]) at += 1 + (bytes[at] ?? 0);
    return at + 1;
  };
  const edges = [word(6), word(8)];
  let at = 13 + paletteLength(bytes[10]);
  while (at < bytes.length && bytes[at] !== GIF_BLOCK.end) {
    if (bytes[at] === GIF_BLOCK.frame) {
      edges.push(word(at + 1) + word(at + 5), word(at + 3) + word(at + 7));
      at = afterData(at + 11 + paletteLength(bytes[at + 9]));
    } else at = bytes[at] === GIF_BLOCK.extension ? afterData(at + 2) : at + 1;
  }
  return edges;
};

/** Each layer has a box of 20 bytes with its size. */
export const avifEdges: EdgeReader = (bytes) =>
  positionsOf("\0\0\0\x14ispe", bytes).flatMap((at) => [bigEndian(bytes, at + 12, 4), bigEndian(bytes, at + 16, 4)]);

/** The directory can't state more than 256 pixels, but the PNG or bitmap that an entry leads to can. */
export const icoEdges: EdgeReader = (bytes) =>
  Array.from({ length: littleEndian(bytes, 4, 2) }, (_, entry) => 18 + entry * 16)
    .filter((at) => at < bytes.length)
    .map((at) => bytes.subarray(littleEndian(bytes, at, 4)))
    .flatMap((image) => (image[0] === 0x89 ? pngEdges(image) : bitmapEdges(image)));

/** The stated height covers the image and its mask, and is negative if the rows run downwards. */
function bitmapEdges(bitmap: Uint8Array): number[] {
  return [littleEndian(bitmap, 4, 4), Math.abs(littleEndian(bitmap, 8, 4) | 0) / 2];
}

function bigEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduce((value, byte) => value * 256 + byte, 0);
}

function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
}

function positionsOf(tag: string, bytes: Uint8Array): number[] {
  const codes = Array.from(tag, (character) => character.charCodeAt(0));
  const positions: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    if (codes.every((code, offset) => bytes[at + offset] === code)) positions.push(at);
  }
  return positions;
}
