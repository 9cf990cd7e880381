import { DRIFT_RULES } from "../drift/index.js";
import type { LintRule } from "../rule.js";
import { bcp14Malformed } from "./bcp14-malformed.js";
import { bcp14Missing } from "./bcp14-missing.js";
import { betaChangelog } from "./beta-changelog.js";
import { compatibilityUndocumented } from "./compatibility-undocumented.js";
import { experimentalGroup } from "./experimental-group.js";
import { experimentalPackageName } from "./experimental-package-name.js";
import { experimentalReadme } from "./experimental-readme.js";
import { fallbackUndocumented } from "./fallback-undocumented.js";
import { iconsRequired } from "./icons-required.js";
import { officialGroup } from "./official-group.js";
import { officialLicense } from "./official-license.js";
import { officialMaintainers } from "./official-maintainers.js";
import { patternBacktracking } from "./pattern-backtracking.js";
import { prefixNotReversedDomain } from "./prefix-not-reversed-domain.js";
import { reservedPrefix } from "./reserved-prefix.js";
import { settingsClosed } from "./settings-closed.js";
import { stageDuplicated } from "./stage-duplicated.js";
import { stageFolder } from "./stage-folder.js";
import { stageMismatch } from "./stage-mismatch.js";
import { versionUnstated } from "./version-unstated.js";

export const LINT_RULES: LintRule[] = [
  reservedPrefix,
  prefixNotReversedDomain,
  bcp14Missing,
  bcp14Malformed,
  fallbackUndocumented,
  versionUnstated,
  compatibilityUndocumented,
  ...DRIFT_RULES,
  settingsClosed,
  patternBacktracking,
  iconsRequired,
  officialLicense,
  officialMaintainers,
  officialGroup,
  experimentalReadme,
  experimentalGroup,
  experimentalPackageName,
  stageMismatch,
  stageFolder,
  stageDuplicated,
  betaChangelog,
];
