import { groupBy } from "../../model/collections.js";
import type { Block, Section } from "../markdown/outline.js";
import type { Mention } from "./mentions.js";

export type TopicOf = (block: Block, line?: number) => Mention | undefined;

/** Finds the method that a place is about: the last one shown before it in its section, or in the heading above. */
export function topics(mentions: Mention[]): TopicOf {
  const shown = mentions.filter(
    ({ weight, message, block }) => message || (weight === "shows" && block.node.type === "heading"),
  );
  const bySection = groupBy<Mention, Section | undefined>(shown, ({ block }) => block.section);
  return ({ section, line: start }, line = start) => {
    const inHeading = (owner: Section | undefined): Mention | undefined => {
      const [only, second] = (bySection.get(owner) ?? []).slice(0, 2).filter(({ message }) => !message);
      return second ? undefined : only;
    };
    const last = bySection.get(section)?.findLast((mention) => mention.line <= line);
    const heading = inHeading(section) ?? inHeading(section.parent);
    return last?.message && last.name !== heading?.name ? last : heading;
  };
}
