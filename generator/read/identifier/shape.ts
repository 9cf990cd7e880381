import { hasVendorPrefix } from "../../core/meta.js";
import { identifierProblem, prefixOf } from "../../model/identifier.js";
import { around } from "../prose/text.js";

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
const TOP_DOMAINS = new Set<string | undefined>(["com", "org", "net", "io", "dev", "ai"]);
const PLACEHOLDER = /^(?:tbd|tba|todo|none|n\/a)\b|[{<*]|\.\.\./i;

/** Whether a text has the look of an identifier, as opposed to a method, a path or a web address. */
export function isIdentifierShaped(text: string): boolean {
  return hasVendorPrefix(text) && identifierProblem(text) === undefined && !ADDRESS.test(text);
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
    after: text.slice(index + whole.length),
  }));
}

export function identifiersIn(text: string): Candidate[] {
  return text.includes("/") ? candidatesIn(text).filter(({ id }) => isIdentifierShaped(id)) : [];
}
