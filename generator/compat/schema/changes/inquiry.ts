import type { Json, Schema } from "../../../model/json.js";
import { pointerKeys } from "../../../schema/pointer.js";
import { definitionsOf } from "../../../schema/refs.js";
import type { Formula } from "../logic/formulas.js";
import { cached, listAt } from "../logic/maps.js";
import type { Solver, Verdict } from "../solve/solver.js";
import { confirmed } from "../witness.js";
import { type Assumption, compliance, unreported, wasUnclaimed } from "./assumptions.js";
import { type Path, pathTo, type Site } from "./sites.js";
import type { Evidence } from "./suspect.js";
import { type Both, both, other, type Version } from "./versions.js";

/** Where a witness differs: the deepest site that accepts its part in one version and not in the other. */
export interface Trace extends Path {
  site: Site;
}

/** Puts questions about the sites to the solver, always as questions about a whole value, and confirms the answers. */
export class Inquiry {
  readonly #solver: Solver;
  readonly #sites: Site[];
  readonly #addedNames: Set<string>;
  readonly #compliance = new Map<string, Assumption>();
  readonly #reported: Both<Map<Site, Formula[]>> = both(() => new Map());
  readonly #unreported = new Map<Version, Assumption>();

  constructor(solver: Solver, sites: Site[]) {
    this.#solver = solver;
    this.#sites = sites;
    const added = sites.flatMap((site) => site.fields.filter((field) => wasUnclaimed(field, site)));
    this.#addedNames = new Set(added.map(({ name }) => name));
  }

  /** Looks for a whole value that shows the evidence at a site, or at its field of that name. */
  prove(site: Site, { sender, values }: Evidence, field?: string): Verdict {
    const { f } = site;
    let root = site;
    let focus = f.and([values, differing(site, sender)]);
    if (focus === f.false || this.#solver.decide([differing(site, sender)]).result === "no") return { result: "no" };
    for (let edge = site.from; edge; edge = root.from) {
      root = edge.parent;
      focus = f.and([edge.match.scope[sender], edge.step.some(focus), differing(root, sender)]);
    }
    // The fields on the way to the evidence are in use here, even if they are new elsewhere.
    const exempt = [...pointerKeys(site.pointer), ...(field === undefined ? [] : [field])];
    return this.#ask(root, sender, [focus], exempt);
  }

  /** Notes that the evidence has been reported, so that {@link remainder} passes over it. */
  settle(site: Site, { sender, values }: Evidence): void {
    listAt(this.#reported[sender], site).push(site.f.and([values, site.formula[other(sender)].not]));
    this.#unreported.delete(sender);
  }

  /** Looks for a difference between the roots that nothing reported so far explains. */
  remainder(root: Site, sender: Version): Verdict {
    const difference = differing(root, sender);
    if (this.#solver.decide([difference]).result === "no") return { result: "no" };
    const assumption = cached(this.#unreported, sender, () => unreported(this.#sites, sender, this.#reported[sender]));
    return this.#ask(root, sender, [difference, assumption.get(root) ?? root.f.true], []);
  }

  trace(site: Site, sender: Version, value: Json, path: Path = site): Trace {
    const { membership } = this.#solver;
    for (const { match, step, child } of site.edges) {
      if (!child.from || !membership.holds(match.scope[sender], value)) continue;
      const member = step.members(value).find((one) => membership.holds(differing(child, sender), one));
      if (member !== undefined) return this.trace(child, sender, member, pathTo(path, step));
    }
    return { site, pointer: path.pointer, label: path.label };
  }

  #ask(root: Site, sender: Version, formulas: Formula[], names: string[]): Verdict {
    const exempt = names.filter((name) => this.#addedNames.has(name));
    const key = JSON.stringify([sender, ...exempt]);
    const assumption = cached(this.#compliance, key, () => compliance(this.#sites, sender, new Set(exempt)));
    const verdict = this.#solver.decide([...formulas, assumption.get(root) ?? root.f.true]);
    return confirmed(verdict, schemaOf(root, sender), schemaOf(root, other(sender)));
  }
}

/** The values of a site that `sender` accepts and the other version refuses. */
function differing({ f, formula }: Site, sender: Version): Formula {
  return f.and([formula[sender], formula[other(sender)].not]);
}

export function schemaOf({ root, t }: Site, version: Version): Schema {
  const ref = root.ref[version];
  return ref === "#" ? t[version].root : { $ref: ref, $defs: definitionsOf(t[version].root) };
}
