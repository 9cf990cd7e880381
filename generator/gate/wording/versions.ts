import type { Extension } from "../../model/extension.js";
import { versionOf } from "../../model/identifier.js";
import { spanAt } from "../../model/place.js";
import type { Inventory, Statement } from "../../model/requirement.js";
import { statementOf } from "../../read/wording/statement.js";
import { Version } from "./version.js";

export interface Versions {
  old: Version;
  now: Version;
}

/** The wording of two versions of an extension, on equal terms. */
export function versionsOf(before: Extension, after: Extension): Versions {
  let [old, now] = [
    withoutRemarks(before.inventory, after.inventory),
    withoutRemarks(after.inventory, before.inventory),
  ];
  if (before.storedFormat === 1) [old, now] = asFormat1(before, after);
  if (before.id !== after.id) [old, now] = [unversioned(old, before.id), unversioned(now, after.id)];
  return { old: new Version(before, old), now: new Version(after, now) };
}

/** A sentence doesn't come or go because its section is renamed from "Overview" to "Introduction". */
function withoutRemarks(inventory: Inventory, other: Inventory): Inventory {
  const [own, others] = [new Set(inventory.remarks), new Set(other.remarks)];
  const stated = new Set(other.statements.map(({ text }) => text));
  const isRemark = (text: string): boolean => others.has(text) && !own.has(text) && !stated.has(text);
  return { ...inventory, statements: inventory.statements.filter(({ text }) => !isRemark(text)) };
}

/** Format 1 recorded the requirements of one page and nothing else, and took those in rationale for real ones. */
function asFormat1(before: Extension, after: Extension): [Inventory, Inventory] {
  const place = spanAt(after);
  const wording = ({ terms }: Statement): string => terms.map(({ key }) => key).join(" ");
  const asides = new Set(after.inventory.asides.map((text) => wording(statementOf(text, place, place))));
  const binding = new Set(after.requirements.map(wording));
  const recorded = new Set(before.requirements.map(wording));
  const wasBinding = (it: Statement): boolean => binding.has(wording(it)) || !asides.has(wording(it));
  const isComparable = (it: Statement): boolean => it.file === after.file || recorded.has(wording(it));
  const samples = [...after.inventory.names].filter(([, standing]) => standing === "incidental");
  const names = new Map([...before.inventory.names, ...samples]);
  return [
    { ...before.inventory, names, statements: before.requirements.filter(wasBinding) },
    { ...after.inventory, statements: after.requirements.filter(isComparable), listings: [] },
  ];
}

/** A successor may call itself by its own name. */
function unversioned(inventory: Inventory, id: string): Inventory {
  const plain = (text: string): string => text.replaceAll(id, versionOf(id).family);
  const { statements, listings, names } = inventory;
  return {
    ...inventory,
    statements: statements.map((it) => (it.text.includes(id) ? statementOf(plain(it.text), it, it.section) : it)),
    listings: listings.map((listing) => ({
      ...listing,
      fields: listing.fields.map((field) => ({ ...field, path: field.path.map(plain) })),
    })),
    names: new Map([...names].map(([name, standing]) => [plain(name), standing])),
  };
}
