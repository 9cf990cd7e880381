import type { Config, Waiver } from "../model/config.js";
import { type Finding, finding } from "../model/finding.js";
import { unusedWaiver } from "./rules/unused-waiver.js";

function covers(waiver: Waiver, { id, rule, pointer = "", subject, level }: Finding): boolean {
  const coversSubject = waiver.subject === undefined || waiver.subject === subject;
  return level !== "safe" && waiver.id === id && waiver.rule === rule && waiver.pointer === pointer && coversSubject;
}

/** Marks the findings that the config waives. They stay in the list. */
export function applyWaivers(findings: Finding[], { values }: Config): Finding[] {
  return findings.map((found) => {
    const waiver = values.waivers?.find((candidate) => covers(candidate, found));
    return waiver ? { ...found, waived: waiver.reason } : found;
  });
}

/** `isChecked` tells whether this run looked at an identifier at all. */
export function unusedWaivers(findings: Finding[], config: Config, isChecked: (id: string) => boolean): Finding[] {
  return (config.values.waivers ?? []).flatMap((waiver, index) => {
    if (!isChecked(waiver.id) || findings.some((found) => covers(waiver, found))) return [];
    const message = `The waiver for ${waiver.rule} at ${JSON.stringify(waiver.pointer)} matches no finding.`;
    return [
      finding(unusedWaiver, { message, id: waiver.id, hint: "Delete it.", ...config.locate(`/waivers/${index}`) }),
    ];
  });
}

/** The waivers that would cover these findings, each once. */
export function waiversFor(findings: Finding[]): Omit<Waiver, "reason">[] {
  const waivers = findings.flatMap(({ id, rule, pointer = "", subject }) =>
    id === undefined ? [] : [{ id, rule, pointer, ...(subject && { subject }) }],
  );
  return [...new Map(waivers.map((waiver) => [JSON.stringify(waiver), waiver])).values()];
}
