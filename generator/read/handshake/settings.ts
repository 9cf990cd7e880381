import { SIDES, type Side } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import type { SourceKind } from "../../model/shape.js";
import { ask, type Context } from "../context.js";
import { at, draftBody, objectOf } from "../draft.js";
import type { Body, Fact } from "../facts.js";
import { mergeFields } from "../fields/merge.js";
import type { Page } from "../page.js";
import { Evidence } from "./evidence.js";
import type { SettingsFact } from "./facts.js";
import { settingsInExamples } from "./from-examples.js";
import { settingsInGroups, settingsInSentences } from "./from-prose.js";
import { settingsInSchemas, unlinkedSchemas } from "./from-schemas.js";
import { settingsInTypes } from "./from-types.js";
import type { Source } from "./source.js";

const PRECEDENCE: SourceKind[] = ["typescript", "table", "list", "example"];

/** The settings of the sides in `open`, from a document that doesn't declare them. */
export function readSettings(context: Page): Fact[] {
  const { fences, types, groups, id, advertisements, openSides: open } = context;
  if (open.length === 0) return [];
  const evidence = new Evidence(id, advertisements);
  const schemas = settingsInSchemas(context, evidence, fences);
  const sources = placed([
    ...settingsInTypes(evidence, types),
    ...settingsInGroups(evidence, groups),
    ...settingsInSentences(evidence, context.outline, types.definitions),
    ...settingsInExamples(advertisements, types.definitions),
  ]).sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));

  const facts: SettingsFact[] = [];
  const add = (sides: readonly Side[], body: Body, authority: SourceKind): void => {
    facts.push({ kind: "settings", sides, body, span: spanAt(body), authority });
  };
  for (const { shape, sides = SIDES } of schemas) add(sides, shape, "schema-file");
  for (const side of open) {
    const own = sources.map((source) => forSide(source, side)).filter(({ fields }) => fields.length > 0);
    // Each kind of description is a reading of its own, with the others filling in what it leaves unsaid.
    const leaders = own.filter((source, index) => source.kind !== own[index - 1]?.kind);
    for (const leader of leaders) add([side], combinedBody(context, leader, own), leader.kind);
  }

  const unplaced =
    schemas.find(({ sides }) => !sides) ??
    sources.find(({ sides, fields }) => !sides && fields.some((field) => !field.sides));
  if (unplaced && open.length === SIDES.length) {
    const message =
      "Nothing says whether the client or the server sends these settings, so they are read as both sides'. If one side has none, set it to null.";
    ask(context, unplaced.line, message, { settings: { server: null } });
  }
  const described = facts.flatMap(({ sides }) => sides);
  for (const { side, shape } of unlinkedSchemas(context, evidence, described))
    if (open.includes(side)) add([side], shape, "unlinked-schema");
  return facts;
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

function combinedBody(context: Context, leader: Source, sources: Source[]): Body {
  const fields = mergeFields([leader, ...sources].map((source) => source.fields));
  return draftBody(context, at(leader.line, objectOf(fields)));
}
