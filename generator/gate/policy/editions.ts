import { counterpartOf, headOf, isArchived, isDraft, shippedOf } from "../../model/editions.js";
import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import { atConfiguredLevels } from "../../model/levels.js";
import { fingerprintOf } from "../../model/waiver.js";
import { diffExtension } from "../extension.js";
import { asItsOwn } from "./borrowed.js";
import { judgeByStage, judgeDeletions, judgeStage } from "./lifecycle.js";
import { demandNextId, excuse, type Judged, type Step, type Terms } from "./terms.js";

export interface Judgement {
  /** The edition that the package is generated from, in both versions, and what changed in it. */
  shipped: { before: Extension; after: Extension; findings: Judged[] };
  /** About every edition, the shipped one included. */
  findings: Judged[];
}

const KNOWN = "The baseline's draft already had this change.";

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
    const inOthers = this.#after.filter((it) => it !== head).flatMap((it) => this.#judgeOther(it, oldHead, head));
    const inLayout =
      policy === "lifecycle" ? [...judgeStage(oldHead, head), ...judgeDeletions(this.#before, this.#after, head)] : [];
    const reported = new Set(inShipped.map(placedKey));
    const further = [...inHead, ...inOthers].filter((found) => !reported.has(placedKey(found)));
    return {
      shipped: { before: oldShipped, after: shipped, findings: inShipped },
      findings: [...inShipped, ...further, ...inLayout],
    };
  }

  /** A draft is held to the head. An earlier revision or an archived copy is held to its old self. */
  #judgeOther(edition: Extension, oldHead: Extension, head: Extension): Judged[] {
    const old = counterpartOf(edition, this.#before);
    if (!isDraft(edition) || isArchived(edition) !== isArchived(head))
      return old ? this.#judge(this.#step(asItsOwn(old, edition), edition)) : [];

    const changes = this.#changes(head, edition);
    if (this.#terms.isPackage) return excuse(changes, "The package holds no draft.");
    const known = !old ? [] : old === edition && oldHead === head ? changes : this.#changes(oldHead, old);
    const step = { before: head, after: edition, stage: oldHead.stage, isAddition: true };
    const findings = this.#judge(step, excuseKnown(changes, known));
    return [...findings, ...(old ? onlyInDraft(this.#changes(old, edition), findings) : [])];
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

/** What a draft already differed in at the baseline was judged then. */
function excuseKnown(findings: Finding[], known: Finding[]): Finding[] {
  const keys = new Set(known.map(keyOf));
  return findings.flatMap((found) => {
    if (!keys.has(keyOf(found))) return [found];
    return found.level === "breaking" ? [{ ...found, waived: KNOWN }] : [];
  });
}

/** The changes since the earlier draft that holding it to the published revision doesn't show. They never fail. */
function onlyInDraft(changes: Finding[], shown: Finding[]): Finding[] {
  const spotOf = ({ subject, pointer }: Finding): string => `${subject} ${pointer}`;
  const spots = new Set(shown.filter(({ level, waived }) => level !== "safe" && waived !== KNOWN).map(spotOf));
  const keys = new Set(shown.map(keyOf));
  const waived = "It changes only the draft, and nothing that is published.";
  return changes
    .filter((found) => !keys.has(keyOf(found)) && !spots.has(spotOf(found)))
    .map((found) => (found.level === "safe" ? found : { ...found, waived }));
}

function keyOf(found: Finding): string {
  return JSON.stringify([found.rule, found.subject, found.pointer, fingerprintOf(found)]);
}

function placedKey(found: Finding): string {
  return found.file + keyOf(found);
}
