const bytes = (hex) => new Uint8Array(Buffer.from(hex, "hex"));

// Signatures with a little filling: nothing here decodes an image.
export const PNG = bytes("89504e470d0a1a0a0000000d49484452");
export const JPEG = bytes("ffd8ffe000104a464946");
export const WEBP = bytes("524946460a0000005745425056503820");
export const GIF = bytes("4749463839610100");
export const SVG = new TextEncoder().encode(
  '<?xml version="1.0"?>\n<!-- é -->\n<svg xmlns="http://www.w3.org/2000/svg"/>',
);

export const dataUri = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;
