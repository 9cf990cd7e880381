// What a spec demands of a server beyond its shapes. Each gives the line that demands it.
import { type Extension, isDeclaredBy } from "../model/extension.js";
import type { Place } from "../model/place.js";
import type { Requirement } from "../model/requirement.js";
import { CODES } from "./protocol.js";
import type { Subject } from "./subjects.js";

const PROVIDING = new Set(["implement", "support", "handle"]);

/** A method that is written out, or announced by a setting, is there. So is one that a sentence obliges a server to have. */
export function demandToImplement({ spec, method }: Subject): Place | undefined {
  const stated = spec.requirements.find(
    (requirement) =>
      bindsServer(requirement) &&
      isUnconditional(requirement) &&
      requirement.names.includes(method.name) &&
      requirement.terms.some(({ text }) => PROVIDING.has(text)),
  );
  return stated ?? (method.from === "client" && (method.isExact || method.when !== null) ? method : undefined);
}

/** A client without the extension must get -32021 for a method if the extension is mandatory, or a sentence says so. */
export function demandToRefuse({ spec, method }: Subject): Place | undefined {
  if (!isDeclaredBy(spec, "client")) return undefined;
  const code = String(CODES.missingCapability);
  const { requirements } = spec;
  // A list may give the code in one item, and in the items under it the methods that it is for.
  const stated = requirements.find(
    (requirement, at) =>
      requirement.level === "MUST" &&
      requirement.names.includes(method.name) &&
      lastCodes(requirements.slice(0, at + 1), requirement).includes(code),
  );
  return stated ?? mandate(spec);
}

export function mandate({ fallback }: Extension): Place | undefined {
  return fallback?.mode === "reject" ? fallback : undefined;
}

/** The error codes of a requirement, or else of the nearest one before it in its section, if it speaks of an error. */
function lastCodes(upTo: Requirement[], { section, terms }: Requirement): string[] {
  const codesOf = (it: Requirement): string[] =>
    it.terms.filter(({ kind }) => kind === "error-code").map(({ text }) => text);
  const candidates = terms.some(({ text }) => text === "error") ? upTo : upTo.slice(-1);
  return (
    candidates
      .filter((it) => it.section.line === section.line)
      .map(codesOf)
      .findLast((codes) => codes.length > 0) ?? []
  );
}

export function bindsServer({ level, actor }: Requirement): boolean {
  return level === "MUST" && actor !== "client" && actor !== "host";
}

export function isUnconditional({ terms }: Requirement): boolean {
  return !terms.some(({ sense }) => sense === "condition");
}
