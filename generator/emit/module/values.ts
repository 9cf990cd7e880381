// The exports that need no SDK: facts, constants, errors, `_meta` keys and the table of methods.
import { groupBy } from "../../model/collections.js";
import { type Carrier, errorKey } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import type { Checks } from "../checks.js";
import type { Contents, NamedMethod } from "../contents/contents.js";
import { descriptionOf, docComment, keyText, literal, record } from "../printer.js";
import { checkerOf } from "./validators.js";

const META_FUNCTIONS = {
  getMeta: "The value of one of the extension's keys in `holder._meta` if it is valid, else undefined.",
  hasMeta: "Whether `holder._meta` has a valid value for one of the extension's keys. It narrows `holder`.",
  checkMeta: "Tells valid, invalid (with the issues) and absent apart, for one of the extension's `_meta` keys.",
  withMeta: "A copy of `holder` with the key in its `_meta`. Throws if the value is invalid.",
};

function constant(comment: string | null, name: string, value: Json): string {
  return `${docComment(comment)}export const ${name}: ${literal(value)} = ${literal(value)};`;
}

export function factsSource({ id, title, fallback, declaredBy, requires, constants }: Extension): string {
  const values = Object.fromEntries(constants.map(({ name, value }) => [name, value]));
  const fallbackComment = 'When the peer lacks the extension: "core" falls back to core behaviour, "reject" refuses.';
  return `${constant(title, "id", id)}
${constant(fallbackComment, "fallback", fallback?.mode ?? "core")}
/** What the spec says about a peer without the extension, as Markdown. */
export const fallbackNotes: string = ${literal(fallback?.notes ?? "")};
${constant("Who lists the extension in its capabilities.", "declaredBy", declaredBy)}
${constant("The extensions that this one needs.", "requires", requires)}
${constant("The values that the spec names.", "constants", values)}`;
}

/** An exported object, with a comment on each member. */
function table(
  comment: string,
  name: string,
  members: { key: string; about: string | null; type: string; code: string }[],
): string {
  const types = members.map(({ key, about, type }) => `${docComment(about)}readonly ${keyText(key)}: ${type};`);
  const values = members.map(({ key, code }) => `${keyText(key)}: ${code}`);
  return `${docComment(comment)}export const ${name}: {\n${types.join("\n")}\n} = { ${values.join(", ")} };`;
}

export function errorsSource({ errors }: Contents): string {
  const members = errors.map(({ error, name }) => {
    const key = errorKey(error);
    const message = error.message ?? error.name ?? `Error ${error.code}`;
    const code = `/* @__PURE__ */ errorKind(${[error.code, literal(message), name ?? []].flat().join(", ")})`;
    const about = error.message ?? descriptionOf(error.data?.schema);
    return { key, about, type: `ErrorKind<${error.code}, ${name ?? "unknown"}>`, code };
  });
  return table("The extension's JSON-RPC errors.", "errors", members);
}

export function methodComment({ method }: NamedMethod): string | null {
  return method.description ?? descriptionOf(method.params?.schema);
}

export function methodsSource({ methods }: Contents): string {
  const members = methods.map((named) => {
    const parts = (print: (name: string) => string): string =>
      record({ params: print(named.params.name), result: named.result && print(named.result.name) });
    const type = parts((name) => `runtime.Validator<${name}>`);
    return { key: named.method.name, about: methodComment(named), type, code: parts((name) => name) };
  });
  return table("The validators of each method, also of those that don't travel over MCP.", "methods", members);
}

export function metaSource(contents: Contents, checks: Checks): string {
  const types = [...groupBy(contents.meta, ({ meta }) => meta.key)].map(([key, shapes]) => {
    const uses = shapes.map(({ meta, name }) => `{ on: ${carriersType(meta.on)}; value: ${name} }`);
    return `${docComment(shapes[0]?.meta.description ?? null)}${keyText(key)}: ${uses.join(" | ")};`;
  });
  const keys = contents.meta.map(({ meta: { key, on }, name }) =>
    record({ key: literal(key), on: literal(on), checker: checkerOf(name, contents, checks) }),
  );
  const functions = Object.entries(META_FUNCTIONS).map(
    ([name, summary]) =>
      `${docComment(summary)}export const ${name}: meta.MetaApi<MetaKeys>["${name}"] = /* @__PURE__ */ bind(meta.${name}, metaKeys);`,
  );
  return `/** For each \`_meta\` key, what it may stand on and the type of its value there. */
export type MetaKeys = {\n${types.join("\n")}\n};
const metaKeys = [${keys.join(", ")}];
${functions.join("\n")}`;
}

function carriersType(carriers: Carrier[]): string {
  const typeOf = (carrier: Carrier): string =>
    /^(?:params|result):\*$/.test(carrier) ? `\`${carrier.slice(0, -1)}\${string}\`` : literal(carrier);
  return carriers.map(typeOf).join(" | ") || "meta.Carrier";
}
