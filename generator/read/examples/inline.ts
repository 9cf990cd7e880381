import type { Code, Paragraph } from "mdast";
import { EXTENSION_MAP } from "../../core/capabilities.js";
import { isPlainMethod } from "../../core/methods.js";
import { type Block, sentencesOrRows } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { declaringIn } from "../prose/declaring.js";
import { sidesInSentence, sidesOfPartyAlone } from "../prose/sides.js";
import { around, firstMemberIn, LONGEST_CLUE } from "../prose/text.js";
import { ADVERTISES } from "../words/sides.js";

const SAYS_WHERE = /extensions|experimental|capabilit|settings|declaration|entry|same key/i;
const NAME = String.raw`[\w.-]+/[\w.-]+`;
/** What opens `extensions["ID"]`, `"extensions": { "ID"`, `{ "ID"` or `ID`, up to the end of the key. */
const KEY = String.raw`(?:\b${EXTENSION_MAP}"?(?:\[|\.|:\s*\{\s*)|^\{?\s*)["']?(${NAME}|(?<=\[)[A-Z_]+)["']?\]?`;
/** `extensions["ID"] = {…}`. */
const UNDER_ITS_KEY = new RegExp(String.raw`${KEY}\s*[=:]\s*(\{\s*["\w].*)`, "s");
/** `extensions["ID"].max: 1`. */
const ONE_SETTING = new RegExp(String.raw`${KEY}(?<=\])\.(\w+)\s*(?:={1,3}|:)\s*(\S.*)`, "s");
/** " capability with the settings ", " version 1 (", or the same in Chinese. */
const LEADS_ON = [
  String.raw` (?:capability |extension )?(?:with|as|set to|=)(?: \w+){0,3}:? `,
  String.raw`(?: \w+){0,2} \((?:value )?`,
  "，?(?:设置|值)为 ?",
].join("|");
const PATH = `${EXTENSION_MAP}\\["(${NAME})"\\]\``;
/** An identifier, and a few words that lead on to its settings. */
const AFTER_IDENTIFIER = new RegExp(`\`"?(${NAME})"?\`(?:${LEADS_ON})$`);
/** "sets `extensions["ID"]` to `{…}`". */
const AFTER_PATH = new RegExp(`${PATH}(?:${LEADS_ON}| to | is )$`);
/** "advertises `{…}` under `extensions["ID"]`". */
const BEFORE_PATH = new RegExp(`^ (?:under|at|in|as|for) \`[\\w.]*${PATH}`);
const LEADS_TO_VALUE = /(?:\b(?:as|with|is|object|value|settings|e\.g\.|for instance|for example)|[:：]) ?$/;
/** Only the words near a code span can say what it is. */
const REACH = 300;

const PARAGRAPH: Paragraph = { type: "paragraph", children: [] };

/** A code span that gives an extension's settings is a small fence. */
export function inlineExamples(block: Block): Block<Code>[] {
  return sentencesOrRows(block, ": ").flatMap((sentence, index) => {
    const { text } = sentence;
    if (!/\{|\]\./.test(text)) return [];
    const [label = ""] = text.split(" `", 1);
    const mayGiveSettings = SAYS_WHERE.test(text) || sidesOfPartyAlone(label) || declaringIn(text, block);
    return mayGiveSettings ? examplesIn(sentence, block.sentences.slice(Math.max(0, index - 1), index), block) : [];
  });
}

/** `earlier` has the sentence before it in its paragraph, which may say whose settings they are. */
function examplesIn(sentence: Sentence, earlier: Sentence[], block: Block): Block<Code>[] {
  return [...sentence.text.matchAll(/`([^`]+)`/g)].flatMap(({ 0: whole, 1: span = "", index }) => {
    const { before, after } = around(sentence.text, index, index + whole.length, REACH);
    const entry = entryIn(span, before, after);
    if (entry) return fenceAfter([...earlier, sentence], `"extensions": { ${entry}`, block);
    if (firstMemberIn(span) === undefined) return [];
    // Whether an object on its own is the settings is told from the words before it, as for any fence.
    const leadsToValue = LEADS_TO_VALUE.test(before) || ADVERTISES.close(before) || before.endsWith(", ");
    return leadsToValue
      ? fenceAfter([...earlier, { ...sentence, text: before.replace(/[\s:：]*$/, ":") }], span, block)
      : [];
  });
}

/** The extension's entry as JSON, if a code span gives it. */
function entryIn(span: string, before: string, after: string): string | undefined {
  const [id, settings] = keyAndValueIn(span, before, after) ?? [];
  if (id === undefined) return undefined;
  const text = before + span + after;
  const isOfMeta = text.includes("_meta") && !/capabilit|extensions|experimental/i.test(text);
  const isOfMethod = isPlainMethod(id) && !SAYS_WHERE.test(text);
  return isOfMeta || isOfMethod ? undefined : `"${id}": ${settings}`;
}

function keyAndValueIn(span: string, before: string, after: string): (string | undefined)[] | undefined {
  const whole = UNDER_ITS_KEY.exec(span);
  if (whole) return [whole[1], whole[2]];
  const one = ONE_SETTING.exec(span);
  if (one) return [one[1], `{ "${one[2]}": ${one[3]} }`];
  if (firstMemberIn(span) === undefined) return undefined;
  const beside = AFTER_IDENTIFIER.exec(before) ?? AFTER_PATH.exec(before) ?? BEFORE_PATH.exec(after);
  return beside ? [beside[1], span] : undefined;
}

/** A code span as a fence of its own, which `leads` introduce. */
export function fenceAfter(leads: Sentence[], value: string, block: Block): Block<Code> {
  const lead = leads.at(-1) as Sentence;
  const point = { line: lead.line, column: 1 };
  const node: Code = { type: "code", lang: "json", value, position: { start: point, end: point } };
  // What introduces the paragraph or the table has no say if the sentence itself names a side.
  const earlier = sidesInSentence(lead.text.slice(-LONGEST_CLUE)) ? undefined : block.previous;
  return {
    ...block,
    node,
    text: "",
    sentences: [],
    line: lead.line - 1,
    previous: { ...block, node: PARAGRAPH, sentences: leads, previous: earlier },
  };
}
