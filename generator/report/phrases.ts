import { groupBy } from "../model/collections.js";
import { type Finding, isFailure } from "../model/finding.js";
import type { Place } from "../model/place.js";
import type { OfferedWaiver } from "../model/waiver.js";
import { shortened } from "../text/shortened.js";
import type { Report } from "./report.js";

// The wording that every format shares. All of it may hold spec text, which each format escapes in its own way.

const LONGEST_WITNESS = 400;
const MOST_OTHER_PLACES = 10;

export type Severity = "error" | "warning" | "notice";

export function severityOf(finding: Finding, strict: boolean | undefined): Severity {
  if (isFailure(finding, strict)) return "error";
  return finding.level === "safe" || finding.waived !== undefined ? "notice" : "warning";
}

/** Failures first. Findings of one severity keep their order. */
export function gravestFirst({ findings, strict }: Report): Finding[] {
  const order: Severity[] = ["error", "warning", "notice"];
  return order.flatMap((severity) => findings.filter((finding) => severityOf(finding, strict) === severity));
}

export function isAddress(file: string): boolean {
  return /^[a-z][a-z0-9+.-]+:\/\//i.test(file);
}

/** For a place whose file is given from the repository's top. */
export function isInRepository({ file }: Place): boolean {
  return !isAddress(file) && !/^(?:\.\.(?:\/|$)|\/|[a-z]:)/i.test(file);
}

export function placeOf({ file, line }: Place): string {
  return isAddress(file) ? file : `${file}:${line}`;
}

/** `Also at specs/a.md:12, 31; schema.ts:40.` */
export function otherPlacesOf({ also = [] }: Finding): string | undefined {
  if (also.length === 0) return undefined;
  const more = also.length > MOST_OTHER_PLACES ? `, and ${also.length - MOST_OTHER_PLACES} more` : "";
  const byFile = groupBy(also.slice(0, MOST_OTHER_PLACES), ({ file }) => file);
  const places = [...byFile].map(([file, lines]) => `${file}:${lines.map(({ line }) => line).join(", ")}`);
  return `Also at ${places.join("; ")}${more}.`;
}

/** The message after what it is about: `com.example/search (client): "pdf" is no longer allowed.` */
export function headline({ id, side, subject = side, message }: Finding): string {
  const about = id !== undefined && subject !== undefined ? `${id} (${subject})` : (id ?? subject);
  return about === undefined ? message : `${about}: ${message}`;
}

/** The witness as JSON, and the words that lead up to it. */
export function witnessOf({ witness, fails, side }: Finding): { lead: string; json: string } | undefined {
  if (witness === undefined) return undefined;
  const json = shortened(JSON.stringify(witness), LONGEST_WITNESS);
  if (fails === "sender") return { lead: `An existing ${side ?? "peer"} may send`, json };
  const reader = side === undefined ? "peer" : side === "client" ? "server" : "client";
  return { lead: fails === "reader" ? `An existing ${reader} would refuse` : "For example", json };
}

/** A waiver's reason if there is one, since the finding then needs no action; else the hint. */
export function adviceOf({ waived, hint }: Finding): string | undefined {
  return waived === undefined ? hint : `Waived: ${waived}`;
}

/** All that there is to say about a finding, apart from its place and rule. */
export function description(finding: Finding): string {
  const witness = witnessOf(finding);
  const lines = [
    headline(finding),
    witness && `${witness.lead} ${witness.json}`,
    otherPlacesOf(finding),
    adviceOf(finding),
  ];
  return lines.filter((line) => line !== undefined).join("\n");
}

export function verdictOf({ ok }: Report): string {
  return ok ? "passed" : "failed";
}

/** What the run was measured against, and what follows for the package. */
export function factsOf({ baseline, policy, strict, semver }: Report): [label: string, value: string][] {
  const facts: [string, string | undefined][] = [
    ["Baseline", baseline],
    ["Policy", policy && strict ? `${policy}, strict` : policy],
    ["Package version step", semver],
  ];
  return facts.filter((fact): fact is [string, string] => fact[1] !== undefined);
}

export const WAIVER_LEAD =
  'To accept a break on purpose, run extgen accept --reason TEXT, or add it to "waivers" in extgen.config.json, with a reason:';

export function waiverJson({ id, rule, subject, pointer, change }: OfferedWaiver): string {
  return JSON.stringify({ id, rule, subject, pointer, change, reason: "" }, null, 1).replace(/\n */g, " ");
}

/** The entries to paste into the config's list, one on a line. */
export function waiverLines({ waivers = [] }: Report): string[] {
  return [...new Set(waivers.map(waiverJson))].map((line, index, all) => (index < all.length - 1 ? `${line},` : line));
}
