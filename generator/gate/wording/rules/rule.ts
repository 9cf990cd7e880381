import type { Rule } from "../../../model/finding.js";
import type { Judgement } from "../findings/change.js";
import type { Edit } from "../sentences/edit.js";

/** A rule about a statement that both versions have. */
export interface EditRule extends Rule {
  judge(edit: Edit): Judgement | undefined;
}
