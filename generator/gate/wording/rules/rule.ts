import type { Rule } from "../../../model/finding.js";
import type { Judgement } from "../change.js";
import type { Edit } from "../edit.js";

/** A rule about a statement that both versions have. */
export interface EditRule extends Rule {
  judge(edit: Edit): Judgement | undefined;
}
