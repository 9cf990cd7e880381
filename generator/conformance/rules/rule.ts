import type { Extension } from "../../model/extension.js";
import type { FindingDetails, Rule } from "../../model/finding.js";
import type { Survey } from "../survey.js";

/** What a rule judges: one era that the server speaks. */
export interface Evidence {
  survey: Survey;
  specs: Map<string, Extension>;
  /** Where the server's icons may come from; undefined on stdio. */
  origin: string | undefined;
}

/** A finding is placed at the spec of its `id` if there is one, and otherwise at the server. */
export type Fault = Omit<FindingDetails, "file" | "line"> & { line?: number | undefined };

export interface ProbeRule extends Rule {
  check(evidence: Evidence): Fault[];
}
