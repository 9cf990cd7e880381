import { refTo } from "../../schema/refs.js";
import { walkSchema } from "../../schema/walk.js";
import { draftLine, membersOf, referredName } from "../draft.js";
import { leadOf } from "../prose/scope.js";
import { sidesInSentence } from "../prose/sides.js";
import { type Types, typeOfEntry } from "../typescript/types.js";
import { type Evidence, sidesInName } from "./evidence.js";
import type { Source } from "./source.js";

/** The settings in TypeScript: the type of the extension's key in a capability type, else a type named for them. */
export function settingsInTypes(evidence: Evidence, types: Types): Source[] {
  const keyed = evidence.advertisements.flatMap(({ entry, fence, sides }): Source[] => {
    const fields = membersOf(typeOfEntry(entry, fence, types), types.definitions);
    return fields.length > 0 ? [{ kind: "typescript", line: entry.line, sides, fields }] : [];
  });
  return keyed.length > 0 ? keyed : namedTypes(evidence, types);
}

function namedTypes(evidence: Evidence, { definitions, homes }: Types): Source[] {
  const found = [...definitions].flatMap(([name, schema]) => {
    const block = homes.get(name);
    const fields = membersOf({ $ref: refTo(name) }, definitions);
    const names = fields.map((field) => field.name);
    if (!block || fields.length === 0 || names.includes("extensions") || names.includes("method")) return [];
    const comment = String(schema.description ?? "")
      .replace(/\s+/g, " ")
      .slice(0, 300);
    const isSettings =
      evidence.namesSettingsType(name, names) ||
      (comment.includes(evidence.id) && /\bsettings\b|\bcapabilit/i.test(comment) && !comment.includes("_meta")) ||
      evidence.describesSettings(block, leadOf(block), names);
    if (!isSettings) return [];
    const sides = sidesInName(name, evidence.id) ?? sidesInSentence(comment) ?? evidence.sidesOf(block, names);
    const source: Source = { kind: "typescript", line: draftLine(schema) ?? block.line, sides, fields };
    return [{ name, schema, block, source, byName: evidence.namesSettingsType(name, names) }];
  });

  // A fence of settings also declares the types of their fields, and the bases that they share.
  const parts = new Set<string | undefined>();
  for (const { schema } of found) walkSchema(schema, (node) => parts.add(referredName(node)));
  const roots = found.filter(({ name }) => !parts.has(name));
  const named = roots.filter(({ byName }) => byName);
  return (named.length > 0 ? named : roots).map(({ source }) => source);
}
