import type { Extension } from "../../model/extension.js";
import type { Requirement } from "../../model/requirement.js";
import { bindsServer } from "../demands.js";
import type { Testing } from "../outcome.js";
import { isAboutHaving, isUnconditional } from "../phrasing.js";
import { onWire } from "../shapes/wire-shape.js";
import type { Ledger } from "./ledger.js";

/**
 * A requirement is covered if a check took its demand from it, or if all it says is that a message which was checked
 * has fields that its shape requires. In doubt, it isn't.
 */
export function coverageOf(specs: Extension[], ledger: Ledger): Pick<Testing, "requirements" | "unshaped"> {
  const uncovered = specs.flatMap((spec) =>
    spec.requirements
      .filter((requirement) => !ledger.enforced.has(requirement) && !restatesShape(requirement, spec, ledger))
      .map(({ file, line, text }) => ({ id: spec.id, file, line, text })),
  );
  const unshaped = specs
    .flatMap(({ methods }) => methods)
    .filter(({ name, kind, result }) => kind === "request" && !result && ledger.examined.has(name))
    .map(({ name }) => name);
  return { requirements: { total: specs.flatMap(({ requirements }) => requirements).length, uncovered }, unshaped };
}

function restatesShape(requirement: Requirement, { methods }: Extension, { examined }: Ledger): boolean {
  const { names } = requirement;
  const method = methods.find(({ name }) => names.includes(name) && examined.has(name));
  if (!method || !bindsServer(requirement) || !isUnconditional(requirement)) return false;
  const { fields } = onWire(method.kind === "request" ? method.result : method.params, "modern", method);
  const others = names.filter((name) => name !== method.name);
  return isAboutHaving(requirement) && others.length > 0 && others.every((name) => fields.get(name)?.required);
}
