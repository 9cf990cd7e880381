import type { Config } from "./config.js";
import type { Finding } from "./finding.js";
import { getOwn } from "./json.js";

/** The findings at the levels that the config gives their rules, less those of the rules that it turns off. */
export function atConfiguredLevels(findings: Finding[], { values }: Config): Finding[] {
  return findings.flatMap((found) => {
    const level = getOwn(values.rules ?? {}, found.rule) ?? found.level;
    if (level === "off") return [];
    return level === found.level ? found : { ...found, level, usualLevel: found.usualLevel ?? found.level };
  });
}
