import { groupBy } from "../../model/collections.js";
import { SIDES, type Side, type Surface } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { Span } from "../../model/place.js";
import type { Shape } from "../../model/shape.js";
import { at, bodyOf, inFile, objectOf } from "../draft.js";
import { type Fact, factsOf } from "../facts.js";
import { mergeFields } from "../fields/merge.js";
import type { SettingFact, SettingsFact } from "../handshake/facts.js";
import { isWrittenOut, shapeFrom, strongestFirst } from "./precedence.js";

/** Each side's settings, and the descriptions of them that lost. None is linked yet. */
export function resolveSettings(facts: Fact[]): Pick<Surface, "settings"> & Pick<Extension, "rivals"> {
  const fields = withSides(factsOf(facts, "setting"));
  // One page may leave a side to take any object, and another give its schema.
  const whole = factsOf(facts, "settings").sort((a, b) => Number(a.body === null) - Number(b.body === null));
  const described = strongestFirst([...whole, ...SIDES.flatMap((side) => mergedFor(side, fields))]).map((fact) => ({
    ...fact,
    shape: fact.body && shapeFrom(fact.body, fact),
  }));
  // A schema file that nothing links is only compared with the documents.
  const hasDocuments = facts.some(({ account = "documents" }) => account === "documents");
  const settings: Surface["settings"] = { client: null, server: null };
  const rivals: Extension["rivals"] = [];
  for (const side of SIDES) {
    const own = described.filter(({ sides }) => sides.includes(side));
    const winner = own.find(({ authority }) => authority !== "unlinked-schema" || !hasDocuments);
    settings[side] = winner?.shape ?? null;
    if (winner && isWrittenOut(winner)) continue;
    const isRival = (shape: Shape | null): shape is Shape =>
      shape !== null && shape !== winner?.shape && shape.source !== "example";
    for (const { shape } of own) if (isRival(shape)) rivals.push({ side, shape });
  }
  return { settings, rivals };
}

/** Where settings are described and nothing says whose they are, unless a stronger source settles that. */
export function unplacedSettings(facts: Fact[]): Span | undefined {
  const whole = factsOf(facts, "settings");
  if (whole.some((fact) => isWrittenOut(fact) && fact.sides.length > 0)) return undefined;
  const field = strongestFirst(withSides(factsOf(facts, "setting"))).find(({ sides }) => !sides);
  return (whole.find(({ isUnplaced }) => isUnplaced) ?? field)?.span;
}

/** A description that names no side belongs to the sides that others give the same fields to. */
function withSides(facts: SettingFact[]): SettingFact[] {
  const known = new Set(facts.flatMap(({ name, sides = [] }) => sides.map((side) => `${side} ${name}`)));
  return [...groupBy(facts, ({ span }) => span).values()].flatMap((description) => {
    const unplaced = description.filter(({ sides }) => !sides);
    const sides = SIDES.filter((side) => unplaced.some(({ name }) => known.has(`${side} ${name}`)));
    return sides.length === 0 ? description : description.map((fact) => ({ ...fact, sides: fact.sides ?? sides }));
  });
}

/** One reading for each kind of description, in which the other kinds fill in what it leaves unsaid. */
function mergedFor(side: Side, all: SettingFact[]): SettingsFact[] {
  const own = strongestFirst(all.filter(({ sides = SIDES }) => sides.includes(side)));
  const fields = own.map((fact) => ({ ...fact, schema: inFile(fact.span.file, fact.schema) }));
  return [...groupBy(fields, ({ authority }) => authority)].map(([authority, leading]): SettingsFact => {
    const [{ span }] = leading as [SettingFact];
    const draft = at(span.line, objectOf(mergeFields([leading, fields])));
    return { kind: "settings", sides: [side], body: bodyOf(draft, span.file), span, authority };
  });
}
