import type { Signal } from "../values.js";
import {
  byteLimit,
  checkIcon,
  checkImage,
  checkUrl,
  type IconCheck,
  type IconImage,
  type IconPolicy,
  refuse,
  refuseSize,
} from "./check.js";
import type { Icon } from "./icon.js";

/** The part of the standard `fetch` that the loader uses. */
export type IconFetch = (
  url: string,
  init: { credentials: "omit"; redirect: "manual"; referrerPolicy: "no-referrer"; signal: Signal },
) => Promise<IconResponse>;

export interface IconResponse {
  status: number;
  url: string;
  headers: { get(name: string): string | null };
  body: { getReader(): { read(): Promise<{ done: boolean; value?: Uint8Array | undefined }> } } | null;
}

export interface LoadOptions extends IconPolicy {
  /** The default is the global one. It must not add credentials. */
  fetch?: IconFetch | undefined;
  /** For the whole download, in milliseconds. The default is 10,000. */
  timeout?: number | undefined;
  /** Told why an icon wasn't loaded. */
  onSkip?: ((reason: string) => void) | undefined;
}

/** A timer with a longer one fires at once. */
const LONGEST_DELAY = 2 ** 31 - 1;
const MAX_REDIRECTS = 3;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** The icon's verified image, or undefined. Never rejects: an icon is decoration. */
export async function loadIcon(icon: unknown, options: LoadOptions = {}): Promise<IconImage | undefined> {
  let check = checkIcon(icon, options);
  if (check.ok && !check.image) check = await downloadInTime(check.icon, options);
  if (check.ok) return check.image;
  options.onSkip?.(check.reason);
  return undefined;
}

async function downloadInTime(icon: Icon, options: LoadOptions): Promise<IconCheck> {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Raced, because an injected fetch may ignore the signal.
  const late = new Promise<IconCheck>((resolve) => {
    const delay = Math.min(options.timeout ?? 10_000, LONGEST_DELAY);
    timer = setTimeout(resolve, delay, refuse("unsupported", "the download took too long"));
  });
  try {
    return await Promise.race([download(icon, options, controller.signal), late]);
  } catch (error) {
    return refuse("unsupported", `the download failed: ${error}`);
  } finally {
    clearTimeout(timer);
    // Ends any response that wasn't read to its end.
    controller.abort();
  }
}

async function download(icon: Icon, options: LoadOptions, signal: Signal): Promise<IconCheck> {
  const get: IconFetch = options.fetch ?? fetch;
  let url = icon.src;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, { credentials: "omit", redirect: "manual", referrerPolicy: "no-referrer", signal });
    const location = REDIRECT_STATUSES.includes(response.status) ? response.headers.get("location") : null;
    // `response.url` differs if an injected fetch followed a redirect by itself.
    url = location === null ? response.url || url : new URL(location, url).href;
    const refusal = checkUrl(url, options);
    if (refusal) return refuse(refusal.kind, `after a redirect, ${refusal.reason}`);
    if (location === null) return readImage(icon, response, options);
  }
  return refuse("unsupported", "it redirects too often");
}

async function readImage(icon: Icon, response: IconResponse, policy: IconPolicy): Promise<IconCheck> {
  if (response.status !== 200 || !response.body) return refuse("unsupported", `HTTP status ${response.status}`);
  const reader = response.body.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
    length += chunk.value.length;
    if (length > byteLimit(policy)) return refuseSize(policy);
    chunks.push(chunk.value);
  }
  const bytes = new Uint8Array(await new Blob(chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer());
  return checkImage(icon, bytes, response.headers.get("content-type"), policy);
}
