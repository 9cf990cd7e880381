import type { Code, Table } from "mdast";
import { type Block, isBlock, type Outline } from "../markdown/outline.js";
import { type Sentence, sentencesOf } from "../markdown/sentences.js";
import { SAMPLE_COLUMNS } from "../words/wording-samples.js";
import { commentsOf } from "./comments.js";
import { errorsIn } from "./errors.js";
import { describedValues, formatLines, natureOf, quotedRequirements, quotesProse } from "./fences.js";
import { ERROR_CODE, hasKeyword, isRequirement, KEYWORD } from "./keywords.js";

const STARTS_WITH_KEYWORD = new RegExp(`^${KEYWORD}`);
const ENDS_WITH_KEYWORD = new RegExp(`${KEYWORD}(?: (?:also|either|both))?[:：]?$`);
const ONLY_KEYWORD = new RegExp(`^${KEYWORD}\\.?$`);
const INTRODUCES_EXAMPLES = /\b(?:examples?(?: (?:MAY )?include)?|for instance|such as|e\.g\.)[,)]?:$/i;
/** A media type, a key or the like, as opposed to a sample header, command or message. */
const ONE_VALUE = /^[^\s`{}]{1,100}$/;
/** The paragraph that BCP 14 asks documents to include names every keyword and demands nothing. */
const BOILERPLATE = /\bkey ?words?\b.{0,400}\binterpreted\b/i;
const SAMPLE_CELL = /(?<= — )\(e\.g\. (.{1,1000}?)\)(?= — | —$|$)/g;
/** A stem is repeated in each of its items, so only its last words are kept. */
const LONGEST_STEM = 80;

/** The sentences of each block, each complete in itself: an item has its list's stem, and a cell its row's name. */
export function readPassages({ blocks }: Outline): Map<Block, Sentence[]> {
  const stems = new Map<Block, string>();
  const read = (block: Block, following: Block | undefined): Sentence[] => {
    if (isBlock(block, "code")) return readFence(block);
    if (isBlock(block, "table")) return readTable(block.node, stems.get(block));
    if (isBlock(block, "list")) return [];

    const sentences = sentencesOf(block.node);
    const { within } = block;
    if (within?.item.children[0] === block.node && sentences[0]) {
      sentences[0] = completed(stems.get(within.list), sentences[0]);
    }
    const closing = sentences.at(-1);
    const next = following?.within?.item === within?.item ? following : undefined;
    if (!closing || !next || !isStem(closing.text)) return sentences;
    if (isBlock(next, "code") && hasKeyword(closing.text)) {
      return sentences.with(-1, { ...closing, text: closing.text + valueIn(next.node, closing.text) });
    }
    if (!isBlock(next, "list") && !isBlock(next, "table")) return sentences;
    stems.set(next, asStem(closing.text));
    // "Hosts MUST:" says nothing without its items.
    return ENDS_WITH_KEYWORD.test(closing.text) ? sentences.slice(0, -1) : sentences;
  };
  return new Map(
    blocks.map((block, index) => [block, read(block, blocks[index + 1]).filter(({ text }) => !BOILERPLATE.test(text))]),
  );
}

export function introducesExamples(text: string): boolean {
  return INTRODUCES_EXAMPLES.test(text);
}

function asStem(text: string): string {
  return text.split(" ").slice(-LONGEST_STEM).join(" ");
}

function isStem(text: string): boolean {
  return ENDS_WITH_KEYWORD.test(text) || (/[:：]$/.test(text) && !introducesExamples(text));
}

/** An item takes its keyword from the stem ("Hosts MUST:"), or its subject ("Hosts:"), or stands alone. */
function completed(stem: string | undefined, item: Sentence): Sentence {
  if (stem === undefined) return item;
  const needsStem =
    ENDS_WITH_KEYWORD.test(stem) || STARTS_WITH_KEYWORD.test(item.text) || (hasKeyword(stem) && !hasKeyword(item.text));
  return needsStem ? prefixed(stem, item) : item;
}

/** What a fence adds to the requirement that leads into it: its one value, or the code of the error that it shows. */
function valueIn({ value }: Code, stem: string): string {
  if (ONE_VALUE.test(value.trim())) return ` \`${value.trim()}\``;
  const [error] = errorsIn(value);
  return error && !ERROR_CODE.test(stem) ? ` error code \`${error.code}\`` : "";
}

/** A comment with a keyword binds wherever it stands. Any other counts only where it describes a member of a type. */
function readFence(block: Block<Code>): Sentence[] {
  if (quotesProse(block.node)) return quotedRequirements(block);
  const nature = natureOf(block);
  if (nature !== "type" && !hasKeyword(block.node.value)) {
    return nature === "format" ? formatLines(block) : nature === "message" ? describedValues(block) : [];
  }
  return commentsOf(block.node).flatMap(({ field, sentences }) =>
    sentences.flatMap((sentence) => {
      const described = field === undefined ? sentence : prefixed(`\`${field}\`:`, sentence);
      if (hasKeyword(sentence.text)) return STARTS_WITH_KEYWORD.test(sentence.text) ? described : sentence;
      return nature === "type" && !isRequirement(described.text) ? described : [];
    }),
  );
}

/** A cell is about its row's first cell. A row without a keyword is read whole, like a list item. */
function readTable(table: Table, stem: string | undefined): Sentence[] {
  const [header = [], ...rows] = table.children.map((row) => row.children.map(sentencesOf));
  const holdsSamples = header.map((title, index) => index > 0 && SAMPLE_COLUMNS.open(joined(title)));
  return rows.flatMap((cells) => {
    const [first = [], ...others] = cells;
    const texts = cells.map(joined).map((text, index) => (text && holdsSamples[index] ? asSample(text) : text));
    const line = cells.flat()[0]?.line;
    if (line === undefined) return [];
    if (!texts.some(hasKeyword)) return completed(stem, { text: texts.join(" — "), line });

    const subject = asStem(joined(first));
    const described = others.flatMap((sentences, index) =>
      sentences.map((sentence) => {
        const column = ONLY_KEYWORD.test(sentence.text) ? ` (${joined(header[index + 1] ?? [])})` : "";
        return hasKeyword(subject) ? sentence : prefixed(`${subject}${column}:`, sentence);
      }),
    );
    return [...first, ...described];
  });
}

function asSample(cell: string): string {
  return `(e.g. ${cell})`;
}

/** A row as it reads where none of its columns is one of samples. */
export function withoutSampleMarks(row: string): string {
  return row.replace(SAMPLE_CELL, "$1");
}

function joined(sentences: Sentence[]): string {
  return sentences.map(({ text }) => text).join(" ");
}

function prefixed(prefix: string, { text, line }: Sentence): Sentence {
  return { text: `${prefix} ${text}`, line };
}
