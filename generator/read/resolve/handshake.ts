import { SIDES, type Surface } from "../../model/declarations.js";
import type { Extension, Fallback } from "../../model/extension.js";
import { type Fact, factsOf } from "../facts.js";
import { shapeFrom, stated, strongestFirst } from "./precedence.js";

/** Each side's settings, and the descriptions of them that lost. None is linked yet. */
export function resolveSettings(facts: Fact[]): Pick<Surface, "settings"> & Pick<Extension, "rivals"> {
  const described = strongestFirst(factsOf(facts, "settings")).map((fact) => ({
    ...fact,
    shape: fact.body && shapeFrom(fact.body, fact),
  }));
  const settings: Surface["settings"] = { client: null, server: null };
  const rivals: Extension["rivals"] = [];
  for (const side of SIDES) {
    const own = described.filter(({ sides }) => sides.includes(side));
    const winner = own.find(({ authority }) => authority !== "unlinked-schema");
    settings[side] = winner?.shape ?? null;
    if (winner?.authority === "config") continue;
    for (const { shape } of own)
      if (shape && shape !== winner?.shape && shape.source !== "example") rivals.push({ side, shape });
  }
  return { settings, rivals };
}

export function resolveHandshake(facts: Fact[]): Pick<Extension, "declaredBy" | "requires" | "fallback" | "examples"> {
  const [requires] = strongestFirst(factsOf(facts, "requires"));
  return {
    declaredBy: stated(strongestFirst(factsOf(facts, "declared-by")), "declaredBy") ?? "both",
    requires: requires?.ids ?? [],
    fallback: fallbackFrom(facts),
    examples: factsOf(facts, "settings-example").map(({ side, settings, span: { file, line } }) => ({
      side,
      settings,
      file,
      line,
    })),
  };
}

function fallbackFrom(all: Fact[]): Fallback | null {
  const facts = strongestFirst(factsOf(all, "fallback"));
  const documenting = facts.filter(({ isDefault }) => !isDefault).at(-1);
  if (!documenting) return null;
  const { file, line } = documenting.span;
  return { mode: stated(facts, "mode") ?? "core", notes: stated(facts, "notes") ?? "", file, line };
}
