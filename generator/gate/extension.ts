import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { diffMethods } from "./methods.js";
import { fallbackNowDegrades } from "./rules/fallback-now-degrades.js";
import { fallbackNowRejects } from "./rules/fallback-now-rejects.js";
import { diffMessages, diffSettings } from "./shapes.js";
import { withWording } from "./wording/wording.js";

/** Everything that changed between two versions of an extension, before any policy or waiver. */
export function diffExtension(before: Extension, after: Extension): Finding[] {
  if (before === after) return [];
  // A named type may be the source of the settings, and of the params and results of several methods.
  const inSettings = diffSettings(before, after);
  const inTypes = diffMessages(before, after);
  const findings = [
    ...inSettings,
    ...without(inTypes, inSettings),
    ...without(diffMethods(before, after), inTypes),
    ...diffFallback(before, after),
  ];
  return withWording(findings, before, after).map((found) => ({
    ...found,
    id: after.id,
    pointer: found.pointer ?? "",
  }));
}

/** Drops the findings about a field that another is already about. */
function without(findings: Finding[], others: Finding[]): Finding[] {
  const key = ({ rule, file, line, pointer = "" }: Finding): string =>
    `${rule} ${file}:${line} ${pointer.split("/").at(-1)}`;
  const reported = new Set(others.map(key));
  return findings.filter((found) => !reported.has(key(found)));
}

function diffFallback(before: Extension, after: Extension): Finding[] {
  const [was, is] = [before, after].map(({ fallback }) => fallback?.mode ?? "core");
  if (was === is) return [];
  const place = { file: after.file, line: after.fallback?.line ?? after.line };
  if (is === "core") {
    return [
      finding(fallbackNowDegrades, { message: "A peer without the extension now gets core behaviour.", ...place }),
    ];
  }
  const message = "A peer without the extension used to get core behaviour, and is now refused.";
  return [finding(fallbackNowRejects, { message, hint: "Keep the fallback at core.", ...place })];
}
