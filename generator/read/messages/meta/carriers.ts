import { METHOD_BY_RESULT_KEY } from "../../../core/methods.js";
import type { Carrier, Part } from "../../../model/declarations.js";
import { entryAt, type Literal, literalOf, scalarOf } from "../../examples/literal.js";
import { samplesOf } from "../../examples/samples.js";
import type { MetaFact } from "../../facts.js";
import type { Page } from "../../page.js";
import { oncePer } from "../../remember.js";
import { sole } from "../../sole.js";
import { methodOf } from "../topic.js";

export type Placing = Pick<MetaFact, "on" | "isVague">;

/** What an object is, by the member of a core message that holds it. */
const BY_HOLDER = new Map<string | undefined, Carrier>([
  ["tools", "tool"],
  ["tool", "tool"],
  ["resources", "resource"],
  ["resourceTemplates", "resource"],
  ["contents", "resource"],
  ["resource", "resource"],
  ["prompts", "prompt"],
  ["content", "content"],
]);

/** What an object is, by a member that no other has. */
const BY_MEMBER = new Map<string | undefined, Carrier>([
  ["inputSchema", "tool"],
  ["uriTemplate", "resource"],
  ["uri", "resource"],
]);

/** The core's types, by name. */
export const CARRIER_BY_TYPE: ReadonlyMap<string, Carrier> = new Map<string, Carrier>([
  ["Tool", "tool"],
  ["Resource", "resource"],
  ["ResourceContents", "resource"],
  ["Prompt", "prompt"],
  ["CallToolRequest", "params:tools/call"],
  ["CallToolResult", "result:tools/call"],
]);

const samplesByPayload = oncePer((page: Page) => new Map(samplesOf(page).map((it) => [literalOf(it.payload), it])));

/** What an object in a fence that has a `_meta` is. */
export function carrierOf(page: Page, object: Literal): Placing {
  const sample = samplesByPayload(page).get(object);
  const { holder } = object;
  const part = sample?.part ?? holder?.key;
  if (part === "params" || part === "result") return onMessage(part, sample && methodOf(page, sample));

  const keys = object.entries.map(({ key }) => key);
  const holderKey = holder?.key ?? holder?.parent.holder?.key;
  const typeNames = holder?.parts.slice(-8).filter((it) => typeof it === "string") ?? [];
  const carrier =
    BY_HOLDER.get(holderKey) ??
    sole(typeNames.map((name) => CARRIER_BY_TYPE.get(name))) ??
    (scalarOf(entryAt(object, "type")) === "text" ? "content" : sole(keys.map((key) => BY_MEMBER.get(key))));
  if (carrier) return { on: [carrier] };

  const answered = sole(keys.map((key = "") => METHOD_BY_RESULT_KEY.get(key)));
  if (answered || keys.includes("resultType")) return onMessage("result", answered);
  return { on: literalOf(entryAt(object, "arguments"))?.kind === "object" ? ["params:tools/call"] : [] };
}

function onMessage(part: Part, method: string | undefined): Placing {
  return method === undefined ? { on: [`${part}:*`], isVague: true } : { on: [`${part}:${method}`] };
}
