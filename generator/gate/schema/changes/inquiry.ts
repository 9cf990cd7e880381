import type { Json, Schema } from "../../../model/json.js";
import { pointerKeys } from "../../../schema/pointer.js";
import { definitionsOf } from "../../../schema/refs.js";
import type { Formula } from "../../../solver/logic/formulas.js";
import { cached, listAt } from "../../../solver/logic/maps.js";
import type { Solver } from "../../../solver/search/solver.js";
import type { Verdict } from "../../../solver/verdict.js";
import { confirmed } from "../../../solver/witness.js";
import { type Assumption, compliance, overlap, unreported, wasUnclaimed } from "./assumptions.js";
import { hasAnywhere } from "./certainty.js";
import { aroundField, differing, isPlain } from "./contexts.js";
import type { Field } from "./fields.js";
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
  /** The names that are new in one place and were in use in another. */
  readonly #sharedNames: Set<string>;
  readonly #compliance = new Map<string, Assumption>();
  readonly #reported: Both<Map<Site, Formula[]>> = both(() => new Map());
  readonly #unreported = new Map<Version, Assumption>();
  readonly #subsets: Both<Map<Site, boolean>> = both(() => new Map());

  constructor(solver: Solver, sites: Site[]) {
    this.#solver = solver;
    this.#sites = sites;
    const isShared = (field: Field, site: Site): boolean =>
      wasUnclaimed(field, site) && hasAnywhere(site.t.old, "properties", field.name);
    this.#sharedNames = new Set(
      sites.flatMap((site) => site.fields.filter((field) => isShared(field, site))).map(({ name }) => name),
    );
  }

  /** Looks for a whole value that shows the evidence at a site, or at its field of that name. */
  prove(site: Site, { sender, values }: Evidence, field?: string): Verdict {
    if (values === site.f.false || this.#isSubset(site, sender)) return { result: "no" };
    // The fields on the way to the evidence are in use here, even if they are new elsewhere.
    const exempt = [...pointerKeys(site.pointer), ...(field === undefined ? [] : [field])];
    const attempt = (context: (site: Site, sender: Version, name?: string) => Formula): Verdict => {
      const { f } = site;
      let root = site;
      let focus = f.and([values, context(site, sender, field)]);
      for (let edge = site.from; edge; edge = root.from) {
        const { parent, match, step } = edge;
        const name = step.kind === "field" ? step.key : undefined;
        focus = f.and([match.scope[sender], step.some(focus), context(parent, sender, name)]);
        root = parent;
      }
      return this.#ask(root, sender, [focus], exempt);
    };
    const quick = attempt(aroundField);
    return quick.result === "unknown" ? attempt(differing) : quick;
  }

  /** A whole value that the sender accepts, with the evidence at a site. */
  illustrate(site: Site, { sender, values }: Evidence): Json | undefined {
    const { f } = site;
    let root = site;
    let focus = values;
    for (let edge = site.from; edge; edge = root.from) {
      focus = f.and([edge.match.scope[sender], edge.step.some(focus)]);
      root = edge.parent;
    }
    const verdict = confirmed(this.#solver.decide([focus, root.formula[sender]]), schemaOf(root, sender), false);
    return verdict.result === "yes" ? verdict.witness : undefined;
  }

  /** Notes that the evidence has been reported, so that {@link remainder} passes over it. */
  settle(site: Site, { sender, values }: Evidence, field?: string): void {
    const { f, formula } = site;
    const isRefused = field !== undefined && isPlain(site);
    const refused = isRefused ? f.true : f.or([formula[other(sender)].not, overlap(site, sender)]);
    listAt(this.#reported[sender], site).push(f.and([values, refused]));
    this.#unreported.clear();
  }

  /** Looks for a difference between the roots that nothing reported so far explains. */
  remainder(root: Site, sender: Version): Verdict {
    if (this.#isSubset(root, sender)) return { result: "no" };
    const assumption = cached(this.#unreported, sender, () => unreported(this.#sites, sender, this.#reported));
    return this.#ask(root, sender, [differing(root, sender), assumption.get(root) ?? root.f.true], []);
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

  #isSubset(site: Site, sender: Version): boolean {
    return cached(this.#subsets[sender], site, () => this.#solver.decide([differing(site, sender)]).result === "no");
  }

  #ask(root: Site, sender: Version, formulas: Formula[], names: string[]): Verdict {
    const exempt = names.filter((name) => this.#sharedNames.has(name));
    const key = JSON.stringify([sender, ...exempt]);
    const assumption = cached(this.#compliance, key, () => compliance(this.#sites, sender, new Set(exempt)));
    const verdict = this.#solver.decide([...formulas, assumption.get(root) ?? root.f.true]);
    return confirmed(verdict, schemaOf(root, sender), schemaOf(root, other(sender)));
  }
}

export function schemaOf({ root, t }: Site, version: Version): Schema {
  const ref = root.ref[version];
  return ref === "#" ? t[version].root : { $ref: ref, $defs: definitionsOf(t[version].root) };
}
