import fc from "fast-check";
import { expect, test } from "vitest";
import { knownTypes, longestEdge } from "../../templates/icons/formats.js";
import { loadIcon } from "../../templates/icons/index.js";
import { dataUri } from "./support/images.js";

const big = (value, bytes) => value.toString(16).padStart(bytes * 2, "0");
const little = (value, bytes) => big(value, bytes).match(/../g).reverse().join("");
const text = (tag) => Buffer.from(tag).toString("hex");

const png = (w, h) => `89504e470d0a1a0a0000000d${text("IHDR")}${big(w, 4)}${big(h, 4)}0806000000`;
const webp = (chunk, body) => `${text("RIFF")}00000000${text(`WEBP${chunk}`)}00000000${body}`;
const gif = (w, h, rest) => `${text("GIF89a")}${little(w, 2)}${little(h, 2)}800000000000ffffff${rest}3b`;
const ico = (image) => `000001000100${"00".repeat(12)}${little(22, 4)}${image}`;
const jpegFrame = (w, h) => `ffc2001108${big(h, 2)}${big(w, 2)}03`;

/** Headers for an image of `w` by `h` pixels. */
const IMAGES = [
  ["PNG", "image/png", png],
  [
    "JPEG after a thumbnail and stray bytes",
    "image/jpeg",
    (w, h) => `ffd8ffe1000c${jpegFrame(1, 1)}0000ff${jpegFrame(w, h)}`,
  ],
  ["lossy WebP", "image/webp", (w, h) => webp("VP8 ", `0000009d012a${little(w, 2)}${little(h, 2)}`)],
  ["lossless WebP", "image/webp", (w, h) => webp("VP8L", `2f${little(w - 1 + (h - 1) * 2 ** 14, 4)}`)],
  ["extended WebP", "image/webp", (w, h) => webp("VP8X", `00000000${little(w - 1, 3)}${little(h - 1, 3)}`)],
  ["GIF", "image/gif", (w, h) => gif(w, h, "")],
  ["GIF frame", "image/gif", (w, h) => gif(1, 1, `21f9042c2c2c2c002c00000000${little(w, 2)}${little(h, 2)}0002014400`)],
  [
    "AVIF",
    "image/avif",
    (w, h) => `00000010${text("ftypavif")}0000000000000014${text("ispe")}00000000${big(w, 4)}${big(h, 4)}`,
  ],
  ["PNG in an ICO", "image/x-icon", (w, h) => ico(png(w, h))],
  ["bitmap in an ICO", "image/x-icon", (w, h) => ico(`28000000${little(w, 4)}${little(h * 2, 4)}`)],
];

test.each(IMAGES)("loadIcon refuses a huge %s by default", async (_name, type, hex) => {
  const loads = async (w, h, options) => {
    const icon = { src: dataUri(type, Buffer.from(hex(w, h), "hex")) };
    return (await loadIcon(icon, { mimeTypes: [type], ...options })) !== undefined;
  };
  expect([await loads(4096, 4096), await loads(4097, 1), await loads(1, 4097)]).toEqual([true, false, false]);
  expect(await loads(9000, 9000, { maxDimension: 9000 })).toBe(true);
});

test("a download is held to the same limit", async () => {
  const reasons = [];
  const fetch = async () => new Response(Buffer.from(png(60_000, 60_000), "hex"));
  const serverOrigin = "https://mcp.example";
  await loadIcon({ src: `${serverOrigin}/a.png` }, { serverOrigin, fetch, onSkip: (reason) => reasons.push(reason) });
  expect(reasons).toEqual(["it is wider or higher than 4096 pixels"]);
});

test("any bytes have a longest edge", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200 }), fc.constantFrom(...knownTypes()), (bytes, type) => {
    expect(longestEdge(bytes, type)).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
