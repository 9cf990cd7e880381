import { CORE_METHODS } from "../../core/methods.js";
import { groupBy } from "../../model/collections.js";
import { SIDES } from "../../model/declarations.js";
import { isCoreCapability } from "../examples/capabilities.js";
import { fieldsInRows } from "../fields/field.js";
import { sectionRow } from "../fields/headed.js";
import type { Section } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { isAsideSection } from "../prose/scope.js";
import type { Recogniser } from "../recogniser.js";
import { type SettingFact, settingFacts } from "./facts.js";
import { declaring } from "./samples.js";
import { describesSettings } from "./topic.js";

/** Settings that each have a heading of their own, under one that announces them. */
export const settingsInHeadings: Recogniser = {
  name: "settings-in-headings",
  yields: ["setting"],
  recognise(page) {
    const families = groupBy(page.outline.sections, ({ parent }) => parent);
    return [...families].flatMap(([parent, sections]) => (parent ? settingsUnder(parent, sections, page) : []));
  },
  examples: [
    [
      "## Server settings\n\n### `max` (integer, required)\n\nThe most.\n\n### live\n\n- **Type:** boolean\n- **Required:** no",
      "setting max server required=true: integer",
      "setting live server: boolean",
    ],
    [
      `## Negotiation\n\n${declaring("client", '{ "max": 1 }')}### \`max\`\n\n\`integer\`. Required.\n\n### Errors`,
      "setting max client required=true: integer",
    ],
  ],
  counterexamples: [
    "## Entries\n\n### `max` (integer)",
    "## Settings\n\n### client\n\n### Example",
    "## Server capabilities\n\n### `books/open`\n\n### `initialize`",
    "## Future work\n\n### Server settings\n\n#### `max` (integer)",
  ],
};

function settingsUnder(parent: Section, sections: Section[], { evidence, outline, types }: Page): SettingFact[] {
  const headed = sections.flatMap((section) => {
    const row = isAsideSection(section) ? undefined : sectionRow(section);
    return row && mayBeSetting(row.name) ? { section, row } : [];
  });
  const heading = headed[0]?.section.blocks[0];
  if (!heading) return [];
  const fields = fieldsInRows(
    headed.map(({ row }) => row),
    types.definitions,
  );
  const names = fields.map(({ name }) => name);
  // The headings are judged as a list in their place would be.
  const block = { ...heading, section: parent };
  if (!describesSettings(evidence, block, names)) return [];
  const span = { file: outline.file, line: heading.line, end: (headed.at(-1)?.section.end ?? parent.end) - 1 };
  return settingFacts(fields, evidence.sidesOf(block, names), { span, authority: "list" });
}

function mayBeSetting(name: string): boolean {
  const isSide = SIDES.some((side) => side === name);
  return (
    !isSide && !name.includes("/") && !CORE_METHODS.has(name) && !isCoreCapability(name) && !name.startsWith("_meta")
  );
}
