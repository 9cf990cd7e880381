import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { diffExtension } from "./extension.js";
import { extensionAdded } from "./rules/extension-added.js";
import { extensionRetired } from "./rules/extension-retired.js";
import { identifierRemoved } from "./rules/identifier-removed.js";
import { needlessVersion } from "./rules/needless-version.js";

// Identifiers that come and go.

/** `predecessor` is the baseline's newest earlier version of the same extension. */
export function judgeArrival(extension: Extension, predecessor: Extension | undefined): Finding[] {
  const { id, file, line } = extension;
  const details = { id, pointer: "", file, line };
  const message = predecessor ? `It is new, and succeeds ${predecessor.id}.` : "It is new.";
  const added = finding(extensionAdded, { message, ...details });
  if (!predecessor || diffExtension(predecessor, extension).some(({ level }) => level === "breaking")) return [added];
  return [
    added,
    finding(needlessVersion, {
      message: `The gate finds nothing in it that would break ${predecessor.id}.`,
      hint: `Unless the meaning changes, make the change under ${predecessor.id}.`,
      ...details,
    }),
  ];
}

export function judgeDeparture(gone: Extension, successor: Extension | undefined): Finding {
  const { id, stage } = gone;
  const { file, line } = successor ?? gone;
  const details = { id, pointer: "", file, line };
  if (successor)
    return finding(extensionRetired, { message: `It is gone, and ${successor.id} succeeds it.`, ...details });
  if (stage === "archived") return finding(extensionRetired, { message: "It was archived, and is gone.", ...details });
  const hint = "Restore it, or archive it: move it to an archived/ folder, or set its stage to archived.";
  return finding(identifierRemoved, {
    message: "No spec defines it any more, and it has no successor.",
    hint,
    ...details,
  });
}
