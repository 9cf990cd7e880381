import { groupBy } from "../../model/collections.js";
import type { Declaration, NamedType } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { Shape } from "../../model/shape.js";
import { ownTypes } from "../../model/surface.js";
import { typeTable, unlinked } from "../../schema/link.js";

/** One extension as `inspect --format json` prints it. */
export function extensionJson(extension: Extension): object {
  const { id, file, line, title, stage, edition, declaredBy, requires, settings, fallback } = extension;
  const { methods, meta, additions, errors, constants, requirements, examples, pages, taken, links, unread } =
    extension;
  const table = typeTable(extension.types);
  const types = ownTypes(extension);
  return {
    id,
    file,
    line,
    title,
    stage,
    edition,
    declaredBy,
    requires,
    settings: { client: shapeJson(settings.client), server: shapeJson(settings.server) },
    fallback,
    methods: methods.map((it) => ({ ...plain(it), params: shapeJson(it.params), result: shapeJson(it.result) })),
    types: types.map((type) => ({ name: type.name, ...shapeJson(type), schema: unlinked(type, table) })),
    messages: typesBySource(types).map(([{ source, file, line }, names]) => ({ source, file, line, types: names })),
    meta: meta.map((it) => ({ ...plain(it), shape: shapeJson(it.shape) })),
    additions: additions.map((it) => ({ ...plain(it), shape: shapeJson(it.shape) })),
    errors: errors.map((it) => ({ ...plain(it), name: it.name ?? undefined, data: shapeJson(it.data) })),
    constants: Object.fromEntries(constants.map(({ name, value }) => [name, value])),
    requirements: requirements.map(({ text, file, line, level, actor, names, values }) => ({
      text,
      file,
      line,
      level,
      actor,
      names,
      values,
    })),
    examples,
    pages,
    taken,
    links,
    unread,
  };
}

/** The first type of each source in each file, and the names of them all. */
export function typesBySource(types: NamedType[]): [first: NamedType, names: string[]][] {
  const groups = groupBy(types, ({ source, file }) => `${source} ${file}`);
  return [...groups.values()].map((group) => [group[0] as NamedType, group.map(({ name }) => name)]);
}

function plain({ origins, ...declaration }: Declaration): object {
  return declaration;
}

function shapeJson(shape: Shape | null): object | null {
  return shape && { schema: shape.schema, source: shape.source, file: shape.file, line: shape.line };
}
