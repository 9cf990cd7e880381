import { avifEdges, type EdgeReader, gifEdges, icoEdges, jpegEdges, pngEdges, webpEdges } from "./dimensions.js";

export const SVG = "image/svg+xml";

interface Format {
  type: string;
  aliases?: string[];
  fileName: RegExp;
  /** Matches the first bytes, written in hexadecimal. SVG, being text, has none. */
  signature?: RegExp;
  /** SVG has none: it is drawn at the size that its viewer chooses. */
  edges?: EdgeReader;
}

/** A type that is missing here is never accepted, because its bytes can't be checked. */
const FORMATS: Format[] = [
  { type: "image/png", fileName: /\.png$/i, signature: /^89504e470d0a1a0a/, edges: pngEdges },
  { type: "image/jpeg", aliases: ["image/jpg"], fileName: /\.jpe?g$/i, signature: /^ffd8ff/, edges: jpegEdges },
  { type: "image/webp", fileName: /\.webp$/i, signature: /^52494646.{8}57454250/, edges: webpEdges },
  { type: "image/gif", fileName: /\.gif$/i, signature: /^474946383[79]61/, edges: gifEdges },
  { type: "image/avif", fileName: /\.avif$/i, signature: /^.{8}6674797061766966/, edges: avifEdges },
  {
    type: "image/x-icon",
    aliases: ["image/vnd.microsoft.icon"],
    fileName: /\.ico$/i,
    signature: /^00000100/,
    edges: icoEdges,
  },
  { type: "image/svg+xml", fileName: /\.svgz?$/i },
];

export function knownTypes(): string[] {
  return FORMATS.map(({ type }) => type);
}

/** A MIME type without parameters, in lower case and under its usual name. */
export function canonicalType(mimeType: string): string {
  const name = mimeType.replace(/;.*/s, "").trim().toLowerCase();
  return FORMATS.find(({ aliases }) => aliases?.includes(name))?.type ?? name;
}

/** What a source says when it doesn't know its type. */
const GENERIC_TYPES = ["", "application/octet-stream", "binary/octet-stream", "application/unknown", "image/*"];

/** The canonical type, unless it is missing or generic. */
export function specificType(mimeType: string | null | undefined): string | undefined {
  const type = canonicalType(mimeType ?? "");
  return GENERIC_TYPES.includes(type) ? undefined : type;
}

/** The longest edge, in pixels, that the headers of an image of this type state. */
export function longestEdge(bytes: Uint8Array, mimeType: string): number {
  const edges = FORMATS.find(({ type }) => type === mimeType)?.edges?.(bytes) ?? [];
  return edges.reduce((longest, edge) => Math.max(longest, edge), 0);
}

export function typeOfPath(path: string): string | undefined {
  return FORMATS.find(({ fileName }) => fileName.test(path))?.type;
}

export function typeOfBytes(bytes: Uint8Array): string | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return FORMATS.find(({ signature }) => signature?.test(start))?.type ?? (isSvg(bytes) ? SVG : undefined);
}

/** Whether the root element is `svg`, after any XML declaration, comments and document type. */
function isSvg(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes.subarray(0, 4096));
  const preamble = /\s*(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE\s+svg[^>[]*(?:\[.*?\]\s*)?>)/gsy;
  return /^\s*<svg[\s>/]/.test(text.replace(preamble, ""));
}
