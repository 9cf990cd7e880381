// What a spec demands of a server beyond its shapes. Each gives the line that demands it.

import { CODES, isInErrorRange } from "../core/errors.js";
import { type Extension, isDeclaredBy } from "../model/extension.js";
import { overlaps, type Place, spanAt } from "../model/place.js";
import type { Requirement } from "../model/requirement.js";
import { fieldsOf } from "../schema/fields.js";
import { callsOptional, isAboutImplementing, isAboutUnknown, isUnconditional, refersToError } from "./phrasing.js";
import type { Subject } from "./subjects.js";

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
  return codeDemands(spec).find(({ requirement, occasion }) => isAboutUnknown(occasion) && isAbout(requirement));
}

export function mandate({ fallback }: Extension): Place | undefined {
  return fallback?.mode === "reject" ? fallback : undefined;
}

export interface CodeDemand {
  requirement: Requirement;
  code: number;
  /** The sentence with the code, which says when it is due. */
  occasion: Requirement;
}

/** Each MUST with one error code. A list may give the code in one item, and in those under it the methods that "this error" is for. */
function codeDemands({ requirements }: Extension): CodeDemand[] {
  const demands: CodeDemand[] = [];
  let occasion: Requirement | undefined;
  for (const requirement of requirements) {
    if (codesOf(requirement).length > 0) occasion = requirement;
    if (!occasion || !bindsServer(requirement)) continue;
    const isMeant = occasion === requirement || (refersToError(requirement) && overlaps(occasion, requirement.section));
    const [code, another] = codesOf(occasion);
    if (isMeant && code !== undefined && another === undefined) demands.push({ requirement, code, occasion });
  }
  return demands;
}

/** Its values also hold amounts and HTTP statuses. */
function codesOf({ values }: Requirement): number[] {
  return [...new Set(values)].map(Number).filter(isInErrorRange);
}

export function bindsServer({ level, actor }: Requirement): boolean {
  return level === "MUST" && actor !== "client" && actor !== "host";
}

function leavesOptional(statement: Requirement): boolean {
  const isLeftOpen = statement.level !== null && statement.level !== "MUST";
  return callsOptional(statement) || (isLeftOpen && isAboutImplementing(statement));
}
