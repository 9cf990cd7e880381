import { groupBy } from "../../model/collections.js";
import { propertiesOf } from "../../schema/fields.js";
import { commentsAround, entriesOf, sidesOfEnvelope } from "../examples/capabilities.js";
import { type Fact, factsOf } from "../facts.js";
import { type Block, endOf, isBlock, sourceOf } from "../markdown/outline.js";
import { countUpTo } from "../markdown/sections.js";
import type { Page } from "../page.js";
import { leadOf, titlesOf } from "../prose/scope.js";
import { sidesInLabel, sidesInSentence } from "../prose/sides.js";
import type { SettingFact, SettingsFact } from "./facts.js";

type Description = SettingFact | SettingsFact;

/** The settings whose side is not named outright. `facts` are as the recognisers gave them. */
export function indirectSettingsIn(facts: Fact[], pages: Page[]): string[] {
  const descriptions = [...factsOf(facts, "setting"), ...factsOf(facts, "settings")];
  const byFile = groupBy(
    descriptions.filter(({ authority }) => authority !== "example"),
    ({ span }) => span.file,
  );
  const names = [
    ...descriptions.filter(isUnplaced).flatMap(namesIn),
    ...pages.flatMap((page) => [...inExamples(page), ...inBlocks(page, byFile.get(page.outline.file) ?? [])]),
  ];
  return [...new Set(names)];
}

function isUnplaced(fact: Description): boolean {
  return fact.kind === "setting" ? fact.sides === undefined : fact.isUnplaced === true;
}

function namesIn(fact: Description): string[] {
  return fact.kind === "setting" ? [fact.name] : Object.keys(propertiesOf(fact.body?.schema));
}

function inExamples({ advertisements }: Page): string[] {
  return advertisements.flatMap((shown) => {
    const { entry, fence } = shown;
    const isNamed = sidesOfEnvelope(entry) || sidesInLabel(commentsAround(entry)) || isSideNamedAbove(fence.block);
    return isNamed ? [] : entriesOf(shown).flatMap(({ key }) => key ?? []);
  });
}

/** A type, a table or a list may name the side anywhere in it. */
function inBlocks({ outline }: Page, descriptions: Description[]): string[] {
  const blockOf = ({ span }: Description): Block | undefined => {
    const inner = outline.blocks[countUpTo(outline.blocks, span.line) - 1];
    return inner?.within?.list ?? inner;
  };
  return [...groupBy(descriptions, blockOf)].flatMap(([block, own]) => {
    if (!block || isSideNamedAbove(block)) return [];
    return /client|server/i.test(sourceOf(outline, block.line, endOf(block.node))) ? [] : own.flatMap(namesIn);
  });
}

function isSideNamedAbove(block: Block): boolean {
  const labels = [isBlock(block, "code") ? (block.node.meta ?? "") : "", ...titlesOf(block.section).slice(0, 2)];
  return labels.some(sidesInLabel) || leadOf(block).some(sidesInSentence);
}
