import type { Code, Paragraph } from "mdast";
import { type Block, sentencesOrRows } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { declaringIn } from "../prose/declaring.js";
import { unquoted } from "../prose/text.js";
import { ADVERTISES } from "../words/sides.js";

const SAYS_WHERE = /extensions|capabilit|settings|declaration|entry/i;
/** `extensions["ID"] = {…}`, `"extensions": { "ID": {…} }` or `{ "ID": {…} }`. */
const UNDER_ITS_KEY =
  /(?:\bextensions"?(?:\[|:\s*\{\s*)|^\{?\s*)("[^"]+\/[^"]+"|(?<=\[)[A-Z_]+)\]?\s*[=:]\s*(\{\s*["\w].*)/s;
/** An identifier, and a few words that lead on to its settings. */
const AFTER_IDENTIFIER = /`([\w.-]+\.[\w-]+\/[\w.-]+)` (?:with|as|set to)(?: \w+){0,3}:? $/;
const LEADS_TO_VALUE = /(?:\b(?:as|with|is|object|value|settings)|[:：]) ?$/;
const OBJECT = /^\{\s*"?\w+"?\s*:/;
/** Only the end of what stands before a code span can lead on to it. */
const REACH = 300;

const PARAGRAPH: Paragraph = { type: "paragraph", children: [] };

/** A code span that gives an extension's settings is a small fence. */
export function inlineExamples(block: Block): Block<Code>[] {
  return sentencesOrRows(block, ": ").flatMap((sentence, index) => {
    const { text } = sentence;
    const mayGiveSettings = text.includes("{") && (SAYS_WHERE.test(text) || declaringIn(text, block));
    return mayGiveSettings ? examplesIn(sentence, block.sentences.slice(Math.max(0, index - 1), index), block) : [];
  });
}

/** `earlier` has the sentence before it in its paragraph, which may say whose settings they are. */
function examplesIn(sentence: Sentence, earlier: Sentence[], block: Block): Block<Code>[] {
  return [...sentence.text.matchAll(/`([^`]+)`/g)].flatMap(({ 1: span = "", index }) => {
    const before = sentence.text.slice(Math.max(0, index - REACH), index);
    const [, key, settings] = UNDER_ITS_KEY.exec(span) ?? [];
    if (key) return fenceAfter([...earlier, sentence], `"extensions": { "${unquoted(key)}": ${settings}`, block);
    if (!OBJECT.test(span)) return [];
    const [, id] = AFTER_IDENTIFIER.exec(before) ?? [];
    if (id) return fenceAfter([...earlier, sentence], `"extensions": { "${id}": ${span} }`, block);
    // Whether an object on its own is the settings is told from the words before it, as for any fence.
    const leadsToValue = LEADS_TO_VALUE.test(before) || ADVERTISES.close(before) || before.endsWith(", ");
    return leadsToValue ? fenceAfter([...earlier, { ...sentence, text: `${before.trimEnd()}:` }], span, block) : [];
  });
}

function fenceAfter(leads: Sentence[], value: string, block: Block): Block<Code> {
  const lead = leads.at(-1) as Sentence;
  const point = { line: lead.line, column: 1 };
  const node: Code = { type: "code", lang: "json", value, position: { start: point, end: point } };
  return {
    ...block,
    node,
    text: "",
    sentences: [],
    line: lead.line - 1,
    previous: { ...block, node: PARAGRAPH, sentences: leads },
  };
}
