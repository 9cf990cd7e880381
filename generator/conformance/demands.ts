// What a spec demands of a server beyond its shapes. Each gives the line that demands it.
import { type Extension, isDeclaredBy } from "../model/extension.js";
import { overlaps, type Place, spanAt } from "../model/place.js";
import type { Requirement } from "../model/requirement.js";
import { termsOf } from "../read/wording/terms.js";
import { fieldsOf } from "../schema/fields.js";
import { CODES } from "./protocol.js";
import type { Subject } from "./subjects.js";

const IMPLEMENTING = /^(?:implement|support|handle)/i;
const UNKNOWN = /\b(?:unknown|non-?existent|no such|not (?:exist|found|known|identify|correspond))/i;

/** A method that is written out, or announced by a setting, is there. So is one that a sentence obliges a server to have. */
export function demandToImplement({ spec, method }: Subject): Place | undefined {
  const naming = spec.inventory.statements.filter(({ names }) => names.includes(method.name));
  const binding = spec.requirements.filter(
    (it) => it.names.includes(method.name) && bindsServer(it) && isUnconditional(it),
  );
  const stated = binding.find(isAboutImplementing);
  if (stated || method.from !== "client") return stated;
  // Without settings, a client has no way to learn that a server has left a method out.
  const mayBeLeftOut = fieldsOf(spec.settings.server?.schema ?? true).size > 0 || naming.some(leavesOptional);
  return method.isExact || method.when !== null || (binding.length > 0 && !mayBeLeftOut) ? method : undefined;
}

/** A client without the extension must get -32021 for a method if the extension is mandatory, or a sentence says so. */
export function demandToRefuse(subject: Subject): Place | undefined {
  if (!isDeclaredBy(subject.spec, "client")) return undefined;
  const isNamed = ({ requirement }: CodeDemand): boolean => requirement.names.includes(subject.method.name);
  const stated = codeDemands(subject.spec).find((demand) => demand.code === CODES.missingCapability && isNamed(demand));
  return stated?.requirement ?? mandate(subject.spec);
}

/** The error that a sentence demands for a request that names something which doesn't exist. */
export function demandForUnknown({ spec, method }: Subject): CodeDemand | undefined {
  const isAbout = ({ names, section }: Requirement): boolean => {
    const named = spec.methods.filter(({ name }) => names.includes(name));
    const meant = named.length > 0 ? named : spec.methods.filter((it) => overlaps(spanAt(it), section));
    return meant.includes(method) && (named.length > 0 || meant.length === 1);
  };
  return codeDemands(spec).find(({ requirement, occasion }) => UNKNOWN.test(occasion) && isAbout(requirement));
}

export function mandate({ fallback }: Extension): Place | undefined {
  return fallback?.mode === "reject" ? fallback : undefined;
}

export interface CodeDemand {
  requirement: Requirement;
  code: number;
  /** The sentence with the code, which says when it is due. */
  occasion: string;
}

/** Each MUST with one error code. A list may give the code in one item, and in those under it the methods that "this error" is for. */
function codeDemands({ requirements }: Extension): CodeDemand[] {
  const codesOf = ({ text }: Requirement): number[] =>
    termsOf(text)
      .filter(({ kind }) => kind === "error-code")
      .map(({ text }) => Number(text));
  let last: Requirement | undefined;
  return requirements.flatMap((requirement) => {
    if (codesOf(requirement).length > 0) last = requirement;
    const refersToLast =
      last === requirement || (/\bthis error\b/.test(requirement.text) && last && overlaps(last, requirement.section));
    const [code, ...others] = last && refersToLast && bindsServer(requirement) ? codesOf(last) : [];
    return last && code !== undefined && others.length === 0 ? { requirement, code, occasion: last.text } : [];
  });
}

export function bindsServer({ level, actor }: Requirement): boolean {
  return level === "MUST" && actor !== "client" && actor !== "host";
}

export function isUnconditional({ text }: Requirement): boolean {
  return !termsOf(text).some(({ sense }) => sense === "condition");
}

function isAboutImplementing({ text }: Requirement): boolean {
  return termsOf(text).some(({ kind, text }) => kind === "word" && IMPLEMENTING.test(text));
}

function leavesOptional(statement: Requirement): boolean {
  return (
    /\boptional/i.test(statement.text) ||
    (statement.level !== null && statement.level !== "MUST" && isAboutImplementing(statement))
  );
}
