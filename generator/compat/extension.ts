import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { diffMethods } from "./methods.js";
import { diffRequirements } from "./requirements/diff.js";
import { fallbackNowDegrades } from "./rules/fallback-now-degrades.js";
import { fallbackNowRejects } from "./rules/fallback-now-rejects.js";
import { diffMessages, diffSettings } from "./shapes.js";

/** Everything that changed between two versions of an extension, before any policy or waiver. */
export function diffExtension(before: Extension, after: Extension): Finding[] {
  if (before === after) return [];
  const inUse = [...diffSettings(before, after), ...diffMethods(before, after)];
  // A named type may also be the source of the settings or of a method's params.
  const key = ({ rule, file, line }: Finding): string => `${rule} ${file}:${line}`;
  const reported = new Set(inUse.map(key));
  const inTypes = diffMessages(before, after).filter((found) => !reported.has(key(found)));
  const findings = [...inUse, ...inTypes, ...diffFallback(before, after), ...diffRequirements(before, after)];
  return findings.map((found) => ({ ...found, id: after.id, pointer: found.pointer ?? "" }));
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
