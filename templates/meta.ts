import type { Checker, Issue } from "./validator.js";
import { type Fields, isFields, ownField, sendable, under } from "./values.js";

/** What holds a `_meta` object. */
export type Carrier = "tool" | "resource" | "prompt" | "content" | `params:${string}` | `result:${string}`;

/** One `_meta` key on some carriers. With none listed it may stand on any, and the method `*` is every method. */
export interface MetaDefinition {
  key: string;
  on: string[];
  checker: Checker<unknown>;
}

export type MetaStatus<T> =
  { status: "valid"; value: T } | { status: "invalid"; issues: Issue[] } | { status: "absent" };

/** For each key, the carriers and the type of the value. A key with several shapes has a union of these. */
type Known<Keys> = { [Key in keyof Keys]: { on: Carrier; value: unknown } };

type ValueOn<Use, On> = Use extends { on: infer Carriers; value: infer Value }
  ? On extends Carriers
    ? Value
    : never
  : never;

type Holding<Key extends PropertyKey, Value> = { _meta: { [K in Key]: Value } };

/** The `_meta` functions that a generated module exports. */
export interface MetaApi<Keys extends Known<Keys>> {
  getMeta<Key extends keyof Keys, On extends Keys[Key]["on"] = Keys[Key]["on"]>(
    holder: unknown,
    key: Key,
    on?: On,
  ): ValueOn<Keys[Key], On> | undefined;
  hasMeta<Key extends keyof Keys, On extends Keys[Key]["on"] = Keys[Key]["on"], Holder = unknown>(
    holder: Holder,
    key: Key,
    on?: On,
  ): holder is Holder & Holding<Key, ValueOn<Keys[Key], On>>;
  checkMeta<Key extends keyof Keys, On extends Keys[Key]["on"] = Keys[Key]["on"]>(
    holder: unknown,
    key: Key,
    on?: On,
  ): MetaStatus<ValueOn<Keys[Key], On>>;
  withMeta<Holder extends object, Key extends keyof Keys, On extends Keys[Key]["on"] = Keys[Key]["on"]>(
    holder: Holder,
    key: Key,
    value: NoInfer<ValueOn<Keys[Key], On>>,
    on?: On,
  ): Holder & Holding<Key, ValueOn<Keys[Key], On>>;
}

export function standsOn({ on }: MetaDefinition, carrier: string): boolean {
  return on.length === 0 || on.includes(carrier) || on.includes(carrier.replace(/:.*/, ":*"));
}

/** Without a carrier, each of the key's shapes. With one, a shape for that very carrier comes before one for `*`. */
function shapesOf(keys: MetaDefinition[], key: string, carrier: string | undefined): MetaDefinition[] {
  const all = keys.filter((it) => it.key === key);
  if (carrier === undefined) return all;
  const fitting = all.find(({ on }) => on.includes(carrier)) ?? all.find((it) => standsOn(it, carrier));
  return fitting ? [fitting] : [];
}

export function checkMeta(keys: MetaDefinition[], holder: unknown, key: string, on?: string): MetaStatus<unknown> {
  const value = ownField(isFields(holder) && holder._meta, key);
  const shapes = value === undefined ? [] : shapesOf(keys, key, on);
  if (!shapes[0]) return { status: "absent" };
  if (shapes.some(({ checker }) => checker.is(value))) return { status: "valid", value };
  return { status: "invalid", issues: shapes[0].checker.errors(value) };
}

export function getMeta(keys: MetaDefinition[], holder: unknown, key: string, on?: string): unknown {
  const checked = checkMeta(keys, holder, key, on);
  return checked.status === "valid" ? checked.value : undefined;
}

export function hasMeta(keys: MetaDefinition[], holder: unknown, key: string, on?: string): boolean {
  return checkMeta(keys, holder, key, on).status === "valid";
}

export function withMeta(keys: MetaDefinition[], holder: Fields, key: string, value: unknown, on?: string): Fields {
  const shapes = shapesOf(keys, key, on);
  const shape = shapes.find(({ checker }) => checker.is(value)) ?? shapes[0];
  if (!shape) throw new TypeError(`The extension has no _meta key "${key}"${on ? ` on ${on}` : ""}.`);
  const valid = sendable(shape.checker, value, `value for the _meta key ${key}`);
  return { ...holder, _meta: { ...(holder._meta as Fields | undefined), [key]: valid } };
}

/** What is wrong with the extension's own keys in `holder._meta`. */
export function metaIssues(keys: MetaDefinition[], holder: unknown, on: string): Issue[] {
  const issues: Issue[] = [];
  if (keys.length === 0 || !isFields(holder) || !isFields(holder._meta)) return issues;
  for (const key of Object.keys(holder._meta)) {
    const checked = checkMeta(keys, holder, key, on);
    if (checked.status === "invalid") issues.push(...under(["_meta", key], checked.issues));
  }
  return issues;
}
