import type { Config } from "../model/config.js";

/** Refuses a config that gives a level to no rule, or one that its rule can't have. This loads every stage's rules. */
export async function checkRuleLevels(config: Config): Promise<void> {
  if (config.values.rules) (await import("../report/rule-levels.js")).refuseWrongLevels(config);
}
