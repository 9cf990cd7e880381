import type { Code, Nodes, Root, Table } from "mdast";
import { type Sentence, sentencesOf } from "../markdown/sentences.js";
import { commentsOf } from "./comments.js";
import { errorsIn, errorsOnlyShown } from "./errors.js";
import { ERROR_CODE, hasKeyword, KEYWORD } from "./keywords.js";

const STARTS_WITH_KEYWORD = new RegExp(`^${KEYWORD}`);
const ENDS_WITH_KEYWORD = new RegExp(`${KEYWORD}(?: (?:also|either|both))?:?$`);
const ONLY_KEYWORD = new RegExp(`^${KEYWORD}\\.?$`);
const INTRODUCES_EXAMPLES = /\b(?:examples?|for instance|such as|e\.g\.)[,)]?:$/i;
/** A media type, a key or the like, as opposed to a sample header, command or message. */
const ONE_VALUE = /^[^\s`{}]{1,100}$/;
/** The paragraph that BCP 14 asks documents to include names every keyword and demands nothing. */
const BOILERPLATE = /\bkey ?words?\b.{0,400}\binterpreted\b/i;
/** A stem is repeated in each of its items, so only its last words are kept. */
const LONGEST_STEM = 80;

/**
 * The sentences that bind an implementation, in document order: those with a BCP 14 keyword, and those that
 * assign a JSON-RPC error code, which specs often do in a plain list or table.
 */
export function readRequirements(root: Root): Sentence[] {
  const stated = readBlocks(root.children).filter(
    ({ text }) => (hasKeyword(text) || ERROR_CODE.test(text)) && !BOILERPLATE.test(text),
  );
  return [...stated, ...errorsOnlyShown(root, stated)].sort((a, b) => a.line - b.line);
}

/** `stem` introduces the list item that holds these blocks. */
function readBlocks(blocks: Nodes[], stem?: string): Sentence[] {
  let ownStem: string | undefined;
  return blocks.flatMap((block, index) => {
    const introduction = ownStem;
    ownStem = undefined;
    if (block.type === "code") return readComments(block);
    if (block.type === "table") return readTable(block, introduction);
    if (block.type === "list") return block.children.flatMap((item) => readBlocks(item.children, introduction));
    if (block.type !== "paragraph" && block.type !== "heading") {
      return "children" in block ? readBlocks(block.children) : [];
    }

    const sentences = sentencesOf(block);
    if (index === 0 && sentences[0]) sentences[0] = completed(stem, sentences[0]);
    const closing = sentences.at(-1);
    if (!closing || !isStem(closing.text)) return sentences;
    const last = closing.text;
    const next = blocks[index + 1];
    if (next?.type === "code" && hasKeyword(last)) {
      return sentences.with(-1, { ...closing, text: last + valueIn(next, last) });
    }
    if (next?.type === "list" || next?.type === "table") {
      ownStem = asStem(last);
      // "Hosts MUST:" says nothing without its items.
      if (ENDS_WITH_KEYWORD.test(last)) sentences.pop();
    }
    return sentences;
  });
}

function asStem(text: string): string {
  return text.split(" ").slice(-LONGEST_STEM).join(" ");
}

function isStem(text: string): boolean {
  return ENDS_WITH_KEYWORD.test(text) || (text.endsWith(":") && !INTRODUCES_EXAMPLES.test(text));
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

function readComments(block: Code): Sentence[] {
  if (!hasKeyword(block.value)) return [];
  return commentsOf(block).flatMap(({ field, sentences }) =>
    sentences
      .filter(({ text }) => hasKeyword(text))
      .map((sentence) =>
        field !== undefined && STARTS_WITH_KEYWORD.test(sentence.text) ? prefixed(`\`${field}\`:`, sentence) : sentence,
      ),
  );
}

/** A cell is about its row's first cell. A row without a keyword is read whole, like a list item. */
function readTable(table: Table, stem: string | undefined): Sentence[] {
  const [header = [], ...rows] = table.children.map((row) => row.children.map(sentencesOf));
  return rows.flatMap((cells) => {
    const [first = [], ...others] = cells;
    const texts = cells.map(joined);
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

function joined(sentences: Sentence[]): string {
  return sentences.map(({ text }) => text).join(" ");
}

function prefixed(prefix: string, { text, line }: Sentence): Sentence {
  return { text: `${prefix} ${text}`, line };
}
