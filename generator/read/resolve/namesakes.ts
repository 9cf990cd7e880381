import { CORE_ERRORS } from "../../core/errors.js";
import { nameOf } from "../../model/identifier.js";
import { propertiesOf } from "../../schema/fields.js";
import { type ErrorFact, type Fact, factsOf, type MetaFact, type TypeFact } from "../facts.js";
import { phraseOf } from "../prose/names.js";
import { referenceTo } from "../typescript/declared.js";
import { isWrittenOut } from "./precedence.js";

// A shape that nothing states may be the type that is named after the thing.

/** `BookFullData` or `BookFullErrorData` is the data of the error `BOOK_FULL`. */
export function withNamesakeData(errors: ErrorFact[], facts: Fact[]): ErrorFact[] {
  const types = typesByStem(facts, /(?:Error)?Data$/);
  const shaped = new Set(errors.flatMap(({ code, data }) => (data ? code : [])));
  return errors.map((fact) => {
    const type = types.get(phraseOf(fact.name?.replace(/_?error$/i, "") ?? ""));
    const isOpen = !shaped.has(fact.code) && !CORE_ERRORS.has(fact.code) && !isWrittenOut(fact);
    return type && isOpen ? { ...fact, data: referenceTo(type) } : fact;
  });
}

/** `PriceMeta` is the value of the key `com.example/price`, unless it has that key and so is the whole `_meta`. */
export function withNamesakeValues(keys: MetaFact[], facts: Fact[]): MetaFact[] {
  const types = typesByStem(facts, /Meta(?:data)?$/);
  const settled = new Set(keys.flatMap((fact) => (fact.body || isWrittenOut(fact) ? fact.key : [])));
  return keys.map((fact) => {
    const type = settled.has(fact.key) ? undefined : types.get(phraseOf(nameOf(fact.key)));
    const fields = Object.keys(propertiesOf(type?.body.schema));
    const isValue = fields.length > 0 && !fields.some((name) => name === fact.key || name.includes("/"));
    return type && isValue ? { ...fact, body: referenceTo(type) } : fact;
  });
}

function typesByStem(facts: Fact[], ending: RegExp): Map<string, TypeFact> {
  const types = factsOf(facts, "type").filter(({ name }) => name.search(ending) > 0);
  return new Map(types.map((type) => [phraseOf(type.name.replace(ending, "")), type]));
}
