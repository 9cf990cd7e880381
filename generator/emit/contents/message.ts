import type { Part } from "../../model/declarations.js";
import { isJsonObject, type JsonObject } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { fieldsOf, partsOf } from "../../schema/fields.js";
import type { Definitions } from "./definitions.js";

/** A message's own schema, and how it stands to the fields that the core protocol adds to messages. */
export interface Message {
  /** Of its type and validator. */
  name: string;
  fields: string[];
  /** The core fields that may stand beside its own. */
  beside: string[];
  /** If it describes `_meta`, the keys that it names there. */
  metaKeys: string[] | undefined;
  /** Values for the core fields that it requires, where an SDK removes them or the legacy era has none. */
  implied: JsonObject | undefined;
}

type Role = Part | "notification";

/** An SDK adds these to any message, even one whose schema is closed. */
const ALWAYS: Record<Role, string[]> = { notification: ["_meta"], params: ["_meta"], result: ["_meta", "resultType"] };
const PAGING_AND_CACHING: Record<Role, string[]> = {
  notification: [],
  params: ["cursor"],
  result: ["nextCursor", "ttlMs", "cacheScope"],
};

/** Whether a method is named like those core methods whose results are paged and cached. */
export function isReading(method: string): boolean {
  return /\/(?:list|get|read)$/.test(method);
}

export function addMessage(
  definitions: Definitions,
  wanted: string,
  shape: Shape | null,
  role: Role,
  isRead = false,
): Message {
  const name = definitions.add(wanted, shape, "object");
  const fields = definitions.fieldsOf(name);
  const meta = fields.get("_meta");
  // Without a shape, only the method's name can say that a field with one of these names is the core's.
  const mayPage = (shape !== null || isRead) && takesOtherFields(definitions, name);
  const isRequired = (field: string): boolean => role === "result" && fields.get(field)?.required === true;
  const implied = {
    ...(isRequired("resultType") && { resultType: "complete" }),
    ...(isRequired("ttlMs") && isRequired("cacheScope") && { ttlMs: 0, cacheScope: "private" }),
  };
  return {
    name,
    fields: [...fields.keys()],
    beside: [...ALWAYS[role], ...(mayPage ? PAGING_AND_CACHING[role] : [])].filter((field) => !fields.has(field)),
    metaKeys: meta && [...fieldsOf(meta.schema, definitions.lookup).keys()],
    implied: Object.keys(implied).length > 0 ? implied : undefined,
  };
}

function takesOtherFields(definitions: Definitions, name: string): boolean {
  const limits = partsOf(definitions.schemaOf(name), definitions.lookup).flatMap(({ node }) => [
    node.additionalProperties ?? true,
    node.unevaluatedProperties ?? true,
  ]);
  return limits.every((limit) => limit === true || (isJsonObject(limit) && Object.keys(limit).length === 0));
}
