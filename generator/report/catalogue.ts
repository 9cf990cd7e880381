import { clientMistake } from "../conformance/mock/client-mistake.js";
import { PROBE_RULES } from "../conformance/rules/index.js";
import { TEST_RULES } from "../conformance/testing/rules/index.js";
import { staleOutput } from "../emit/rules/stale-output.js";
import { GATE_RULES } from "../gate/rules/index.js";
import { SCHEMA_RULES } from "../gate/schema/rules/index.js";
import { SURFACE_RULES } from "../gate/surface/rules/index.js";
import { REQUIREMENT_RULES } from "../gate/wording/rules/index.js";
import { LINT_RULES } from "../lint/rules/index.js";
import type { Rule } from "../model/finding.js";
import { READ_RULES } from "../read/rules/index.js";
import { INPUT_RULES } from "../schema/rules/index.js";

export interface RuleGroup {
  title: string;
  /** Which commands report these rules. */
  scope: string;
  rules: Rule[];
}

export const CATALOGUE: RuleGroup[] = [
  { title: "Schema changes", scope: "`check` and `diff`", rules: SCHEMA_RULES },
  { title: "Changes in sentences, tables and examples", scope: "`check`", rules: REQUIREMENT_RULES },
  { title: "Changes to `_meta` keys, errors, constants and negotiation", scope: "`check`", rules: SURFACE_RULES },
  { title: "Identifiers, methods and policy", scope: "`check`", rules: GATE_RULES },
  { title: "Lint", scope: "`lint`", rules: LINT_RULES },
  { title: "Reading documents", scope: "every command that reads specs", rules: READ_RULES },
  { title: "Schemas and config", scope: "every command that reads them", rules: INPUT_RULES },
  { title: "The generated package", scope: "`generate --check`", rules: [staleOutput] },
  { title: "Live servers", scope: "`probe` and `test`", rules: PROBE_RULES },
  { title: "Conformance", scope: "`test`", rules: TEST_RULES },
  { title: "Clients", scope: "`mock`", rules: [clientMistake] },
];

export const RULES: Rule[] = CATALOGUE.flatMap(({ rules }) => rules);
