import { ExtgenError } from "../model/error.js";
import type { Rule } from "../model/finding.js";
import { fenced, inline, table } from "../text/markdown.js";
import { printable } from "../text/printable.js";
import { CATALOGUE, RULES } from "./catalogue.js";

const MOST_SUGGESTIONS = 3;
const LEAST_RESEMBLANCE = 0.35;

/** One rule in full, or without a name a list of them all. */
export function explain(ruleName?: string): string {
  if (ruleName === undefined) return ruleList();
  const rule = RULES.find(({ name }) => name === ruleName);
  if (!rule) {
    const nearest = nearestNames(ruleName.toLowerCase());
    const suggestion = nearest.length > 0 ? ` Did you mean ${nearest.join(", ")}?` : "";
    throw new ExtgenError(`There is no rule "${printable(ruleName)}".${suggestion} \`extgen explain\` lists them all.`);
  }
  const { name, level, summary, reason, example, remedy } = rule;
  const parts = [`Why\n${indented(reason)}`, `Example\n${indented(example)}`, `What to do\n${indented(remedy)}`];
  return `${[`${name}  ${level}\n${indented(summary)}`, ...parts].join("\n\n")}\n`;
}

/** docs/rules.md. */
export function ruleReference(): string {
  const blocks = [
    "# Rules",
    "<!-- Generated from the rules. To update it: npm test -- test/report/explain --update -->",
    "Every finding names one of these rules. `extgen explain RULE` prints the same text.",
    table(
      ["Level", "Effect"],
      [
        ["breaking, error", "The command exits with 1, unless the finding is waived."],
        ["review, warning", "Shown. `check` and `diff` exit with 1 for it only under `--strict`."],
        ["safe", "Listed for the changelog."],
      ],
    ),
    ...CATALOGUE.flatMap(({ title, scope, rules }) => [
      `## ${title}`,
      `Reported by ${scope}.`,
      table(
        ["Rule", "Level", "Finds"],
        rules.map(({ name, level, summary }) => [`[${name}](#${name})`, level, inline(summary)]),
      ),
      ...rules.flatMap(ruleSection),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function ruleSection({ name, summary, reason, example, remedy }: Rule): string[] {
  const language = /^[-+] /m.test(example) ? "diff" : "text";
  return [
    `### ${name}`,
    inline(`${summary} ${reason}`),
    fenced(language, example),
    `**What to do.** ${inline(remedy)}`,
  ];
}

function ruleList(): string {
  const width = Math.max(...RULES.map(({ name }) => name.length));
  const row = ({ name, level, summary }: Rule): string => `  ${name.padEnd(width)}  ${level.padEnd(8)}  ${summary}\n`;
  return CATALOGUE.map(({ title, rules }) => `${title}\n${rules.map(row).join("")}`).join("\n");
}

/** By shared pairs of letters, which finds a part of a name and words in the wrong order as well as typos. */
function nearestNames(typed: string): string[] {
  const typedPairs = letterPairs(typed);
  return RULES.map(({ name }) => {
    const pairs = letterPairs(name);
    const shared = [...pairs].filter((pair) => typedPairs.has(pair)).length;
    return { name, resemblance: (2 * shared) / (pairs.size + typedPairs.size) + (name.includes(typed) ? 1 : 0) };
  })
    .filter(({ resemblance }) => resemblance >= LEAST_RESEMBLANCE)
    .sort((a, b) => b.resemblance - a.resemblance)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name }) => name);
}

function letterPairs(text: string): Set<string> {
  return new Set(Array.from(text.slice(1), (_, index) => text.slice(index, index + 2)));
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
