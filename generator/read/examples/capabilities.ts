import type { Side } from "../../model/declarations.js";
import { isAboutNegotiation, leadOf } from "../prose/scope.js";
import { type Sides, sidesAround, sidesInLabel } from "../prose/sides.js";
import type { Fence } from "./fences.js";
import { type Entry, holdersOf, literalOf } from "./literal.js";

/** A place where an example or a type lists an extension among one side's capabilities. */
export interface Advertisement {
  id: string;
  entry: Entry;
  fence: Fence;
  /** Undefined if nothing says whose capabilities they are. */
  sides: Sides | undefined;
}

/** Keys that only one side's message has, on the way to its capabilities or beside them. */
const TELLTALES: Record<Side, RegExp> = {
  client: /^params$|client_?(?:capabilities|info)$|^(?:sampling|roots|elicitation)$/i,
  server:
    /^result$|server_?(?:capabilities|info)$|^(?:tools|prompts|resources|logging|completions|supportedVersions|instructions)$/i,
};
const WRONG = /\b(?:invalid|incorrect|wrong|bad|malformed)\b/i;

/** Every key of an `extensions` map, and of a bare fragment of one. */
export function findAdvertisements(fences: Fence[]): Advertisement[] {
  return fences.flatMap((fence) =>
    fence.literals.flatMap(({ entries, holder }) => {
      const inMap = holder?.key === "extensions" && isCapabilityMap(holder);
      if (!inMap && !(holder?.key === undefined && !holder?.parent.holder && isFragment(fence))) return [];
      const listed = entries.filter(({ key = "" }) => (inMap ? key !== "" : key.includes("/")));
      const [first] = listed;
      if (!first || WRONG.test(commentsAround(first))) return [];
      const sides = sidesOf(first, fence);
      return listed.map((entry) => ({ id: entry.key ?? "", entry, fence, sides }));
    }),
  );
}

/** The `requiredCapabilities` of an error say what is missing, and the `properties` of a schema are no example. */
function isCapabilityMap(extensions: Entry): boolean {
  const [owner] = holdersOf(extensions).flatMap(({ key }) => key ?? []);
  if (owner === undefined)
    return literalOf(extensions)?.entries.every(({ parts }) => !/^["'\d]/.test(String(parts[0]))) ?? false;
  return /capabilities$/i.test(owner) && !/^required/i.test(owner);
}

function isFragment({ block }: Fence): boolean {
  const lead = leadOf(block).join(" ");
  return (
    /capabilit|advertis|declar|settings/i.test(lead) || (isAboutNegotiation(block.section) && !lead.includes("_meta"))
  );
}

function sidesOf(entry: Entry, { block }: Fence): Sides | undefined {
  for (const { parent, parts } of holdersOf(entry)) {
    // The parts hold the name in `interface ServerCapabilities {`.
    const names = [...parent.entries.slice(0, 50).map(({ key }) => key), ...parts.slice(-6)];
    const shown = (["client", "server"] as const).filter((side) =>
      names.some((name) => typeof name === "string" && TELLTALES[side].test(name)),
    );
    if (shown.length === 1) return shown;
  }
  return sidesInLabel(commentsAround(entry)) ?? sidesInLabel(block.node.meta ?? "") ?? sidesAround(block);
}

function commentsAround(entry: Entry): string {
  return [entry, ...holdersOf(entry)]
    .map(({ parent }) => parent.comment)
    .join(" ")
    .slice(0, 600);
}
