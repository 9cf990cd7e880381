import type { Statement, Term } from "../../../model/requirement.js";
import { shortened } from "../../../text/shortened.js";
import type { Pair } from "../matching/pair.js";

export const DOUBT = "Only a person can tell whether the behaviour is the same.";
export const KEEP_BEHAVIOUR = "Keep the old behaviour, and let a new optional setting select the new one.";

const LONGEST_QUOTE = 200;
/** A long sentence is quoted from shortly before its first change. */
const WORDS_OF_CONTEXT = 10;

export function quoted({ text }: Pick<Statement, "text">): string {
  return `"${shortened(text, LONGEST_QUOTE)}"`;
}

export function spelled(terms: Term[]): string {
  return `\`${shortened(
    terms
      .map(({ text }) => text)
      .filter((text, index, all) => text === "|" || all.indexOf(text) === index)
      .join(" ")
      .replaceAll("| |", "||"),
    LONGEST_QUOTE,
  )}\``;
}

export function passagesSideBySide({ before, after }: Pair<Statement[]>): string {
  const joined = (statements: Statement[]) => ({ text: statements.map(({ text }) => text).join(" ") });
  return sideBySide({ before: joined(before), after: joined(after) });
}

/** Both sentences, for a change that takes a reader to judge. */
export function sideBySide({ before, after }: Pair<Pick<Statement, "text">>): string {
  const [old, now] = [before.text.split(" "), after.text.split(" ")];
  const skipped = now.findIndex((word, index) => word !== old[index]) - WORDS_OF_CONTEXT;
  const excerpt = (words: string[]): string =>
    quoted({ text: (skipped > 0 ? ["…", ...words.slice(skipped)] : words).join(" ") });
  return `${excerpt(old)} became ${excerpt(now)}`;
}
