import { messageShapesOf, settingsOf } from "../../model/surface.js";
import { splitSentences } from "../../read/markdown/sentences.js";
import { fieldsOf } from "../../schema/fields.js";
import { childPointer } from "../../schema/pointer.js";
import type { LintRule } from "../rule.js";

/** `icon`, `icons`, `iconUrl`, `toolIcons` and `icon_sizes`, but not `lexicon`. */
const NAMES_ICONS = /(?:(?<![a-z])icon|Icon)s?(?![a-z])/;
const DEMANDS = /require|mandatory/i;

/** A duty to have or show icons. One about how to treat them safely is fine, as is one for those that opt to. */
const MUST_HAVE_ICONS = new RegExp(
  [
    "\\b(?:MUST|SHALL) (?:render|display|show|support|provide|supply|include|have|carry|declare|set)",
    "(?: (?:an?|the|its|their|every|each|all|at least one|tool's|tool|server's))*",
    " `?icons?`?(?=[.,;]|$| (?:for|on|to|and)\\b)",
    "|\\b[Ii]cons?`?(?: support)? (?:is|are) REQUIRED",
  ].join(""),
);
const OPTS_IN = /\b(?:if|when|that|which|who)\b.{0,200}\bicon/i;
const REFUSES = /\b(?:reject|refus|fail(?:s|ed)? (?:the|a|with)\b|returns? an error)/i;
const FOR_LACK_OF_ICONS =
  /\b(?:without|lack(?:s|ing)?|no|missing|cannot|can't|not|doesn't|don't|unless)(?: [\w']+){0,3} `?icons?\b/i;
const NEGATED = /\b(?:not|never|NOT)(?: be)? (?:reject|refus|fail|return)|\bno \w+ (?:is|are) (?:reject|refus)/i;

const REMEDY = "Make icons optional, and give whatever they convey a text field of its own.";

export const iconsRequired: LintRule = {
  name: "icons-required",
  level: "error",
  summary: "A setting, a parameter, a requirement or the fallback makes icons a condition.",
  reason: "In the core protocol icons are decoration: they signal no capability, and a client must work without them.",
  example: "A server MUST reject a client that cannot display icons.",
  remedy: REMEDY,
  *check(extension) {
    const params = messageShapesOf(extension).filter(({ about }) => about.subject.startsWith("params="));
    for (const { shape, about } of [...settingsOf(extension), ...params]) {
      for (const [name, { required, pointer }] of fieldsOf(shape.schema)) {
        if (!NAMES_ICONS.test(name) || !(required || DEMANDS.test(name))) continue;
        const message = required
          ? `\`${name}\` is required, but icons are optional.`
          : `\`${name}\` lets a peer demand icons.`;
        yield { ...about, ...shape.locate(pointer), pointer: childPointer("", name), message, hint: REMEDY };
      }
    }

    const { requirements, fallback } = extension;
    const offending = requirements.filter(({ text }) => makesIconsACondition(text));
    // Fallback notes bind even without a keyword.
    const notes = fallback && offending.length === 0 ? splitSentences(fallback.notes.replaceAll("*", ""), 1) : [];
    const lines = offending.map(({ line }) => line);
    if (fallback && notes.some(({ text }) => makesIconsACondition(text))) lines.push(fallback.line);
    for (const line of lines)
      yield { line, message: "This makes icons a condition, but a peer must work without them.", hint: REMEDY };
  },
};

function makesIconsACondition(sentence: string): boolean {
  if (!/icon/i.test(sentence)) return false;
  const duty = MUST_HAVE_ICONS.exec(sentence);
  if (duty && !OPTS_IN.test(sentence.slice(0, duty.index))) return true;
  return REFUSES.test(sentence) && FOR_LACK_OF_ICONS.test(sentence) && !NEGATED.test(sentence);
}
