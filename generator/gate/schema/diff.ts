import { type Finding, finding } from "../../model/finding.js";
import { isJsonObject, type Schema } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { fieldsOf, lookupIn } from "../../schema/fields.js";
import { refName, refTo, resolveRef } from "../../schema/refs.js";
import { Formulas } from "../../solver/logic/formulas.js";
import { Translation } from "../../solver/logic/translate.js";
import { reasonOf } from "../../solver/search/budget.js";
import { Solver } from "../../solver/search/solver.js";
import { type Change, editsIn, findingFor } from "../edits.js";
import { matchDefinitions, typeSubject } from "./changes/definitions.js";
import { Findings } from "./changes/findings.js";
import { definedOnlyIn, equallyOpaque } from "./changes/opaque.js";
import { sitesOf } from "./changes/sites.js";
import type { Both } from "./changes/versions.js";
import { typeRemoved } from "./rules/type-removed.js";
import { undecided } from "./rules/undecided.js";

/** What changed between two versions of a schema, by the gate's rules. Findings are placed in the new version. */
export function diffShapes(before: Shape, after: Shape): Finding[] {
  return editsIn(shapeChanges(before, after)).map(findingFor);
}

/** The same for two sets of named types, each given as `{ $defs }`. A change is reported at the type that holds it. */
export function diffDefinitions(before: Shape, after: Shape): Finding[] {
  return editsIn(definitionChanges(before, after)).map(findingFor);
}

export function shapeChanges(before: Shape, after: Shape): Change[] {
  const titlesAreTypes = !before.isExact && !after.isExact;
  const schemas = { old: before.schema, new: after.schema };
  return diff(titlesAreTypes ? equallyOpaque(schemas) : schemas, after, (t, solver) => {
    const sites = sitesOf(t, solver, [{ ref: { old: "#", new: "#" } }]);
    return new Findings(solver, sites, after).collect(titlesAreTypes);
  });
}

/** With `own`, the other types count only as parts of those. */
export function definitionChanges(before: Shape, after: Shape, own?: ReadonlySet<string>): Change[] {
  const schemas = { old: before.schema, new: after.schema };
  return diff(equallyOpaque(schemas), after, (t, solver) => {
    const { roots, lost } = matchDefinitions(t, solver, (ref) => own?.has(refName(ref) ?? "") ?? true);
    const removals = [...new Set([...lost, ...definedOnlyIn(schemas, "old").map(refTo)])].map((ref) => {
      const message = `The type ${refName(ref)} is no longer defined, and no equivalent took its place.`;
      const details = { message, subject: typeSubject(ref), pointer: "", hint: typeRemoved.remedy };
      const tag = fieldsOf(resolveRef(before.schema, ref), lookupIn(before.schema)).get("method")?.schema;
      const dropped = isJsonObject(tag) && typeof tag.const === "string" ? [tag.const] : [];
      return { ...finding(typeRemoved, { ...after.locate(""), ...details }), dropped };
    });
    return [...new Findings(solver, sitesOf(t, solver, roots), after).collect(true), ...removals];
  });
}

type Compare = (t: Both<Translation>, solver: Solver) => Change[];

function diff(schemas: Both<Schema>, after: Shape, compare: Compare): Change[] {
  if (JSON.stringify(schemas.old) === JSON.stringify(schemas.new)) return [];
  try {
    const formulas = new Formulas();
    const old = new Translation(formulas, schemas.old);
    return compare({ old, new: new Translation(formulas, schemas.new, old) }, new Solver(formulas));
  } catch (error) {
    const message = `Whether the change is compatible could not be decided: ${reasonOf(error)}.`;
    return [finding(undecided, { ...after.locate(""), pointer: "", message, hint: undecided.remedy })];
  }
}
