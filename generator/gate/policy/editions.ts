import { counterpartOf, headOf, isArchived, isDated, isDraft, shippedOf } from "../../model/editions.js";
import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import { atConfiguredLevels } from "../../model/levels.js";
import { diffExtension } from "../extension.js";
import { asItsOwn } from "./borrowed.js";
import { breaksSince, onlyInDraft, without } from "./drafts.js";
import { judgeByStage, judgeDeletions, judgeStage } from "./lifecycle.js";
import { demandNextId, excuse, type Judged, type Step, type Terms } from "./terms.js";

export interface Judgement {
  /** The edition that the package is generated from, in both versions, and what changed in it. */
  shipped: { before: Extension; after: Extension; findings: Judged[] };
  /** About every edition, the shipped one included. */
  findings: Judged[];
}

/** Decides which of one identifier's editions is held to which, and judges each by the policy. */
export function judgeEditions(before: Extension[], after: Extension[], terms: Terms): Judgement {
  return new Editions(before, after, terms).judge();
}

class Editions {
  readonly #before: Extension[];
  readonly #after: Extension[];
  readonly #terms: Terms;

  constructor(before: Extension[], after: Extension[], terms: Terms) {
    this.#before = before;
    this.#after = after;
    this.#terms = terms;
  }

  judge(): Judgement {
    const { isPackage, shipped: wanted, policy } = this.#terms;
    const oldShipped = shippedOf(this.#before, wanted.before);
    const shipped = shippedOf(this.#after, isPackage && isDraft(oldShipped) ? "draft" : wanted.after);
    const [oldHead, head] = isPackage ? [oldShipped, shipped] : [headOf(this.#before), headOf(this.#after)];

    const inShipped = this.#judge(this.#step(oldShipped, shipped));
    const inHead = oldHead === oldShipped && head === shipped ? [] : this.#judge(this.#step(oldHead, head));
    const others = this.#after.filter((edition) => edition !== head);
    const isDraftOfHead = (edition: Extension): boolean => isDraft(edition) && isArchived(edition) === isArchived(head);
    const inRevisions = others.filter((it) => !isDraftOfHead(it)).flatMap((it) => this.#judgeRevision(it));
    const inLayout =
      policy === "lifecycle" ? [...judgeStage(oldHead, head), ...judgeDeletions(this.#before, this.#after, head)] : [];
    const findings = [...inShipped, ...without([...inHead, ...inRevisions], inShipped)];
    for (const draft of others.filter(isDraftOfHead))
      findings.push(...this.#judgeDraft(draft, oldHead, head, findings));
    return {
      shipped: { before: oldShipped, after: shipped, findings: inShipped },
      findings: [...findings, ...inLayout],
    };
  }

  /** An earlier revision or an archived copy is held to its old self, or if it is new, to the revision that it follows. */
  #judgeRevision(edition: Extension): Judged[] {
    const precedes = (other: Extension): boolean =>
      isDated(other) && isDated(edition) && String(other.edition) < String(edition.edition);
    const earlier = this.#terms.isPackage || isArchived(edition) ? [] : this.#before.filter(precedes);
    const old = counterpartOf(edition, this.#before) ?? (earlier.length > 0 ? headOf(earlier) : undefined);
    return old ? this.#judge(this.#step(asItsOwn(old, edition), edition)) : [];
  }

  /** A draft breaks if it breaks the head. Its other changes are those since the earlier draft. */
  #judgeDraft(draft: Extension, oldHead: Extension, head: Extension, reported: Finding[]): Judged[] {
    const fromHead = this.#changes(head, draft);
    if (this.#terms.isPackage) return excuse(fromHead, "The package holds no draft.");
    const step = { before: head, after: draft, stage: oldHead.stage, isAddition: true };
    const old = counterpartOf(draft, this.#before);
    if (!old) return without(this.#judge(step, fromHead), reported);

    const fromOld = this.#changes(old, draft);
    const isHarmless = oldHead === head && fromOld.every(({ level }) => level === "safe");
    const known = isHarmless ? fromHead : this.#changes(oldHead, old);
    const breaks = without(this.#judge(step, breaksSince(known, fromHead)), reported);
    return [...breaks, ...onlyInDraft(without(fromOld, reported), [...reported, ...breaks])];
  }

  #step(before: Extension, after: Extension): Step {
    const isKept = before.edition !== after.edition && counterpartOf(before, this.#after) !== undefined;
    return { before, after, stage: before.stage, isAddition: isKept || isDraft(before) };
  }

  #changes(before: Extension, after: Extension): Finding[] {
    return atConfiguredLevels(diffExtension(before, after), this.#terms.config);
  }

  #judge(step: Step, changes: Finding[] = this.#changes(step.before, step.after)): Judged[] {
    const terms = this.#terms;
    return terms.policy === "lifecycle" ? judgeByStage(changes, step, terms) : demandNextId(changes, step.after, terms);
  }
}
