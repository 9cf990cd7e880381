import type { Policy } from "../model/config.js";
import { SIDES, type Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import { isJsonObject, type Schema } from "../model/json.js";
import { fieldsOf, propertiesOf } from "../schema/fields.js";
import { objectSchema } from "../schema/objects.js";

/** The schema that each side's validator enforces. */
export function settingsSchemas({ settings }: Extension, policy: Policy): Record<Side, Schema> {
  const schemas = {
    client: objectSchema(settings.client?.schema ?? true),
    server: objectSchema(settings.server?.schema ?? true),
  };
  return policy === "lifecycle" ? refuseUnknownRevisions(schemas) : schemas;
}

/** SEP-3392: a peer doesn't enable a revision that it doesn't know, whichever side names it. */
function refuseUnknownRevisions(schemas: Record<Side, Schema>): Record<Side, Schema> {
  const declared = SIDES.map((side) => fieldsOf(schemas[side]).get("revision")?.schema);
  const known = declared.map((field) => (isJsonObject(field) ? field.const : undefined)).find((it) => it !== undefined);
  const revision: Schema = known === undefined ? false : { const: known };
  const [client = false, server = false] = SIDES.map((side, index) => {
    const schema = schemas[side];
    if (declared[index] !== undefined || !isJsonObject(schema) || schema.additionalProperties === false) return schema;
    return { ...schema, properties: { ...propertiesOf(schema), revision } };
  });
  return { client, server };
}
