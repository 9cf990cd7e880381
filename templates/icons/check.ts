import { describeIssues } from "../values.js";
import { canonicalType, knownTypes, longestEdge, SVG, specificType, typeOfBytes, typeOfPath } from "./formats.js";
import { Icon } from "./icon.js";

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in a form that every version of TypeScript reads. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

/** Which icons are acceptable. */
export interface IconPolicy {
  /** The server's URL or origin. Without it, as on stdio, only `data:` icons are accepted. */
  serverOrigin?: string | { readonly origin: string } | undefined;
  /** What you can show. The default is PNG, JPEG and WebP. */
  mimeTypes?: readonly string[] | undefined;
  /** SVG can carry script, so only this accepts it. Show it through `<img>`, never inline. */
  allowSvg?: boolean | undefined;
  /** The default is 1 MiB. */
  maxBytes?: number | undefined;
  /** The greatest width or height, in pixels. The default is 4,096. */
  maxDimension?: number | undefined;
}

export interface IconImage {
  bytes: Bytes;
  /** The type that the bytes have. */
  mimeType: string;
}

export interface IconRefusal {
  ok: false;
  /** `foreign`: not from the server's origin. `unsupported`: sound, but of a type or size that the policy excludes. */
  kind: "malformed" | "unsafe" | "foreign" | "unsupported";
  reason: string;
}

/** A `data:` icon comes with its image. */
export type IconCheck = { ok: true; icon: Icon; image?: IconImage } | IconRefusal;

/** Everything that can be told about an icon without fetching it. Never throws. */
export function checkIcon(icon: unknown, policy: IconPolicy = {}): IconCheck {
  if (!Icon.is(icon)) return refuse("malformed", describeIssues(Icon.errors(icon)));
  if (/^data:/i.test(icon.src)) return checkData(icon, policy);
  const refusal = checkUrl(icon.src, policy);
  if (refusal) return refusal;
  const declared = specificType(icon.mimeType);
  const named = typeOfPath(new URL(icon.src).pathname);
  // A file name is a weaker hint than a declared type, unless it warns of SVG.
  const types = [declared ?? named, named === SVG ? SVG : undefined];
  const excluded = types.find((type) => type !== undefined && !isAccepted(type, policy));
  return excluded === undefined ? { ok: true, icon } : refuseType(excluded);
}

export function checkUrl(src: string, { serverOrigin }: IconPolicy): IconRefusal | undefined {
  const url = parseUrl(src);
  if (!url) return refuse("malformed", "src is not an absolute URL");
  // The slashes matter: in a page, "https:x" is a relative URL.
  if (!/^https:\/\//i.test(src)) return refuse("unsafe", "src must start with https:// or data:");
  if (url.username || url.password) return refuse("unsafe", "src holds credentials");
  const origin = typeof serverOrigin === "string" ? parseUrl(serverOrigin)?.origin : serverOrigin?.origin;
  return url.origin === origin ? undefined : refuse("foreign", `${url.origin} is not the server's origin`);
}

/** Holds `bytes` to the policy and to every specific type that was claimed for them. */
export function checkImage(icon: Icon, bytes: Bytes, servedAs: string | null, policy: IconPolicy): IconCheck {
  if (bytes.length > byteLimit(policy)) return refuseSize(policy);
  const mimeType = typeOfBytes(bytes);
  const claims = [servedAs, icon.mimeType].flatMap((claim) => specificType(claim) ?? []);
  const wrong = claims.find((claim) => claim !== mimeType);
  if (wrong !== undefined) {
    const uncheckable = mimeType === undefined && wrong.startsWith("image/") && !knownTypes().includes(wrong);
    return uncheckable ? refuseType(wrong) : refuse("unsafe", `its bytes are not ${wrong}`);
  }
  if (mimeType === undefined) return refuse("unsafe", "its bytes are not an image");
  if (!isAccepted(mimeType, policy)) return refuseType(mimeType);
  const { maxDimension = 4096 } = policy;
  if (longestEdge(bytes, mimeType) > maxDimension) {
    return refuse("unsupported", `it is wider or higher than ${maxDimension} pixels`);
  }
  return { ok: true, icon, image: { bytes, mimeType } };
}

export function byteLimit({ maxBytes = 1024 * 1024 }: IconPolicy): number {
  return maxBytes;
}

function checkData(icon: Icon, policy: IconPolicy): IconCheck {
  const comma = icon.src.indexOf(",");
  if (comma < 0) return refuse("malformed", "the data: URI has no comma");
  const header = icon.src.slice("data:".length, comma);
  const body = icon.src.slice(comma + 1);
  const type = specificType(header) ?? specificType(icon.mimeType);
  if (!type?.startsWith("image/")) return refuse("unsafe", "the data: URI is not of an image type");
  // No encoding takes more than four characters a byte, so this is too large without decoding it.
  if (body.length > byteLimit(policy) * 4) return refuseSize(policy);
  const bytes = decode(body, /;\s*base64$/i.test(header));
  return bytes ? checkImage(icon, bytes, header, policy) : refuse("malformed", "the data: URI can't be decoded");
}

function decode(body: string, isBase64: boolean): Bytes | undefined {
  try {
    // One character a byte: characters outside ASCII are first spelt as their UTF-8 escapes.
    const unescaped = body
      .replace(/\P{ASCII}+/gu, encodeURI)
      .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    const binary = isBase64 ? atob(unescaped) : unescaped;
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

function isAccepted(type: string, { allowSvg, mimeTypes }: IconPolicy): boolean {
  if (type === SVG) return allowSvg === true;
  const accepted = mimeTypes?.map(canonicalType) ?? ["image/png", "image/jpeg", "image/webp"];
  return accepted.includes(type) && knownTypes().includes(type);
}

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

export function refuse(kind: IconRefusal["kind"], reason: string): IconRefusal {
  return { ok: false, kind, reason };
}

export function refuseSize(policy: IconPolicy): IconRefusal {
  return refuse("unsupported", `it is larger than ${byteLimit(policy)} bytes`);
}

function refuseType(type: string): IconRefusal {
  return refuse("unsupported", `${type} is not an accepted type`);
}
