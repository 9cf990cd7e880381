import type { Config, Waiver } from "../model/config.js";
import { type Finding, finding } from "../model/finding.js";
import { fingerprintOf, identityOf, type OfferedWaiver, waiverFor } from "../model/waiver.js";
import { unusedWaiver } from "./rules/unused-waiver.js";

/** The config's waivers. One that the baseline already has was for an earlier change, and excuses nothing now. */
export class Waivers {
  readonly #config: Config;
  readonly #merged: Set<string>;
  readonly #used = new Set<Waiver>();

  constructor(config: Config, baseline: Config | undefined) {
    this.#config = config;
    this.#merged = new Set(baseline?.values.waivers?.map(identityOf));
  }

  /** Marks the findings that are waived. They stay in the list. */
  apply<T extends Finding>(findings: T[]): T[] {
    const fresh = this.#config.values.waivers?.filter((waiver) => !this.#merged.has(identityOf(waiver))) ?? [];
    return findings.map((found) => {
      const covering = fresh.filter((waiver) => covers(waiver, found));
      for (const waiver of covering) this.#used.add(waiver);
      return covering[0] ? { ...found, waived: covering[0].reason } : found;
    });
  }

  /** A warning for each waiver that has excused nothing. `isChecked` tells whether this run speaks for an identifier. */
  unused(isChecked: (id: string) => boolean): Finding[] {
    return (this.#config.values.waivers ?? []).flatMap((waiver, index) => {
      const { id, rule, pointer } = waiver;
      if (this.#used.has(waiver) || !isChecked(id)) return [];
      const why = this.#merged.has(identityOf(waiver))
        ? "is already in the baseline, and excuses nothing more"
        : "matches no finding";
      const message = `The waiver for ${rule} at ${JSON.stringify(pointer)} ${why}.`;
      return [finding(unusedWaiver, { message, id, hint: "Delete it.", ...this.#config.locate(`/waivers/${index}`) })];
    });
  }
}

/** The waivers that would cover these findings, each once. */
export function waiversFor(findings: Finding[]): OfferedWaiver[] {
  const waivers = findings.flatMap((found) => waiverFor(found) ?? []);
  return [...new Map(waivers.map((waiver) => [JSON.stringify(waiver), waiver])).values()];
}

function covers(waiver: Waiver, found: Finding): boolean {
  if (found.level === "safe" || waiver.id !== found.id) return false;
  const names = ({ rule, pointer = "", subject }: Pick<Finding, "rule" | "pointer" | "subject">): boolean =>
    waiver.rule === rule && waiver.pointer === pointer && (waiver.subject === undefined || waiver.subject === subject);
  if (waiver.change === undefined) return [found, ...(found.folded ?? [])].some(names);
  return names(found) && waiver.change === fingerprintOf(found);
}
