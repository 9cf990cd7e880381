import { additionKey, errorKey, type NamedType, PARTS, SIDES, type Side, type Surface } from "./declarations.js";
import type { Schema } from "./json.js";
import type { Place } from "./place.js";
import type { Shape } from "./shape.js";

/** A shape of a surface, with the words that a finding uses for it. */
export interface Subject {
  shape: Shape;
  about: { subject: string; side?: Side };
}

export function settingsOf({ settings }: Pick<Surface, "settings">): Subject[] {
  if (settings.client && settings.client === settings.server) {
    return [{ shape: settings.client, about: { subject: "settings" } }];
  }
  return SIDES.flatMap((side) => {
    const shape = settings[side];
    return shape ? { shape, about: { subject: side, side } } : [];
  });
}

/** Every shape but those of the settings. */
export function messageShapesOf({ methods, meta, additions, errors }: Surface): Subject[] {
  const subject = (name: string, shape: Shape | null): Subject[] =>
    shape ? [{ shape, about: { subject: name } }] : [];
  return [
    ...methods.flatMap((method) => PARTS.flatMap((part) => subject(`${part}=${method.name}`, method[part]))),
    ...meta.flatMap(({ key, shape }) => subject(`meta=${key}`, shape)),
    ...additions.flatMap((addition) => subject(additionKey(addition), addition.shape)),
    ...errors.flatMap((error) => subject(`error=${errorKey(error)}`, error.data)),
  ];
}

/** The declarations of a surface with each shape replaced. Named types are left as they are. */
export function mapShapes(surface: Surface, replace: (shape: Shape) => Shape): Surface {
  const optional = (shape: Shape | null): Shape | null => shape && replace(shape);
  const { client, server } = surface.settings;
  const newClient = optional(client);
  return {
    settings: { client: newClient, server: server === client ? newClient : optional(server) },
    types: surface.types,
    methods: surface.methods.map((it) => ({ ...it, params: optional(it.params), result: optional(it.result) })),
    meta: surface.meta.map((it) => ({ ...it, shape: optional(it.shape) })),
    additions: surface.additions.map((it) => ({ ...it, shape: optional(it.shape) })),
    errors: surface.errors.map((it) => ({ ...it, data: optional(it.data) })),
    constants: surface.constants,
  };
}

/** The types that the spec names itself. */
export function ownTypes({ types }: Pick<Surface, "types">): NamedType[] {
  return types.filter(({ role }) => role === "own");
}

/** All the named types as one shape, `{ $defs }`, which stands at `place`. */
export function typesShape(types: NamedType[], { file, line }: Place): Shape {
  const byName = new Map(types.map((type) => [type.name, type]));
  const $defs: Record<string, Schema> = Object.fromEntries(types.map(({ name, schema }) => [name, schema]));
  const own = ownTypes({ types });
  return {
    schema: { $defs },
    source: own[0]?.source ?? "declared",
    isExact: own.every(({ isExact }) => isExact),
    file,
    line,
    locate: (pointer) => locateInTypes(pointer, byName) ?? { file, line },
  };
}

/** The place of a pointer that starts with `/$defs/NAME`, if NAME is a type that the spec wrote. */
export function locateInTypes(pointer: string, types: ReadonlyMap<string, NamedType>): Place | undefined {
  const [, name = "", rest = ""] = /^\/\$defs\/([^/]+)(.*)$/s.exec(pointer) ?? [];
  return types.get(name)?.locate(rest);
}
