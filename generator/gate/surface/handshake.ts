import type { DeclaredBy, Extension } from "../../model/extension.js";
import type { Change } from "../edits.js";
import { fallbackNowDegrades } from "../rules/fallback-now-degrades.js";
import { fallbackNowRejects } from "../rules/fallback-now-rejects.js";
import { change } from "./change.js";
import { declarersChanged } from "./rules/declarers-changed.js";
import { dependencyAdded } from "./rules/dependency-added.js";
import { readingChanged } from "./rules/reading-changed.js";

const DECLARERS: Record<DeclaredBy, string> = {
  both: "both sides",
  client: "the client alone",
  server: "the server alone",
  none: "neither side",
};

export function diffFallback(before: Extension, after: Extension): Change[] {
  const [was, is] = [before, after].map(({ fallback }) => fallback?.mode ?? "core");
  if (was === is) return [];
  const place = after.fallback ?? after;
  if (is === "core")
    return [change(fallbackNowDegrades, "", place, "A peer without the extension now gets core behaviour.")];
  const message = "A peer without the extension used to get core behaviour, and is now refused.";
  return [change(fallbackNowRejects, "", place, message, { hint: "Keep the fallback at core." })];
}

/** Where prose says these things, its sentences decide whether the change fails. */
export function diffNegotiation(before: Extension, after: Extension): Change[] {
  const isInferred = (part: Extension["inferred"][number]): boolean =>
    before.inferred.includes(part) || after.inferred.includes(part);
  const changes = after.requires
    .filter((id) => !before.requires.includes(id))
    .map((id) =>
      change(isInferred("requires") ? readingChanged : dependencyAdded, id, after, `It now requires ${id}.`),
    );
  if (before.declaredBy === after.declaredBy) return changes;
  const message = `It was declared by ${DECLARERS[before.declaredBy]}, and is now declared by ${DECLARERS[after.declaredBy]}.`;
  return [
    change(isInferred("declaredBy") ? readingChanged : declarersChanged, "declaredBy", after, message),
    ...changes,
  ];
}
