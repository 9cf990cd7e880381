import { EXTENSION_MAP } from "../../core/capabilities.js";
import { CORE_META_KEYS, hasVendorPrefix } from "../../core/meta.js";
import { CORE_METHODS, FORMER_CORE_METHODS } from "../../core/methods.js";
import { identifierProblem, prefixOf } from "../../model/identifier.js";
import { EXTENSIONS_MAP } from "../prose/declaring.js";
import { around, LONGEST_CLUE } from "../prose/text.js";
import { EXTENSION, IDENTIFIER, IS, LOOSE_NAMES, NAMED } from "../words/identifier.js";
import { METHOD, NOTIFICATION, REQUEST } from "../words/messages.js";
import { CAPABILITY } from "../words/settings.js";
import { clauseBefore } from "./claim.js";

/** Something in a text that may be an identifier, with the text around it. */
export interface Candidate {
  id: string;
  inCode: boolean;
  before: string;
  after: string;
}

/** A code span, or a bare word that starts with a reversed domain. */
const CANDIDATE = /`"?([^`"]+)"?`|(?<![\w./:@-])([a-z][\w-]*(?:\.[\w-]+)+\/[\w.-]*\w)(?![\w/])/g;
const ADDRESS = /^(?:www\.|[\w-]+\.(?:com|org|net|io)\/)/;
const FILE = /\.(?:mdx?|json|[jt]s|py|go|rs|html|ya?ml)$/;
/** What leads from a name to the noun in "…, an optional MCP extension". */
const IS_A = /^(?:(?:,| is) an?(?: [\w-]+){0,3}?| MCP| experimental)(?= (?:extension|capability))/;
const GOES_UNDER_EXTENSIONS = new RegExp(
  String.raw`^,? (?:\w+ )?(?:under|in|among) (?:(?:\S+ ){0,3}\x60[\w.]*${EXTENSION_MAP}\x60|(?:its |their |the |your )?(?:(?:extension )?capabilities|extensions))`,
);
const CORE_NAMESPACES = new Set([...CORE_METHODS, ...FORMER_CORE_METHODS].map((method) => method.split("/")[0]));
const MESSAGES = [METHOD, REQUEST, NOTIFICATION];
const TOP_DOMAINS = new Set<string | undefined>(["com", "org", "net", "io", "dev", "ai"]);
const PLACEHOLDER = /^(?:tbd|tba|todo|none|n\/a)\b|[{<*]|\.\.\./i;

/** Whether a text has the look of an identifier, as opposed to a method, a path or a web address. */
export function isIdentifierShaped(text: string): boolean {
  return hasVendorPrefix(text) && mayBeIdentifier(text) && !ADDRESS.test(text);
}

/** `bookish/loans` looks like a method, and `bookish.org/loans` like an address. It takes the words or the place to tell. */
export function mayBeIdentifier(text: string): boolean {
  const isOfCore = CORE_META_KEYS.has(text) || CORE_NAMESPACES.has(prefixOf(text));
  return identifierProblem(text) === undefined && !FILE.test(text) && !isOfCore;
}

export function isIdentifier(candidate: Candidate): boolean {
  const { id } = candidate;
  return (
    isIdentifierShaped(id) || (mayBeIdentifier(id) && (isCalledExtension(candidate) || isKeyOfExtensions(candidate)))
  );
}

/** "The `ID` capability" and "an extension with the identifier `ID`", but not "the `a/b` extension method". */
function isCalledExtension({ before, after }: Candidate): boolean {
  const nouns = [EXTENSION, CAPABILITY];
  const behindNoun = nouns.map((noun) => noun.after(after.replace(IS_A, ""))).find((rest) => rest !== undefined);
  if (behindNoun !== undefined) return !behindNoun.startsWith("-") && !MESSAGES.some((kind) => kind.open(behindNoun));
  const lead = IS.trimEnd(NAMED.trimEnd(clauseBefore(before).replace(/[\s:：,(（]+$/, "")));
  const isOfExtension = nouns.some((noun) => noun.areIn(lead)) && !MESSAGES.some((kind) => kind.areIn(lead));
  return isOfExtension && [...nouns, IDENTIFIER, LOOSE_NAMES].some((words) => words.close(lead));
}

/** "`ID` under `extensions`", or "in `extensions`, under the key `ID`". */
export function isKeyOfExtensions({ before, after }: Candidate): boolean {
  const followsMap = EXTENSIONS_MAP.test(before) && !before.includes("_meta");
  return GOES_UNDER_EXTENSIONS.test(after) || (followsMap && (LOOSE_NAMES.close(before) || IDENTIFIER.close(before)));
}

/** Whether a text starts with a host name, as `docs.example.com/a` does, and not with a reversed domain. */
export function isWebAddress(text: string): boolean {
  const labels = prefixOf(text).toLowerCase().split(".");
  return labels.length > 1 && TOP_DOMAINS.has(labels.at(-1)) && !TOP_DOMAINS.has(labels[0]);
}

/** Where the words leave no doubt, anything counts but "TBD" and templates, so that a bad identifier is reported. */
export function isMeantAsIdentifier({ id, inCode }: Pick<Candidate, "id" | "inCode">): boolean {
  return (inCode || id.includes("/")) && !PLACEHOLDER.test(id);
}

export function candidatesIn(text: string): Candidate[] {
  return [...text.matchAll(CANDIDATE)].map(({ 0: whole, 1: inCode, 2: bare = "", index }) => ({
    id: inCode ?? bare,
    inCode: inCode !== undefined,
    before: around(text, index, index).before,
    after: text.slice(index + whole.length, index + whole.length + LONGEST_CLUE),
  }));
}

export function identifiersIn(text: string): Candidate[] {
  return text.includes("/") ? candidatesIn(text).filter(isIdentifier) : [];
}
