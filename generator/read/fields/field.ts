import type { Json, JsonObject } from "../../model/json.js";
import { at, type Definitions, type Member, objectOf } from "../draft.js";
import { HYPOTHETICAL, LONGEST_CLUE } from "../prose/scope.js";
import type { Sides } from "../prose/sides.js";
import { defaultInText, typeInText, valueInText } from "./type-text.js";

/** What one source says about a field. `required` is undefined, and `schema` has no type, where it doesn't say. */
export interface Field extends Member {
  /** Set if the field is said to belong to one side alone. */
  sides?: Sides | undefined;
  /** The type that a description hints at, which counts only if no source states or shows one. */
  guess?: JsonObject | undefined;
}

/** A row of a table or an item of a list, in the author's words. */
export interface Row {
  /** May be a path, such as `limits.max` or `files[].size`. */
  name: string;
  type: string;
  /** The part that would say "required" or "optional". */
  presence: string;
  default: string;
  description: string;
  sides: Sides | undefined;
  line: number;
}

export const FIELD_NAME: RegExp = /^[A-Za-z_$][\w$./-]*(?:\[\][\w$.-]*)*\??$/;
const ONE_SIDE = /\b(client|server)s?(?:[- ]side)?[- ]only\b/i;
const CONDITION = /\b(?:if|when|unless|only|for|with|otherwise|conditional(?:ly)?|except)\b/i;

/** The fields that rows describe. A row with a path becomes a field of the row that it names. */
export function fieldsOf(rows: Row[], definitions: Definitions): Field[] {
  const current = rows.filter(({ type, presence, description }) => !isPlanned(`${type} ${presence} ${description}`));
  const groups = new Map<string, { own?: Row; inner: Row[]; isList: boolean; line: number }>();
  for (const row of current) {
    // A name with a slash is a namespaced key, whose dots are its own.
    const [, name = "", brackets, rest] =
      (row.name.includes("/") ? /^(.*?)\??$/ : /^([^.[?]+)(\[\])?\??(?:\.(.+))?/).exec(row.name) ?? [];
    const group = groups.get(name) ?? { inner: [], isList: false, line: row.line };
    groups.set(name, group);
    group.isList ||= brackets !== undefined;
    if (rest) group.inner.push({ ...row, name: rest });
    else group.own ??= row;
  }
  return [...groups].map(([name, { own, inner, isList, line }]) => {
    const field = own ? fieldOf(name, own, definitions) : { name, schema: at(line, {}) };
    if (inner.length === 0) return field;
    const object = at(line, objectOf(fieldsOf(inner, definitions)));
    const nested = isList || field.schema.type === "array" ? { type: "array", items: object } : object;
    const { $ref, ...schema } = field.schema;
    // A row such as `resources: array or "dynamic"` has a type that can't be told; its items are still described.
    const mayBeOther = isList && own !== undefined && /\bor\b/.test(`${own.type} ${own.description}`);
    return { ...field, schema: mayBeOther ? { ...schema, items: object } : { ...schema, ...nested } };
  });
}

function fieldOf(name: string, row: Row, definitions: Definitions): Field {
  const description = row.description.replace(/\s+/g, " ").trim();
  const clue = description.slice(0, LONGEST_CLUE);
  // In a column of defaults, `null` means that there is none.
  const fallback = (row.default ? valueInText(row.default) : defaultInText(`${row.presence} ${clue}`)) ?? undefined;
  const stated = presenceIn(row.presence) ?? presenceIn(row.type.replace(/^[^(,]*[(,]?/, "")) ?? presenceInProse(clue);
  const schema = {
    ...typeInText(row.type, definitions),
    ...(description !== "" && { description }),
    ...(fallback !== undefined && { default: fallback }),
  };
  const optional = row.name.endsWith("?") || /\?`?$/.test(row.type) || fallback !== undefined;
  const only = ONE_SIDE.exec(`${row.presence} ${clue}`)?.[1]?.toLowerCase();
  return {
    name,
    schema: at(row.line, schema),
    required: stated ?? (optional ? false : undefined),
    sides: row.sides ?? (only === "client" || only === "server" ? [only] : undefined),
    guess: guessFrom(clue, fallback),
  };
}

/** What a cell or a parenthesis says. A field that is required only sometimes is optional. */
function presenceIn(written: string): boolean | undefined {
  const text = written.replace(ONE_SIDE, "").replace(/\bno default\b/i, "");
  if (/\b(?:optional|not required|no|may|should|recommended)\b|^(?:n|false|[✗✘❌—-])$/iu.test(text)) return false;
  if (/\b(?:required|mandatory|yes|must|always)\b|^(?:y|true|[✓✔✅]\W?)$/i.test(text)) return !CONDITION.test(text);
  return undefined;
}

/** In a description, "required" counts only in capitals or on its own, so that "the required scopes" doesn't. */
function presenceInProse(text: string): boolean | undefined {
  const [clause] =
    /(?:^|[.;(] ?)(?:optional|required|mandatory)(?=[.,:;)]|$| (?:if|when|unless|for|with)\b)[^.;,)]*/i.exec(text) ??
    /[^.;,(]*\b(?:OPTIONAL|REQUIRED|MUST be (?:present|included|provided))\b[^.;,)]*|^Optional\b/.exec(text) ??
    [];
  if (clause === undefined) return undefined;
  return (
    presenceIn(clause) &&
    !/^(?:if|when|unless)\b/i.test(text.slice(text.lastIndexOf(". ", text.indexOf(clause)) + 1).trim())
  );
}

function guessFrom(description: string, fallback: Json | undefined): JsonObject | undefined {
  if (fallback !== undefined && typeof fallback !== "object") return { type: typeof fallback };
  const [, list, word] =
    /^(?:(?:optional|required)\W+)?(?:an? )?(?:((?:array|list) of \w+)|(boolean|string|integer|number(?! of)|object)\b)/i.exec(
      description,
    ) ?? [];
  return typeInText(
    list ?? word ?? (/^(?:whether|(?:if|when) `?true)\b/i.test(description) ? "boolean" : ""),
    new Map(),
  );
}

function isPlanned(text: string): boolean {
  const clue = text.trim().slice(0, LONGEST_CLUE);
  const [opening = ""] = clue.split(/[.;] /);
  return (
    /^\W*(?:reserved|future|planned)(?:$|[.:;)]| for (?:a )?(?:future|later))|\((?:future|planned|reserved)\b/i.test(
      clue,
    ) ||
    (/\breserved\b/i.test(opening) && HYPOTHETICAL.test(opening))
  );
}
