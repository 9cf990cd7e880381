import type { Checker, Issue } from "./validator.js";

export { checkersOf, type SomeOf } from "./sides.js";
export type { Issue } from "./validator.js";

/** Whether a peer has an extension. `unknown`: its capabilities are not known. */
export type Support<T> =
  | { status: "supported"; settings: T }
  | { status: "invalid"; issues: Issue[] }
  | { status: "absent" }
  | { status: "unknown" };

export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;
export type JsonObject = { [key: string]: JsonValue };

/** The objects among the values of a type. */
export type ObjectsOf<T> = Exclude<T, null | boolean | number | string | unknown[]>;

export type Side = "client" | "server";

/** An extension's settings as each side sends them, and as a guard without a side accepts them. */
export interface SettingsTypes {
  client: unknown;
  server: unknown;
  either: unknown;
}

/** An extension as the guards see it. */
export interface Checkers extends Record<keyof SettingsTypes, Checker<unknown>> {
  id: string;
}

/** The extensions that a guard knows, by identifier. */
export type Table = ReadonlyMap<string, Checkers>;

type Known<Types> = { [Id in keyof Types]: SettingsTypes };

type Settings<Types extends SettingsTypes, S> = Types[S extends Side ? S : "either"];

/** Capabilities that declare the extension `Id`. With several identifiers, one of them. */
export type Declaring<Types extends Known<Types>, Id extends keyof Types, S> = Id extends unknown
  ? { extensions: { [Key in Id]: Settings<Types[Id], S> } }
  : never;

/** What was known of the capabilities before a guard narrowed them. `any` would swallow the rest. */
type Before<Capabilities> = 0 extends 1 & Capabilities ? unknown : Capabilities;

export type HasExtension<Types extends Known<Types>> = <
  Id extends keyof Types,
  S extends Side | undefined = undefined,
  Capabilities = unknown,
>(
  capabilities: Capabilities | { extensions: unknown },
  id: Id,
  side?: S,
) => capabilities is Before<Capabilities> & Declaring<Types, Id, S> & { extensions: unknown };

export type GetExtension<Types extends Known<Types>> = <Id extends keyof Types, S extends Side | undefined = undefined>(
  capabilities: unknown,
  id: Id,
  side?: S,
) => Settings<Types[Id], S> | undefined;

export type CheckExtension<Types extends Known<Types>> = <
  Id extends keyof Types,
  S extends Side | undefined = undefined,
>(
  capabilities: unknown,
  id: Id,
  side?: S,
) => Support<Settings<Types[Id], S>>;

export function tableOf(extensions: Checkers[]): Table {
  return new Map(extensions.map((extension) => [extension.id, extension]));
}

function checkerFor(table: Table, id: string, side: Side | undefined): Checker<unknown> | undefined {
  const checkers = table.get(id);
  return side === "client" ? checkers?.client : side === "server" ? checkers?.server : checkers?.either;
}

function declaredSettings(capabilities: unknown, id: string): unknown {
  return (capabilities as { extensions?: Record<string, unknown> } | null | undefined)?.extensions?.[id];
}

/** The settings if they are valid. Never throws, even where a getter or a proxy does. */
export function validSettings(table: Table, capabilities: unknown, id: string, side: Side | undefined): unknown {
  try {
    const settings = declaredSettings(capabilities, id);
    return settings !== undefined && checkerFor(table, id, side)?.is(settings) ? settings : undefined;
  } catch {
    return undefined;
  }
}

/** Which of the four statuses holds. Never throws. */
export function checkSettings<T>(capabilities: unknown, id: string, checker: Checker<T> | undefined): Support<T> {
  if (capabilities === undefined || capabilities === null) return { status: "unknown" };
  try {
    const settings = declaredSettings(capabilities, id);
    if (settings === undefined || !checker) return { status: "absent" };
    return checker.is(settings)
      ? { status: "supported", settings }
      : { status: "invalid", issues: checker.errors(settings) };
  } catch {
    return { status: "invalid", issues: [{ message: "can't be read", path: [] }] };
  }
}

export function hasGuard<Types extends Known<Types>>(table: Table): HasExtension<Types> {
  return ((capabilities: unknown, id: string, side?: Side) =>
    validSettings(table, capabilities, id, side) !== undefined) as HasExtension<Types>;
}

export function getGuard<Types extends Known<Types>>(table: Table): GetExtension<Types> {
  return ((capabilities: unknown, id: string, side?: Side) =>
    validSettings(table, capabilities, id, side)) as GetExtension<Types>;
}

export function checkGuard<Types extends Known<Types>>(table: Table): CheckExtension<Types> {
  return ((capabilities: unknown, id: string, side?: Side) =>
    checkSettings(capabilities, id, checkerFor(table, id, side))) as CheckExtension<Types>;
}
