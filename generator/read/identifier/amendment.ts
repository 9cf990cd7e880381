import type { Outline } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { phraseOf, subjectOf } from "../prose/names.js";
import { isAsideSection } from "../prose/scope.js";
import { LONGEST_CLUE } from "../prose/text.js";
import {
  AMENDS,
  ANOTHER,
  DOES_NOT_DEFINE,
  EXTENSION,
  IDENTIFIER,
  NOTHING_NEW,
  PROPOSAL,
  QUALIFIERS,
  THIS_DOCUMENT,
  THIS_EXTENSION,
} from "../words/identifier.js";

/** The object of a verb ends within this many characters. */
const LONGEST_OBJECT = 100;

/** The sentence by which a document says that it changes an extension defined elsewhere: `id`, if it gives one. */
export function findAmendment(outline: Outline, id: string | undefined, isStated: boolean): Sentence | undefined {
  const [heading] = outline.sections;
  const title = heading?.title.slice(0, LONGEST_CLUE) ?? "";
  const [, subject] = / (?:for|to|in) (the .+ extension)$/i.exec(title) ?? [];
  if (heading && subject && PROPOSAL.open(title) && isTarget(subject, id)) return { text: title, line: heading.line };
  return outline.blocks
    .flatMap((block) => (isAsideSection(block.section) ? [] : block.sentences))
    .find(({ text }) => {
      const clue = text.slice(0, LONGEST_CLUE);
      // A spec that states its identifier may still need no capability.
      const hasNothingNew = !isStated && /^\W/.test(NOTHING_NEW.after(clue) ?? "");
      return hasNothingNew || disclaims(clue) || isTarget(amended(clue), id);
    });
}

/** "It does not define a new extension identifier", but not "… does not define extension settings". */
function disclaims(text: string): boolean {
  const verb = DOES_NOT_DEFINE.find(text);
  if (!verb) return false;
  const [subject, object] = [text.slice(0, verb.start), text.slice(verb.end, verb.end + LONGEST_OBJECT)];
  const noun = EXTENSION.find(object);
  const isOwnSubject = THIS_DOCUMENT.close(subject) || THIS_EXTENSION.close(subject) || /\bit $/i.test(subject);
  if (!noun || !isOwnSubject) return false;
  const determiner = QUALIFIERS.trimEnd(object.slice(0, noun.start));
  const rest = IDENTIFIER.trimStart(object.slice(noun.end));
  return (determiner === "" || ANOTHER.close(determiner)) && /^(?:$|[.,;:—–(]|(?:of|and|but) )/.test(rest);
}

/** What "This SEP extends …" or "This SEP adds totals to …" is said of. */
function amended(text: string): string {
  const subject = THIS_DOCUMENT.find(text);
  const predicate = subject ? text.slice(subject.end).trim() : "";
  const object = AMENDS.after(predicate) ?? "";
  const target = predicate.startsWith("adds") ? (/ to (.*)/.exec(object)?.[1] ?? "") : object;
  return target.split(/(?<= extension) (?!identified)| with | so | \(|[.,](?: |$)/i)[0]?.slice(0, LONGEST_OBJECT) ?? "";
}

function isTarget(phrase: string, id: string | undefined): boolean {
  if (phrase === "") return false;
  const name = QUALIFIERS.trimStart(phrase.replace(/\bexisting /, ""));
  if (id === undefined) return /^[A-Z`]/.test(name) && !/protocol/i.test(name);
  // A new version may well say that it extends the one before it.
  const isSameName = phraseOf(name) === `${subjectOf(id)} extension` && !/-v\d+$/.test(id);
  return name.includes(`\`${id}\``) || isSameName;
}
