import type { Policy } from "../../model/config.js";
import { otherSide, SIDES, type Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { isJsonObject, type Schema } from "../../model/json.js";
import { partsOf, propertiesOf } from "../../schema/fields.js";
import type { Definitions } from "./definitions.js";

export const SETTINGS: Record<Side, string> = { client: "ClientSettings", server: "ServerSettings" };

/** Defines both sides' settings. Returns the names of the schemas for the fields that only one side declares. */
export function addSettings(
  definitions: Definitions,
  { settings }: Extension,
  policy: Policy,
): Partial<Record<Side, string>> {
  for (const side of SIDES) definitions.define(SETTINGS[side], settings[side], "object");
  if (policy === "lifecycle") refuseUnknownRevisions(definitions);

  const fields = { client: definitions.fieldsOf(SETTINGS.client), server: definitions.fieldsOf(SETTINGS.server) };
  const names: Partial<Record<Side, string>> = {};
  for (const side of SIDES) {
    const own = [...fields[side]].filter(([name]) => !fields[otherSide(side)].has(name));
    if (own.length === 0) continue;
    const properties = Object.fromEntries(own.map(([name, { schema }]) => [name, schema]));
    names[side] = definitions.freeName(`${SETTINGS[side]}Only`);
    definitions.schemas.set(names[side], { type: "object", properties });
  }
  return names;
}

/** SEP-3392: a peer doesn't enable a revision that it doesn't know, whichever side names it. */
function refuseUnknownRevisions(definitions: Definitions): void {
  const declared = (side: Side): Schema | undefined => definitions.fieldsOf(SETTINGS[side]).get("revision")?.schema;
  const known = SIDES.flatMap((side) => partsOf(declared(side), definitions.lookup)).find(
    ({ node }) => "const" in node,
  );
  const revision: Schema = known ? { const: known.node.const ?? null } : false;
  for (const side of SIDES.filter((it) => declared(it) === undefined)) {
    const schema = definitions.schemaOf(SETTINGS[side]);
    if (!isJsonObject(schema) || schema.additionalProperties === false) continue;
    definitions.schemas.set(SETTINGS[side], { ...schema, properties: { ...propertiesOf(schema), revision } });
  }
}
