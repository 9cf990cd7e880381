import type { Carrier } from "../../model/declarations.js";
import { getOwn, isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import { childValue } from "../../schema/pointer.js";
import { quote } from "../describe.js";
import { messageCarriers, metaIn } from "../shapes/meta.js";
import type { Fault } from "./ledger.js";
import { metaInvalid } from "./rules/meta-invalid.js";
import type { Trial } from "./trial.js";

/** Something that may have a `_meta`. */
export interface Holder {
  value: Json | undefined;
  carriers: Carrier[];
  /** Such as `the tool "search"`. */
  label: string;
}

/** For each core method whose result holds items: where they are, and what they are. */
const ITEMS: Record<string, [field: string, noun: string, carriers: Carrier[]]> = {
  "tools/list": ["tools", "tool", ["tool"]],
  "prompts/list": ["prompts", "prompt", ["prompt"]],
  "resources/list": ["resources", "resource", ["resource"]],
  "resources/templates/list": ["resourceTemplates", "resource template", ["resource"]],
  "resources/read": ["contents", "contents of", ["resource", "content"]],
  "tools/call": ["content", "content block", ["content"]],
};

/** A result, and the tools, prompts, resources or content blocks in it. */
export function holdersIn(method: string, result: JsonObject): Holder[] {
  const [field = "", noun, carriers = []] = getOwn(ITEMS, method) ?? [];
  const items = listOf(childValue(result, field)).filter(isJsonObject);
  return [
    { value: result, carriers: messageCarriers("result", method), label: `the result of ${method}` },
    ...items.map((value, at) => ({
      value,
      carriers,
      label: `the ${noun} ${quote(value.name ?? value.uri ?? at + 1)}`,
    })),
  ];
}

export function judgeMeta({ specs, era, ledger }: Trial, { value, carriers, label }: Holder): Fault[] {
  return specs.flatMap((spec) =>
    [...metaIn(value, spec, carriers, era)].flatMap(([key, misfits]) => {
      ledger.examined.add(key);
      return misfits.map(({ pointer, clause, ...place }) => ({
        rule: metaInvalid,
        spec,
        place,
        subject: `meta=${key}`,
        pointer,
        variety: String(carriers),
        message: `In its value on ${label}, ${clause}.`,
      }));
    }),
  );
}
