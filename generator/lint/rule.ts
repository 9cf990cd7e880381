import type { Extension } from "../model/extension.js";
import type { FindingDetails, Rule } from "../model/finding.js";
import type { Project, Reading } from "../model/project.js";

/** What a rule says about an extension. The place defaults to that of the identifier. */
export interface Complaint extends Partial<FindingDetails> {
  message: string;
  /** Makes an error a warning, where the rule may not bind this document or the reading is an inference. */
  advisory?: boolean;
}

export interface LintRule extends Rule {
  /** The complaint is about the repository, so it is made once however many extensions give rise to it. */
  perRepository?: boolean;
  check(extension: Extension, project: Project, reading: Reading): Iterable<Complaint> | Promise<Iterable<Complaint>>;
}
