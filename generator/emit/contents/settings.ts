import type { Policy } from "../../model/config.js";
import { otherSide, SIDES, type Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { isJsonObject, type Schema } from "../../model/json.js";
import { ANNOTATIONS } from "../../schema/dialect.js";
import { partsOf, propertiesOf } from "../../schema/fields.js";
import type { Definitions } from "./definitions.js";

export const SETTINGS: Record<Side, string> = { client: "ClientSettings", server: "ServerSettings" };

/** The settings that only one side declares. */
export interface SideOnly {
  fields: string[];
  /** The name of a schema for just these, unless the side's own check finds the faults of each field by itself. */
  definition: string | undefined;
}

/** With only these keywords, each fault of an object is the fault of one field. */
const BY_FIELD = new Set([...ANNOTATIONS, "$ref", "allOf", "type", "properties", "required"]);

export function addSettings(definitions: Definitions, { settings }: Extension, policy: Policy): Record<Side, SideOnly> {
  for (const side of SIDES) definitions.define(SETTINGS[side], settings[side], "object");
  if (policy === "lifecycle") refuseUnknownRevisions(definitions);

  const declared = { client: definitions.fieldsOf(SETTINGS.client), server: definitions.fieldsOf(SETTINGS.server) };
  const onlyOf = (side: Side): SideOnly => {
    const own = [...declared[side]].filter(([name]) => !declared[otherSide(side)].has(name));
    const fields = own.map(([name]) => name);
    const parts = partsOf(definitions.schemaOf(SETTINGS[side]), definitions.lookup);
    const isByField = parts.every(({ node }) => Object.keys(node).every((keyword) => BY_FIELD.has(keyword)));
    if (isByField || own.length === 0) return { fields, definition: undefined };
    const definition = definitions.freeName(`${SETTINGS[side]}Only`);
    const properties = Object.fromEntries(own.map(([name, { schema }]) => [name, schema]));
    definitions.schemas.set(definition, { type: "object", properties });
    return { fields, definition };
  };
  return { client: onlyOf("client"), server: onlyOf("server") };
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
