import { CORE_METHODS } from "../../core/methods.js";
import { type Finding, finding } from "../../model/finding.js";
import { isJsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import { KEYWORDS } from "../../schema/dialect.js";
import { propertiesOf } from "../../schema/fields.js";
import type { JsonSource } from "../../schema/json-source.js";
import { childPointer } from "../../schema/pointer.js";
import { isSchema, walkSchema } from "../../schema/walk.js";
import { type Fact, factsOf } from "../facts.js";
import { isTypoOf } from "../problems.js";
import { likelyTypo } from "../rules/likely-typo.js";

/** Keywords of OpenAPI and of the older drafts, which are one letter off a keyword and no typos. */
const FOREIGN_KEYWORDS = new Set(["example", "id", "$id"]);
/** Comparing more names than this with each other would take long, and nobody typed that many. */
const MOST_NAMES = 200;

/** The keywords and required names in a block that are one letter off. */
export function typosInSchema({ value, locate }: JsonSource): Finding[] {
  const typos: Finding[] = [];
  walkSchema(isSchema(value) ? value : true, (node, pointer) => {
    if (!isJsonObject(node)) return;
    for (const key of Object.keys(node)) {
      if (KEYWORDS.has(key) || FOREIGN_KEYWORDS.has(key)) continue;
      typos.push(...nearMiss(key, KEYWORDS, "keyword", locate(childPointer(pointer, key))));
    }
    const fields = new Set(Object.keys(propertiesOf(node)));
    const required = Array.isArray(node.required) && fields.size <= MOST_NAMES ? node.required.map(String) : [];
    for (const name of required.filter((it) => !fields.has(it))) {
      typos.push(...nearMiss(name, fields, "field", locate(`${pointer}/required`)));
    }
  });
  return typos;
}

/** The methods that a result or a `_meta` key names, that have no params, and that are one letter off another. */
export function typosInMethods(facts: Fact[]): Finding[] {
  const methods = factsOf(facts, "method");
  const known = new Set([...CORE_METHODS, ...methods.flatMap(({ name, params }) => (params ? name : []))]);
  if (known.size > MOST_NAMES) return [];
  const named = [
    ...methods.map(({ name, span }) => ({ name, span })),
    ...factsOf(facts, "addition").map(({ method, span }) => ({ name: method, span })),
    ...factsOf(facts, "meta").flatMap(({ on, span }) => on.map((it) => ({ name: it.replace(/^\w+:/, ""), span }))),
  ];
  const withResult = new Set(methods.flatMap(({ name, result }) => (result ? name : [])));
  const incomplete = [...known].filter((name) => !withResult.has(name));
  return named.flatMap(({ name, span }) => (known.has(name) ? [] : nearMiss(name, incomplete, "method", span)));
}

function nearMiss(typed: string, known: Iterable<string>, noun: string, { file, line }: Place): Finding[] {
  const meant = [...known].find((word) => isTypoOf(typed, word));
  if (meant === undefined) return [];
  return [finding(likelyTypo, { file, line, message: `Unknown ${noun} \`${typed}\`. Did you mean \`${meant}\`?` })];
}
