import { type EditRule, quoted } from "./rule.js";

/** A long sentence is quoted from shortly before its first change. */
const WORDS_OF_CONTEXT = 10;

export const requirementReworded: EditRule = {
  name: "requirement-reworded",
  level: "review",
  summary: "A sentence with a MUST is worded differently.",
  reason:
    "Only a reader can tell whether the meaning moved. Line breaks, emphasis, links, quotes, backticks and synonyms such as SHALL don't count.",
  example: "- A server MUST sort hits by score.\n+ A server MUST sort hits by score, then by date.",
  remedy:
    "Compare the two sentences. If an implementation of the old one would fail the new one, take a new identifier.",
  judge({ before, after }) {
    if (before.wording === after.wording || !(before.mandatory || after.mandatory)) return undefined;
    const [old, current] = [before.text.split(" "), after.text.split(" ")];
    const skipped = current.findIndex((word, index) => word !== old[index]) - WORDS_OF_CONTEXT;
    const excerpt = (words: string[]): string =>
      quoted({ text: (skipped > 0 ? ["…", ...words.slice(skipped)] : words).join(" ") });
    return { message: `${excerpt(old)} became ${excerpt(current)}` };
  },
};
