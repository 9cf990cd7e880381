import { isDeepStrictEqual } from "node:util";
import { type Extension, type Place, type Shape, SIDES } from "../model/extension.js";
import type { Finding } from "../model/finding.js";
import { objectShape } from "../schema/objects.js";
import { definitionsOf } from "../schema/refs.js";
import { diffDefinitions, diffShapes } from "./schema/diff.js";

export function sameSchema(before: Shape | null, after: Shape | null): boolean {
  return isDeepStrictEqual(before?.schema, after?.schema);
}

/** Compares two schemas for a JSON object. A missing one takes any object, and stands at `place`. */
export function diffObjects(before: Shape | null, after: Shape | null, subject: string, place: Place): Finding[] {
  if (sameSchema(before, after)) return [];
  const anyObject = emptyShape(place);
  const findings = diffShapes(objectShape(before ?? anyObject), objectShape(after ?? anyObject));
  return findings.map((finding) => ({ ...finding, subject }));
}

export function diffSettings(before: Extension, after: Extension): Finding[] {
  const isOneBlock = ({ client, server }: Extension["settings"]): boolean => client === server;
  if (isOneBlock(after.settings) && sameSchema(before.settings.client, before.settings.server)) {
    return diffObjects(before.settings.client, after.settings.client, "settings", after);
  }
  return SIDES.flatMap((side) =>
    diffObjects(before.settings[side], after.settings[side], side, after).map((finding) => ({ ...finding, side })),
  );
}

/** Compares the named message types. Each source is paired with the one that has most of its names. */
export function diffMessages(before: Extension, after: Extension): Finding[] {
  return before.messages.flatMap((old) => {
    const names = Object.keys(definitionsOf(old.schema));
    const kinship = ({ schema, source }: Shape): number =>
      names.filter((name) => Object.hasOwn(definitionsOf(schema), name)).length +
      (source === old.source ? names.length : 0);
    const [best] = after.messages.filter((shape) => kinship(shape) > 0).sort((a, b) => kinship(b) - kinship(a));
    const counterpart = best ?? { ...emptyShape(after), schema: { $defs: {} } };
    return sameSchema(old, counterpart) ? [] : diffDefinitions(old, counterpart);
  });
}

function emptyShape({ file, line }: Place): Shape {
  return { schema: true, source: "declared", file, line, locate: () => ({ file, line }) };
}
