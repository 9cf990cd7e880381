import { onAnyMethod } from "../../../core/meta.js";
import { ENVELOPE } from "../../../core/methods.js";
import { groupBy } from "../../../model/collections.js";
import type { Carrier, Part } from "../../../model/declarations.js";
import type { Member } from "../../draft.js";
import { type Entry, entryAt, literalOf, scalarOf } from "../../examples/literal.js";
import { samplesOf } from "../../examples/samples.js";
import type { Section } from "../../markdown/outline.js";
import type { Page } from "../../page.js";
import { oncePer } from "../../remember.js";
import { shownKeysOf } from "../meta/shown.js";
import { homeOf, methodOf } from "../topic.js";

/** What a set of fields may describe. */
export type Target =
  | { kind: "message"; method: string; part: Part }
  | { kind: "meta"; key: string; on: Carrier[] }
  | { kind: "error"; code: number }
  | { kind: "settings" };

/** The keys that the examples of one thing have between them. */
export interface ShownObject {
  target: Target;
  keys: Set<string>;
  sections: Set<Section>;
}

/** Past this many objects in one section, keys no longer tell which of them a table is about. */
const MOST_RIVALS = 50;

/** Under `undefined` are those that may be described anywhere in the page. */
const objectsByHome = oncePer((page: Page) => {
  const all = [...inMessages(page), ...inMeta(page), ...inSettings(page)];
  const byHome = groupBy(all, ({ target, section }) => (target.kind === "meta" ? undefined : homeOf(section)));
  return new Map([...byHome].map(([home, sightings]) => [home, objectsIn(sightings).slice(0, MOST_RIVALS)]));
});

/** One object for each target, with the keys of all its sightings. */
function objectsIn(sightings: Sighting[]): ShownObject[] {
  return [...groupBy(sightings, ({ target }) => JSON.stringify(target)).values()].flatMap((same) => {
    const [{ target }] = same as [Sighting];
    const entries = same.flatMap(({ value }) => literalOf(value)?.entries ?? []);
    const keys = new Set(entries.flatMap(({ key }) => key ?? []).filter((key) => !ENVELOPE.has(key)));
    return keys.size > 0 ? { target, keys, sections: new Set(same.map(({ section }) => section)) } : [];
  });
}

interface Sighting {
  target: Target;
  value: Entry | undefined;
  section: Section;
}

/** The objects that a table or type in this section may be about. */
export function objectsNear(page: Page, section: Section | undefined): ShownObject[] {
  const byHome = objectsByHome(page);
  return [...((section && byHome.get(homeOf(section))) ?? []), ...(byHome.get(undefined) ?? [])];
}

/** The objects that these fields describe best, by having most of their keys. Of equals, those in their section. */
export function describedBy(fields: Member[], section: Section, objects: ShownObject[]): Target[] {
  const names = new Set(fields.flatMap(({ name }) => (ENVELOPE.has(name) ? [] : name)));
  const required = fields.filter(({ name, required }) => required && names.has(name));
  const fits = objects.flatMap(({ target, keys, sections }) => {
    const shared = [...names].filter((name) => keys.has(name)).length;
    const isShown = required.filter(({ name }) => keys.has(name)).length * 2 >= required.length;
    // One common word, such as `version`, is a coincidence unless it is all there is.
    const isEnough = shared * 2 > keys.size && (shared > 1 || names.size === 1 || target.kind !== "meta");
    return isShown && isEnough
      ? { target, isBeside: sections.has(section), unshared: names.size + keys.size - 2 * shared }
      : [];
  });
  const least = Math.min(...fits.map(({ unshared }) => unshared));
  const best = fits.filter(({ unshared }) => unshared === least);
  const beside = best.filter(({ isBeside }) => isBeside);
  return (beside.length > 0 ? beside : best).map(({ target }) => target);
}

function inMessages(page: Page): Sighting[] {
  return samplesOf(page).flatMap((sample): Sighting[] => {
    const { part, payload, fence } = sample;
    const { section } = fence.block;
    const member = (key: string): Entry | undefined => entryAt(literalOf(payload), key);
    if (part === "error") {
      const code = scalarOf(member("code"));
      return typeof code === "number" ? [{ target: { kind: "error", code }, value: member("data"), section }] : [];
    }
    const method = methodOf(page, sample);
    const isUsual = (scalarOf(member("resultType")) ?? "complete") === "complete";
    return method && isUsual ? [{ target: { kind: "message", method, part }, value: payload, section }] : [];
  });
}

function inMeta(page: Page): Sighting[] {
  return shownKeysOf(page).map(({ key, entry, placing, fence }) => {
    const on = placing.on.map(onAnyMethod);
    return { target: { kind: "meta", key, on }, value: entry, section: fence.block.section };
  });
}

function inSettings({ advertisements }: Page): Sighting[] {
  return advertisements.map(({ entry, fence }) => ({
    target: { kind: "settings" },
    value: entry,
    section: fence.block.section,
  }));
}
