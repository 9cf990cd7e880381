import { groupBy } from "../../../model/collections.js";
import { membersOf } from "../../draft.js";
import type { MetaFact } from "../../facts.js";
import { spanOf } from "../../markdown/outline.js";
import type { Page } from "../../page.js";
import type { Recogniser } from "../../recogniser.js";
import { describing, reference } from "./body.js";
import { descriptionsOf } from "./described.js";
import { describedBy, objectsNear } from "./shown-objects.js";

/** A table, list or type that gives the fields of a `_meta` key's value. */
export const metaFields: Recogniser = {
  name: "meta-fields",
  yields: ["meta"],
  recognise: (page) => [
    ...inTypes(page),
    ...descriptionsOf(page, "meta").map((description): MetaFact => {
      const { key, on } = description.target;
      return { kind: "meta", key, on, evidence: "named", ...describing(page, description) };
    }),
  ],
  examples: [
    [
      "The fields of `_meta.price`:\n\n- `cents` (integer, required): How many.",
      "meta price evidence=named: { cents: integer }",
    ],
    [
      '- `cents` (integer, required): How many.\n- `unit` (string): Of what.\n\n## Example\n\n```json\n{ "result": { "_meta": { "price": { "cents": 1, "unit": "EUR" } } } }\n```',
      "meta price evidence=named on=result:*: { cents: integer, unit?: string }",
    ],
    [
      '```json\n{ "_meta": { "price": { "cents": 1 } } }\n```\n\n- `price.cents` (integer): How many.',
      "meta price evidence=named: { cents?: integer }",
    ],
    [
      '```ts\ninterface Price { cents: number; unit?: string }\n```\n\n```json\n{ "_meta": { "price": { "cents": 1, "unit": "EUR" } } }\n```',
      "meta price evidence=named: Price",
    ],
  ],
  counterexamples: [
    "The fields of `_meta.price.tax`:\n\n- `rate` (number, required): How much.",
    '```json\n{ "_meta": { "price": { "cents": 1, "tax": {} } } }\n```\n\n- `tax` (number): How much.\n- `rate` (number): Of what.',
  ],
};

/** The one type that has the keys that a key's examples show. */
function inTypes(page: Page): MetaFact[] {
  const objects = objectsNear(page, undefined).filter(({ keys }) => keys.size > 1);
  const { definitions, homes } = page.types;
  const fits = [...(objects.length > 0 ? homes : [])].flatMap(([type, block]) =>
    describedBy(membersOf(definitions.get(type), definitions), block.section, objects).map((target) => ({
      type,
      block,
      target,
    })),
  );
  return [...groupBy(fits, ({ target }) => target).values()].flatMap(([fit, rival]): MetaFact[] => {
    if (!fit || rival || fit.target.kind !== "meta") return [];
    const {
      type,
      block,
      target: { key, on },
    } = fit;
    const body = reference(page, type, block.line);
    return [{ kind: "meta", key, on, evidence: "named", body, span: spanOf(page.outline, block), authority: "table" }];
  });
}
