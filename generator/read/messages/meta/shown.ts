import { isMetaKeyShaped } from "../../../core/meta.js";
import type { Fence } from "../../examples/fences.js";
import { type Entry, entryAt, literalOf } from "../../examples/literal.js";
import type { Page } from "../../page.js";
import { perPage } from "../per-page.js";
import { membersNamed } from "../samples.js";
import { carrierOf, type Placing } from "./carriers.js";

/** A member of a `_meta` object in a fence. */
export interface ShownKey {
  key: string;
  entry: Entry;
  fence: Fence;
  placing: Placing;
}

export const shownKeysOf: (page: Page) => ShownKey[] = perPage((page) =>
  membersNamed(page, "_meta").flatMap(({ entry: meta, fence }) => {
    const isInSchema = meta.parent.holder?.key === "properties";
    const object = literalOf(isInSchema ? entryAt(literalOf(meta), "properties") : meta);
    if (object?.kind !== "object") return [];
    const placing = isInSchema ? { on: [] } : carrierOf(page, meta.parent);
    return object.entries.flatMap((entry) => {
      const { key = "" } = entry;
      return isMetaKeyShaped(key) ? { key, entry, fence, placing } : [];
    });
  }),
);
