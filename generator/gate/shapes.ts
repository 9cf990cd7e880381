import { isDeepStrictEqual } from "node:util";
import { SIDES } from "../model/declarations.js";
import { accountsOf, type Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import type { Place } from "../model/place.js";
import type { Shape } from "../model/shape.js";
import { ownTypes, typesShape } from "../model/surface.js";
import { objectShape } from "../schema/objects.js";
import { shortened } from "../text/shortened.js";
import { diffDefinitions, diffShapes } from "./schema/diff.js";
import { undecided } from "./schema/rules/undecided.js";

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

/** Compares the named types, in each kind of file that has them. */
export function diffMessages(before: Extension, after: Extension): Finding[] {
  return accountsOf(before).flatMap((old) => {
    const now = accountsOf(after).find(({ name }) => name === old.name);
    if (!now)
      return [
        unnamedByConfig(
          ownTypes(old).map(({ name }) => name),
          after,
        ),
      ];
    const [was, is] = [typesShape(old.types, after), typesShape(now.types, after)];
    return old.types.length === 0 || sameSchema(was, is) ? [] : diffDefinitions(was, is);
  });
}

/** An edit to the config must not be a way past the gate. */
function unnamedByConfig(names: string[], { file, line }: Place): Finding {
  const message = `The config no longer gives this document the message types ${shortened(names.join(", "), 100)}, so they can't be compared.`;
  const hint = 'Name their schema file in "messages" under the document\'s path.';
  return finding(undecided, { message, hint, file, line });
}

function emptyShape({ file, line }: Place): Shape {
  return { schema: true, source: "declared", isExact: true, file, line, locate: () => ({ file, line }) };
}
