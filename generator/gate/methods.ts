import type { Method } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import type { Place } from "../model/place.js";
import type { Shape } from "../model/shape.js";
import { methodAdded } from "./rules/method-added.js";
import { methodChanged } from "./rules/method-changed.js";
import { methodRemoved } from "./rules/method-removed.js";
import { methodRenamed } from "./rules/method-renamed.js";
import { schemaUndescribed } from "./rules/schema-undescribed.js";
import { diffObjects, sameSchema } from "./shapes.js";

export function diffMethods(before: Extension, after: Extension): Finding[] {
  const { file } = after;
  const oldNames = new Set(before.methods.map(({ name }) => name));
  const current = new Map(after.methods.map((method) => [method.name, method]));
  const added = new Set(after.methods.filter(({ name }) => !oldNames.has(name)));

  const findings = before.methods.flatMap((old) => {
    const kept = current.get(old.name);
    if (kept) return diffMethod(old, kept, { file, line: kept.line });
    const renamed = [...added].find((method) => isRename(old, method));
    if (!renamed) {
      const details = { pointer: old.name, file, line: after.line, hint: "Keep it and describe it as deprecated." };
      return [finding(methodRemoved, { message: `The ${old.kind} ${old.name} was removed.`, ...details })];
    }
    added.delete(renamed);
    const details = { pointer: old.name, file, line: renamed.line, hint: `Keep the name ${old.name}.` };
    return [
      finding(methodRenamed, { message: `The ${old.kind} ${old.name} is now called ${renamed.name}.`, ...details }),
    ];
  });
  for (const { name, kind, line } of added) {
    const hint = "Existing peers don't know it. Announce it with an optional setting.";
    findings.push(finding(methodAdded, { message: `The ${kind} ${name} was added.`, pointer: name, file, line, hint }));
  }
  return findings;
}

/** Only the wording of the report depends on this: a removal and a rename both break. */
function isRename(old: Method, method: Method): boolean {
  if (old.kind !== method.kind) return false;
  const [a = "", b = ""] = [old, method].map(({ name }) => name.replace(/^.*\/|[-_]/g, "").toLowerCase());
  const hasSameSchemas =
    old.params !== null && sameSchema(old.params, method.params) && sameSchema(old.result, method.result);
  return hasSameSchemas || a.includes(b) || b.includes(a);
}

function diffMethod(old: Method, method: Method, place: Place): Finding[] {
  const { name, kind } = method;
  const [was, from] = [old.from, method.from];
  const changed = (message: string): Finding[] => [
    finding(methodChanged, { message, pointer: name, hint: "Keep it as it was and add a new method.", ...place }),
  ];
  if (old.kind !== kind) return changed(`${name} was a ${old.kind} and is now a ${kind}.`);
  if (was && from && was !== from) return changed(`${name} was sent by the ${was} and is now sent by the ${from}.`);
  if (was !== from && old.isExact && method.isExact)
    return changed(`${name} is now sent by ${from ? `only the ${from}` : "either side"}.`);
  return (["params", "result"] as const).flatMap((part) => diffPart(old[part], method[part], `${part}=${name}`, place));
}

/** Where a schema is declared, having none means any object. In prose it means only that none was found. */
function diffPart(before: Shape | null, after: Shape | null, subject: string, place: Place): Finding[] {
  if ((before && after) || (before ?? after)?.isExact) return diffObjects(before, after, subject, place);
  if (!before) return [];
  const message = "The document no longer describes it, so a change to it would go unseen.";
  return [finding(schemaUndescribed, { message, subject, pointer: "", ...place })];
}
