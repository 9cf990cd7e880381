import type { Extension } from "../../model/extension.js";
import { finding, type Rule } from "../../model/finding.js";
import type { Place } from "../../model/place.js";
import type { Exchange } from "../client.js";
import { describeEras, quote } from "../describe.js";
import type { TestFinding } from "../outcome.js";
import type { Era } from "../protocol.js";

/** What one check found. Faults with the same rule, spec, subject, pointer and variety are one finding. */
export interface Fault {
  rule: Rule;
  spec: Extension;
  /** The line of the spec that the server is held to. */
  place: Place;
  subject: string;
  pointer?: string;
  variety?: string;
  message: string;
  /** The request that showed it, and its reply. */
  exchange?: Exchange | undefined;
  /** In place of the rule's remedy. */
  advice?: string;
}

const LONGEST_SHOWN = 400;

/** Counts the checks of a run, and keeps the smallest evidence for each fault. */
export class Ledger {
  passed = 0;
  unreached = 0;
  /** The methods, `_meta` keys, result types and error codes of which a real message was checked. */
  readonly examined: Set<string> = new Set();
  /** The requirements that a check took its demand from. */
  readonly enforced: Set<Place> = new Set();
  readonly #faults = new Map<string, { fault: Fault; eras: Set<Era> }>();

  /** Records one check, which passed if it found no error. */
  check(era: Era, faults: Fault[]): void {
    if (!faults.some(({ rule }) => rule.level === "error")) this.passed++;
    for (const fault of faults) this.note(era, fault);
  }

  /** Records checks that could not be made, and why. */
  miss(era: Era, count: number, fault: Fault): void {
    this.unreached += count;
    this.note(era, fault);
  }

  note(era: Era, fault: Fault): void {
    const key = JSON.stringify([fault.rule.name, fault.spec.id, fault.subject, fault.pointer, fault.variety]);
    const entry = this.#faults.get(key) ?? { fault, eras: new Set() };
    if (sizeOf(fault) < sizeOf(entry.fault)) entry.fault = fault;
    entry.eras.add(era);
    this.#faults.set(key, entry);
  }

  /** `erasOf` counts the eras in which an extension was tested. */
  findings(erasOf: (id: string) => number): TestFinding[] {
    return [...this.#faults.values()].map(({ fault, eras }) => {
      const { rule, spec, place, subject, pointer, exchange, advice = rule.remedy } = fault;
      const message = fault.message + describeEras([...eras], erasOf(spec.id));
      const about = { file: place.file, line: place.line, id: spec.id, subject, ...(pointer && { pointer }), message };
      if (!exchange) return finding(rule, { ...about, hint: advice });
      const { method, params, raw: { jsonrpc, id, ...reply } = {}, failure } = exchange;
      const shown = [`Request: ${method} ${quote(params, LONGEST_SHOWN)}`];
      if (!failure || exchange.raw) shown.push(`Reply: ${quote(reply, LONGEST_SHOWN)}`);
      const hint = [...shown, advice].join("\n");
      return { ...finding(rule, { ...about, hint }), request: { method, params }, ...(exchange.raw && { reply }) };
    });
  }
}

function sizeOf({ exchange }: Fault): number {
  return JSON.stringify(exchange?.params ?? {}).length;
}
