// What an extension has to say about a core message. The rest of the message is the SDK's to check.
import type { Issue } from "../../guards.js";
import { metaIssues } from "../../meta.js";
import { type Fields, isFields, ownField, under } from "../../values.js";
import type { AdditionDefinition, Definition, Part } from "../definition.js";
import { valid } from "../messages.js";
import { LISTS } from "./methods.js";

export function additionTo({ additions }: Definition, method: string, part: Part): AdditionDefinition | undefined {
  return additions.find((it) => it.method === method && it.part === part);
}

/** The added fields that a message has. */
export function addedFields({ fields }: AdditionDefinition, message: unknown): Fields {
  const entries = fields.map((field) => [field, ownField(message, field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** `isAgreed` tells whether the peer has the extension too. If it hasn't, no added field is required. */
export function validCore(
  definition: Definition,
  part: Part,
  method: string,
  message: unknown,
  isAgreed: () => boolean,
): Fields {
  const addition = additionTo(definition, method, part);
  return valid(part, method, message, (it) => [
    ...metaIssues(definition.meta, it, `${part}:${method}`),
    ...(part === "result" ? itemIssues(definition, method, it) : []),
    ...(addition ? additionIssues(addition, it, isAgreed) : []),
  ]);
}

function additionIssues(addition: AdditionDefinition, message: unknown, isAgreed: () => boolean): Issue[] {
  const added = addedFields(addition, message);
  const issues = addition.checker.errors(added);
  if (issues.length === 0 || (addition.isExact && isAgreed())) return issues;
  return issues.filter(({ path: [field] }) => field !== undefined && Object.hasOwn(added, field));
}

function itemIssues({ meta }: Definition, method: string, result: unknown): Issue[] {
  const list = LISTS[method];
  const items = list && isFields(result) && result[list.field];
  if (!list || !Array.isArray(items)) return [];
  const { field, carrier, inner } = list;
  return items.flatMap((item, index) => {
    const issues = metaIssues(meta, inner ? ownField(item, inner) : item, carrier);
    return issues.length > 0 ? under([field, index, ...(inner ? [inner] : [])], issues) : issues;
  });
}
