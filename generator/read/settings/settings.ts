import { type Extension, type Shape, SIDES, type Side, type SourceKind } from "../../model/extension.js";
import { ask, type Context } from "../context.js";
import { at, type Definitions, draftShape, objectOf } from "../draft.js";
import type { Advertisement } from "../examples/capabilities.js";
import { mergeFields } from "../fields/merge.js";
import type { Material } from "../material.js";
import { Evidence } from "./evidence.js";
import { settingsInExamples } from "./from-examples.js";
import { settingsInGroups, settingsInSentences } from "./from-prose.js";
import { settingsInSchemas, unlinkedSchemas } from "./from-schemas.js";
import { settingsInTypes } from "./from-types.js";
import type { Source } from "./source.js";

const PRECEDENCE: SourceKind[] = ["typescript", "table", "list", "example"];

/** The settings of the sides in `open`, from a document that doesn't declare them. */
export function readSettings(
  context: Context,
  { fences, types, groups }: Material,
  id: string,
  advertisements: Advertisement[],
  open: Side[],
): Pick<Extension, "settings" | "rivals"> {
  const evidence = new Evidence(id, advertisements);
  const schemas = settingsInSchemas(context, evidence, fences);
  const sources = placed([
    ...settingsInTypes(evidence, types),
    ...settingsInGroups(evidence, groups),
    ...settingsInSentences(evidence, context.outline, types.definitions),
    ...settingsInExamples(advertisements, types.definitions),
  ]).sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));

  const settings: Extension["settings"] = { client: null, server: null };
  const rivals: Extension["rivals"] = [];
  for (const side of open) {
    const own = sources.map((source) => forSide(source, side)).filter(({ fields }) => fields.length > 0);
    // Each kind of description is a reading of its own, with the others filling in what it leaves unsaid.
    const leaders = own.filter((source, index) => source.kind !== own[index - 1]?.kind);
    const readings = [
      ...schemas.filter(({ sides = SIDES }) => sides.includes(side)).map(({ shape }) => shape),
      ...leaders.map((leader) => combinedShape(context, leader, own, types.definitions)),
    ];
    const [winner = null, ...losers] = readings;
    settings[side] = winner;
    rivals.push(...losers.filter(({ source }) => source !== "example").map((shape) => ({ side, shape })));
  }

  const unplaced =
    schemas.find(({ sides }) => !sides) ??
    sources.find(({ sides, fields }) => !sides && fields.some((field) => !field.sides));
  if (unplaced && open.length === SIDES.length) {
    const message =
      "Nothing says whether the client or the server sends these settings, so they are read as both sides'. If one side has none, set it to null.";
    ask(context, unplaced.line, message, { settings: { server: null } });
  }
  return {
    settings,
    rivals: [...rivals, ...unlinkedSchemas(context, evidence, settings).filter(({ side }) => open.includes(side))],
  };
}

/** A source that names no side belongs to the sides that other sources give the same fields to. */
function placed(sources: Source[]): Source[] {
  const known = SIDES.map((side) => ({
    side,
    names: new Set(
      sources.flatMap((source) => (source.sides ? forSide(source, side).fields.map(({ name }) => name) : [])),
    ),
  }));
  return sources.map((source) => {
    const sides = known
      .filter(({ names }) => source.fields.some(({ name }) => names.has(name)))
      .map(({ side }) => side);
    return source.sides || sides.length === 0 ? source : { ...source, sides };
  });
}

function forSide(source: Source, side: Side): Source {
  return { ...source, fields: source.fields.filter(({ sides = source.sides ?? SIDES }) => sides.includes(side)) };
}

function combinedShape(context: Context, leader: Source, sources: Source[], definitions: Definitions): Shape {
  const fields = mergeFields([leader, ...sources].map((source) => source.fields));
  return draftShape(context, at(leader.line, objectOf(fields)), leader.kind, definitions);
}
