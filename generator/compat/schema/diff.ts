import type { Shape } from "../../model/extension.js";
import { type Finding, finding } from "../../model/finding.js";
import { refName } from "../../schema/refs.js";
import { matchDefinitions, typeSubject } from "./changes/definitions.js";
import { Findings } from "./changes/findings.js";
import { sitesOf } from "./changes/sites.js";
import type { Both } from "./changes/versions.js";
import { Formulas } from "./logic/formulas.js";
import { Translation } from "./logic/translate.js";
import { typeRemoved } from "./rules/type-removed.js";
import { undecided } from "./rules/undecided.js";
import { reasonOf } from "./solve/budget.js";
import { Solver } from "./solve/solver.js";

/** What changed between two versions of a schema, by the gate's rules. Findings are placed in the new version. */
export function diffShapes(before: Shape, after: Shape): Finding[] {
  return diff(before, after, (t, solver) => {
    const sites = sitesOf(t, solver, [{ ref: { old: "#", new: "#" } }]);
    return new Findings(solver, sites, after).collect(before.source === "typescript" && after.source === "typescript");
  });
}

/** The same for two sets of named types, each given as `{ $defs }`. A change is reported at the type that holds it. */
export function diffDefinitions(before: Shape, after: Shape): Finding[] {
  return diff(before, after, (t, solver) => {
    const { roots, lost } = matchDefinitions(t, solver);
    const removals = lost.map((ref) => {
      const message = `The type ${refName(ref)} is gone, and no equivalent took its place.`;
      const details = { message, subject: typeSubject(ref), pointer: "", hint: typeRemoved.remedy };
      return finding(typeRemoved, { ...after.locate(""), ...details });
    });
    return [...new Findings(solver, sitesOf(t, solver, roots), after).collect(true), ...removals];
  });
}

function diff(before: Shape, after: Shape, compare: (t: Both<Translation>, solver: Solver) => Finding[]): Finding[] {
  if (JSON.stringify(before.schema) === JSON.stringify(after.schema)) return [];
  try {
    const formulas = new Formulas();
    const old = new Translation(formulas, before.schema);
    return compare({ old, new: new Translation(formulas, after.schema, old) }, new Solver(formulas));
  } catch (error) {
    const message = `Whether the change is compatible could not be decided: ${reasonOf(error)}.`;
    return [finding(undecided, { ...after.locate(""), pointer: "", message, hint: undecided.remedy })];
  }
}
