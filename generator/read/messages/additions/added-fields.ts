import { coreFields, corePart, isAlwaysCore } from "../../../core/fields.js";
import { CORE_METHODS, CORE_RESULT_TYPES } from "../../../core/methods.js";
import { isJsonObject, type JsonObject, type Schema } from "../../../model/json.js";
import { at, objectOf } from "../../draft.js";
import { type Entry, entryAt, type Literal, literalOf, scalarOf } from "../../examples/literal.js";
import { isDeclaration, membersNamed, samplesOf, spanOfLiteral } from "../../examples/samples.js";
import type { AdditionFact } from "../../facts.js";
import type { Page } from "../../page.js";
import { mentionsOf } from "../../prose/statements.js";
import type { Recogniser } from "../../recogniser.js";
import { oncePer } from "../../remember.js";
import { checkedBody } from "../shapes/body.js";
import { methodOf } from "../topic.js";

/** The names that the text has in code spans, also as a step of a path. */
const namesInText = oncePer(
  (page: Page) => new Set([page.id, ...mentionsOf(page).flatMap(({ code }) => [code, ...code.split(/[^\w$-]+/)])]),
);

/** The members of an example of a core message that the core lacks and the text speaks of. They take any value. */
export const addedFields: Recogniser = {
  name: "added-fields",
  yields: ["addition"],
  recognise: (page) => [...inMessages(page), ...inTools(page)],
  examples: [
    [
      'Set `book`.\n\n```json\n{ "method": "tools/call", "params": { "name": "add", "book": "a", "other": 1 } }\n```',
      "addition tools/call part=params: { book?: any }",
    ],
    [
      'A tool has a `price`.\n\n```json\n{ "name": "add", "inputSchema": {}, "price": 1 }\n```',
      "addition tools/list part=result: { tools?: { price?: any }[] }",
    ],
  ],
  counterexamples: [
    'Set `book`.\n\n```json\n{ "method": "tools/call", "params": { "name": "add", "arguments": { "book": "a" } } }\n```',
    'It has a `price`.\n\n```json\n{ "id": 1, "method": "tools/call" }\n{ "id": 1, "result": { "resultType": "quote", "price": 1 } }\n```',
  ],
};

function inMessages(page: Page): AdditionFact[] {
  return samplesOf(page).flatMap((sample) => {
    const { part, payload, span } = sample;
    const [method = "", object] = [methodOf(page, sample), literalOf(payload)];
    if (part === "error" || !object || !CORE_METHODS.has(method) || isDeclaration(sample.literal)) return [];
    const core = corePart(method, part);
    if (part === "result" && !isUsualResult(object, core)) return [];
    return factOf(page, { method, part, span }, newMembers(page, object, core));
  });
}

/** A tool on its own is part of the result of `tools/list`. */
function inTools(page: Page): AdditionFact[] {
  const list = coreFields(corePart("tools/list", "result")).get("tools")?.schema;
  return membersNamed(page, "inputSchema").flatMap(({ entry: { parent: tool }, fence }) => {
    if (tool.holder?.parent.holder || isDeclaration(tool) || !entryAt(tool, "name")) return [];
    const items = newMembers(page, tool, itemsOf(list));
    const draft = items && at(tool.line, objectOf([{ name: "tools", schema: { type: "array", items } }]));
    return factOf(page, { method: "tools/list", part: "result", span: spanOfLiteral(page, fence, tool) }, draft);
  });
}

function factOf(page: Page, about: Pick<AdditionFact, "method" | "part" | "span">, draft?: JsonObject): AdditionFact[] {
  const body = draft && checkedBody(page, draft);
  return body ? [{ kind: "addition", ...about, resultType: null, body, authority: "example" }] : [];
}

function isUsualResult(result: Literal, core: Schema): boolean {
  const resultType = scalarOf(entryAt(result, "resultType")) ?? "complete";
  const known = coreFields(core);
  return (
    CORE_RESULT_TYPES.has(String(resultType)) &&
    result.entries.some(({ key = "" }) => key !== "_meta" && known.has(key))
  );
}

/** The draft of what an object has beyond the core's schema for it. */
function newMembers(
  page: Page,
  { entries, line }: Pick<Literal, "entries" | "line">,
  core: Schema,
): JsonObject | undefined {
  const known = coreFields(core);
  const members = (known.size > 0 ? entries : []).flatMap((entry) => {
    const { key: name = "" } = entry;
    const schema = name === "" || isAlwaysCore(name) ? undefined : newIn(page, entry, known.get(name)?.schema);
    return schema ? { name, schema: at(entry.line, schema) } : [];
  });
  return members.length > 0 ? at(line, objectOf(members)) : undefined;
}

function newIn(page: Page, entry: Entry, core: Schema | undefined): JsonObject | undefined {
  if (core === undefined) return namesInText(page).has(entry.key ?? "") ? {} : undefined;
  const value = literalOf(entry);
  if (value?.kind !== "array") return value && newMembers(page, value, core);
  const entries = value.entries.flatMap((item) => literalOf(item)?.entries ?? []);
  const items = newMembers(page, { entries, line: value.line }, itemsOf(core));
  return items && { type: "array", items };
}

function itemsOf(array: Schema | undefined): Schema {
  return isJsonObject(array) && isJsonObject(array.items) ? array.items : {};
}
