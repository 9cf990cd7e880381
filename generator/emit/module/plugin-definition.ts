import { SIDES, type Side } from "../../model/declarations.js";
import { isDeclaredBy } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import type { Checks } from "../checks.js";
import type { Contents, NamedMethod } from "../contents/contents.js";
import { isReading, type Message } from "../contents/message.js";
import { literal, record } from "../printer.js";
import { checkerOf } from "./validators.js";

/** What a module has to know of the rest of the package. */
export type Surroundings = {
  /** The extensions that it requires, each with the sides that are known to declare it. */
  requires: { id: string; declaredBy: Side[] }[];
  /** Set if it is one of several published revisions. */
  revision?: { date: string; published: string[] };
};

/** The `Definition` of templates/plugin, which holds all the logic. */
export function pluginDefinition(contents: Contents, checks: Checks, { requires, revision }: Surroundings): string {
  const { extension, definitions } = contents;
  const additions = contents.additions.map(({ addition: { method, part, shape }, name }) =>
    record({
      ...data({ method, part, fields: [...definitions.fieldsOf(name).keys()], isExact: shape?.isExact }),
      checker: name,
    }),
  );
  const resultTypes = contents.resultTypes.map(({ method, resultType, message, usual }) =>
    record({
      ...data({ method, resultType, fields: message.fields }),
      ...messageMembers(message),
      usual: usual && checkerOf(usual, contents, checks),
    }),
  );
  const methods = contents.methods.filter(({ method }) => !method.elsewhere).map(methodDefinition);
  return record({
    id: "id",
    fallback: "fallback",
    client: "ClientSettings",
    server: "ServerSettings",
    meta: "metaKeys",
    ...data({ declaredBy: SIDES.filter((side) => isDeclaredBy(extension, side)), requires, revision }),
    methods: `[${methods.join(", ")}]`,
    additions: `[${additions.join(", ")}]`,
    resultTypes: `[${resultTypes.join(", ")}]`,
    hasErrors: String(extension.errors.length > 0),
  });
}

/** Values as code, without those that aren't set. */
function data(values: Record<string, Json | undefined>): Record<string, string> {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([key, value]) => [key, literal(value ?? null)]));
}

function messageMembers({ name, beside, metaKeys, implied }: Message): Record<string, string> {
  return { checker: name, ...data({ beside, metaKeys, implied }) };
}

function methodDefinition({ method: { name, from, when }, params, result }: NamedMethod): string {
  const isCacheable = isReading(name) && ["ttlMs", "cacheScope"].every((field) => result?.beside.includes(field));
  return record({
    ...data({ name, from, when, isCacheable: isCacheable || undefined }),
    params: record(messageMembers(params)),
    result: result && record(messageMembers(result)),
  });
}
