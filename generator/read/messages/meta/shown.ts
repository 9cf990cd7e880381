import { hasVendorPrefix, isMetaKeyShaped } from "../../../core/meta.js";
import { OFFICIAL_PREFIX } from "../../../core/methods.js";
import { prefixOf } from "../../../model/identifier.js";
import { type Fence, outermost } from "../../examples/fences.js";
import { type Entry, entryAt, literalOf } from "../../examples/literal.js";
import { fencesOf, membersNamed } from "../../examples/samples.js";
import type { Page } from "../../page.js";
import { leadOf } from "../../prose/scope.js";
import { oncePer } from "../../remember.js";
import { carrierOf, type Placing } from "./carriers.js";

/** A member of a `_meta` object in a fence. */
export interface ShownKey {
  key: string;
  entry: Entry;
  fence: Fence;
  placing: Placing;
}

export const shownKeysOf: (page: Page) => ShownKey[] = oncePer((page: Page) => [
  ...inMetaObjects(page),
  ...inFragments(page),
]);

function inMetaObjects(page: Page): ShownKey[] {
  return membersNamed(page, "_meta").flatMap(({ entry: meta, fence }) => {
    const isInSchema = meta.parent.holder?.key === "properties";
    const object = literalOf(isInSchema ? entryAt(literalOf(meta), "properties") : meta);
    if (object?.kind !== "object") return [];
    const placing = isInSchema ? { on: [] } : carrierOf(page, meta.parent);
    return object.entries.flatMap((entry) => {
      const { key = "" } = entry;
      return isMetaKeyShaped(key) ? { key, entry, fence, placing } : [];
    });
  });
}

/** A fence may show only what is inside the `_meta` that the sentence before it speaks of. */
function inFragments(page: Page): ShownKey[] {
  const advertised = new Set(page.advertisements.map(({ entry }) => entry));
  return fencesOf(page)
    .filter(({ block }) => leadOf(block).at(-1)?.includes("_meta`"))
    .flatMap((fence) =>
      outermost(fence)
        .flatMap(({ entries, holder }) => (holder?.key === undefined ? entries : []))
        .flatMap((entry) => {
          const { key = "" } = entry;
          return hasVendorPrefix(key) && !advertised.has(entry) ? { key, entry, fence, placing: { on: [] } } : [];
        }),
    );
}

/** `_meta["KEY"]` or `_meta.KEY`, with anything around it. Only a key with a slash has dots of its own. */
const PATH =
  /\b_meta\??(?:\.?\[(?:["']([^"'\]]+)["']|([\w.-]+\/[\w.-]+))\]|\."([^"]+)"|\.([\w.-]+\/[\w-]+)|\.([\w-]+)|"?: ?\{ ?"([^"]+)")/;

/** The key that a code span gives as a path through `_meta`. */
export function keyInPath(code: string): string | undefined {
  const key = PATH.exec(code)
    ?.slice(1)
    .find((part) => part !== undefined);
  return key !== undefined && isMetaKeyShaped(key) ? key : undefined;
}

/** The members that examples show inside the value of some key. */
export const innerNamesOf: (page: Page) => Set<string | undefined> = oncePer(
  (page: Page) =>
    new Set(shownKeysOf(page).flatMap(({ entry }) => literalOf(entry)?.entries.map(({ key }) => key) ?? [])),
);

/** The key that a code span is the whole of, and not a member of. */
export function keyNamedBy(code: string, label: string): string | undefined {
  const key = keyInPath(code);
  if (key !== undefined) return code.replace(/["'\]]+$/, "").endsWith(key) ? key : undefined;
  return label.includes("`_meta`") && hasVendorPrefix(code) ? code : undefined;
}

/** Whether a name has the prefix of the extension's vendor. The official prefix is shared by many, and tells nothing. */
export function hasOwnPrefix(name: string, { id }: Page): boolean {
  return prefixOf(id) !== OFFICIAL_PREFIX && name.startsWith(`${prefixOf(id)}/`);
}
