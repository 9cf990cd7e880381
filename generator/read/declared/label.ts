import type { Code } from "mdast";
import { type Carrier, isCarrier, type Part, SIDES, type Side } from "../../model/declarations.js";
import { refuse } from "../../model/error.js";
import type { Place } from "../../model/place.js";
import { isTypeName } from "../../schema/names.js";
import { isTypoOf } from "../problems.js";
import { invalidBlock } from "../rules/invalid-block.js";

/** What the words after a fence say its schema describes. */
export type Label =
  | { role: "settings"; sides: readonly Side[] }
  | { role: Part; method: string; from: Side | undefined; when: string | undefined; resultType: string | undefined }
  | { role: "type"; name: string }
  | { role: "meta"; key: string; on: Carrier[] }
  | { role: "error"; name: string; code: number };

type Role = Label["role"];

interface Word {
  key: string;
  value: string | undefined;
}

/** For each role: a whole label, and the other words that it takes. */
const ROLES: Record<Role, { example: string; options: string[] }> = {
  settings: { example: "settings=SIDE", options: [] },
  params: { example: "params=METHOD", options: ["from", "when"] },
  result: { example: "result=METHOD", options: ["from", "when", "resulttype"] },
  type: { example: "type=NAME", options: [] },
  meta: { example: "meta=KEY on=CARRIER", options: ["on"] },
  error: { example: "error=NAME code=NUMBER", options: ["code"] },
};
const ROLE_NAMES = Object.keys(ROLES) as Role[];
const OPTIONS = ["from", "when", "resulttype", "on", "code"];
/** As a word alone, these are as often the start of a title: "json Error response". */
const NEEDS_VALUE = new Set<string>(["type", "meta", "error"]);

/** What documentation sites take after the language without a value, as in `{1,3}`. */
const SITE_FLAG = /^(?:\W|(?:showlinenumbers|lines|wrap|expandable|copy)$)/;
const SITE_KEYS = new Set([
  ...["title", "filename", "file", "name", "label", "caption", "icon", "theme", "id", "class", "frame", "tab"],
  ...["highlight", "focus", "lines", "hl_lines", "linenums", "showlinenumbers", "startline", "startlinenumber"],
  ...["mark", "ins", "del", "collapse", "wrap", "expandable", "copy", "lang"],
]);
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

/** The label of a fence in the declared form, or undefined for any other fence. Throws if it is mistyped. */
export function readLabel(code: Code, place: Place, declared: boolean): Label | undefined {
  const words = wordsOf(code);
  const labels = labelWords(words, code, declared);
  const [first, second] = labels.filter(({ key }) => Object.hasOwn(ROLES, key));
  if (!declared && (!first || !isJson(code))) return undefined;
  if (!first) {
    for (const word of labels) refuseNearMiss(word, place);
    return undefined;
  }

  const role = first.key as Role;
  if (!isJson(code)) {
    if (NEEDS_VALUE.has(role)) return undefined;
    refuse(invalidBlock, `A \`${role}\` block must be JSON: start its label with \`json\`.`, place);
  }
  if (second) refuse(invalidBlock, `A block has one role, and this one has ${role} and ${second.key}.`, place);
  refuseStrays(words, role, place);
  return labelOf(role, first.value, (key) => words.find((word) => word.key === key), place);
}

/** A `key=value` on a JSON fence that means nothing to extgen or to the usual documentation sites. */
export function unknownAttribute(code: Code): string | undefined {
  const isKnown = (key: string): boolean => SITE_KEYS.has(key) || Object.hasOwn(ROLES, key) || OPTIONS.includes(key);
  const unknown = wordsOf(code).find(({ key, value }) => value !== undefined && /^\w+$/.test(key) && !isKnown(key));
  return unknown && isJson(code) ? `${unknown.key}=${unknown.value}` : undefined;
}

function isJson({ lang }: Code): boolean {
  return /^json[c5]?$/i.test(lang ?? "");
}

function wordsOf({ lang, meta }: Code): Word[] {
  return [...`${lang ?? ""} ${meta ?? ""}`.matchAll(ATTRIBUTE)].map(([, key = "", ...values]) => ({
    key: key.toLowerCase(),
    value: values.find((value) => value !== undefined),
  }));
}

/**
 * Documentation sites put a title after the language ("json Tool result"). So a word without a value is a label only
 * if it is the first such, and outside the declared form only if it is `settings` alone.
 */
function labelWords(words: Word[], { meta }: Code, declared: boolean): Word[] {
  const firstBare = words.findIndex(
    ({ key, value }, index) => index > 0 && value === undefined && !SITE_FLAG.test(key),
  );
  const isBareLabel = (index: number): boolean => (declared ? index === 0 || index === firstBare : meta === "settings");
  return words.filter(({ key, value }, index) => value !== undefined || (isBareLabel(index) && !NEEDS_VALUE.has(key)));
}

function labelOf(role: Role, value: string | undefined, option: (key: string) => Word | undefined, at: Place): Label {
  if (role === "settings") return { role, sides: value === undefined ? SIDES : [sideIn(value, role, at)] };
  const given = (key: string): string | undefined => {
    const word = option(key.toLowerCase());
    return word && (word.value || refuse(invalidBlock, `\`${key}=\` needs a value.`, at));
  };
  if (role === "params" || role === "result") {
    if (!value) refuse(invalidBlock, `\`${role}\` needs a method, such as \`${role}=search/query\`.`, at);
    const from = option("from") && sideIn(option("from")?.value ?? "", "from", at);
    return { role, method: value, from, when: given("when"), resultType: given("resultType") };
  }
  if (!value) refuse(invalidBlock, `\`${role}\` needs a name. Write \`${ROLES[role].example}\`.`, at);
  if (role === "meta") return { role, key: value, on: carriersIn(given("on"), at) };
  if (!isTypeName(value)) {
    refuse(invalidBlock, `${JSON.stringify(value)} is no name: use letters, digits, "_" and "-".`, at);
  }
  if (role === "type") return { role, name: value };
  const code = given("code") ?? "";
  if (!/^-?\d{1,15}$/.test(code)) refuse(invalidBlock, "An `error` block needs a whole number: `code=4001`.", at);
  return { role, name: value, code: Number(code) };
}

function refuseStrays(words: Word[], role: Role, place: Place): void {
  const { options, example } = ROLES[role];
  const sideKey = role === "settings" ? "settings" : "from";
  const takesSide = role === "settings" || options.includes("from");
  for (const { key, value } of words) {
    if (key === role || options.includes(key)) continue;
    if (takesSide && (isTypoOf(key, "from") || /^(?:from|side|client|server)$/.test(key))) {
      refuse(invalidBlock, `Unknown word \`${key}\`. Write \`${sideKey}=SIDE\`.`, place);
    }
    if (value === undefined || SITE_KEYS.has(key)) continue;
    if (OPTIONS.includes(key)) refuse(invalidBlock, `\`${key}=\` doesn't go with \`${example}\`.`, place);
    const meant = options.find((option) => isTypoOf(key, option));
    if (meant) refuse(invalidBlock, `Unknown word \`${key}\`. Did you mean \`${meant}=\`?`, place);
  }
}

function refuseNearMiss({ key, value }: Word, place: Place): void {
  const isNear = (role: Role): boolean =>
    isTypoOf(key, role) || key.startsWith(`${role}:`) || key.startsWith(`${role}-`);
  const meant = ROLE_NAMES.find((role) => isNear(role) && (value !== undefined || !NEEDS_VALUE.has(role)));
  if (meant) refuse(invalidBlock, `Unknown label \`${key}\`. Did you mean \`${ROLES[meant].example}\`?`, place);
}

function sideIn(value: string, key: string, place: Place): Side {
  const side = SIDES.find((side) => side === value.toLowerCase());
  return side ?? refuse(invalidBlock, `\`${key}=\` must be client or server, not ${JSON.stringify(value)}.`, place);
}

function carriersIn(list: string | undefined, place: Place): Carrier[] {
  const choices =
    "tool, resource, prompt, content, params:METHOD or result:METHOD, or several with commas and no space";
  if (list === undefined) refuse(invalidBlock, `A \`meta\` block needs \`on=\`: ${choices}.`, place);
  return list.split(",").map((written) => {
    const carrier = written.trim().replace(/^[^:]*/, (word) => word.toLowerCase());
    if (isCarrier(carrier)) return carrier;
    return refuse(invalidBlock, `\`on=\` takes ${choices}, not ${JSON.stringify(written)}.`, place);
  });
}
