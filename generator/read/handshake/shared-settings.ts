import { SIDES, type Side } from "../../model/declarations.js";
import type { Page } from "../page.js";
import { partiesIn, sidesByRole, sidesInSentence } from "../prose/sides.js";
import { type Statement, statementsOf } from "../prose/statements.js";
import { codeSpans, LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { DECLARES, SOME } from "../words/declaring.js";
import { ECHOES, EXCEPT, SAME_SETTINGS } from "../words/settings.js";
import { ADVERTISES } from "../words/sides.js";
import type { Evidence } from "./evidence.js";
import type { SharingFact } from "./facts.js";
import { declaring } from "./samples.js";

const SHOWN = declaring("server", '{ "max": 1, "live": true }');
/** `name`, or `name: value`. */
const SETTING = /^\{? ?"?(\w+)"?(?:$|:)/;

const WHAT_IS_ECHOED = /^(?:it|the same|(?:the|this) (?:capability|declaration|entry|settings))\b/;
const THAT_SUPPORTS_IT = /^ that \w+ (?:it|th(?:e|is) extension)/;
const OMITS_ONLY = /^(?:['’]s)?(?: \w+)? omits? only\b/;
const DOES_THE_SAME = /^ do(?:es)? the same\b/;

/** A spec often shows one side's settings, and says in a sentence that the other side has them too. */
export const sharedSettings: Recogniser = {
  name: "shared-settings",
  yields: ["sharing"],
  recognise: (page) => statementsOf(page).flatMap((statement) => sharingIn(statement, page)),
  examples: [
    [`${SHOWN}A client declares the same object.`, "sharing client"],
    [`${SHOWN}Clients declare it in the same shape, and with identical settings.`, "sharing client"],
    [`${SHOWN}A client that supports it echoes the entry.`, "sharing client"],
    [`${SHOWN}A client declares the same object, without \`max\`.`, 'sharing client except=["max"]'],
    [`${SHOWN}The client's settings omit only \`max\`.`, 'sharing client except=["max"]'],
    [`${SHOWN}Both sides advertise the same settings, with the same fields.`, "sharing client,server"],
    [`${SHOWN}A client declares the extension with \`live: true\`.`, 'sharing client names=["live"]'],
  ],
  counterexamples: [
    `${SHOWN}A client declares the same key.`,
    `${SHOWN}A client asks only a server that declares \`live: true\`.`,
    `${SHOWN}If a client does not declare the extension, \`max\` has no effect.`,
    `${SHOWN}A client that declares the extension reads \`max\`.`,
    `${SHOWN}## Books\n\nA client declares the same fields.`,
  ],
};

function sharingIn({ text: whole, block, span, mentions }: Statement, { evidence }: Page): SharingFact[] {
  if (!evidence.isInNegotiation(block)) return [];
  const text = whole.slice(0, LONGEST_CLUE);
  const echoing = sideEchoing(text);
  if (echoing) return [{ kind: "sharing", sides: [echoing], span, authority: "list" }];
  const except = namesLeftOut(text, evidence);
  const lacking = except && sideLacking(text);
  if (lacking) return [{ kind: "sharing", sides: [lacking], except, span, authority: "list" }];
  const verb = DECLARES.find(text) ?? ADVERTISES.find(text);
  if (!verb) return [];
  const [subject, object] = [text.slice(0, verb.start), text.slice(verb.end).split(/[;.] /)[0] ?? ""];
  const isOfSome = SOME.areIn(subject) || /\b(?:that|which) $/.test(subject);
  const sides = isOfSome ? undefined : (sidesInSentence(text) ?? sidesByRole(text, block));
  if (!sides) return [];
  if (SAME_SETTINGS.areIn(object.replace(/(?<=same )(?:two|three|four) /, "")))
    return [{ kind: "sharing", sides, ...(except && { except }), span, authority: "list" }];
  const names = mentions
    .filter(({ code }) => object.includes(`\`${code}`))
    .flatMap(({ code }) => SETTING.exec(code)?.[1] ?? [])
    .filter((name) => evidence.shows(name));
  const isOfOneSide = sides.length < SIDES.length;
  return isOfOneSide && names.length > 0 ? [{ kind: "sharing", sides, names, span, authority: "list" }] : [];
}

/** The side in "the client's settings omit only …". */
function sideLacking(text: string): Side | undefined {
  return partiesIn(text).find(({ after }) => OMITS_ONLY.test(after))?.side;
}

/** The settings that follow "except" or the like. */
function namesLeftOut(text: string, evidence: Evidence): string[] | undefined {
  const [clause = ""] = text.slice(EXCEPT.find(text)?.end ?? text.length).split(/;|, and [^`]/);
  const names = codeSpans(clause).filter((name) => evidence.shows(name));
  return names.length > 0 ? names : undefined;
}

/** The side in "the server echoes it", or "clients do the same". */
function sideEchoing(text: string): Side | undefined {
  return partiesIn(text).find(({ after }) => {
    const predicate = after.replace(THAT_SUPPORTS_IT, "");
    return WHAT_IS_ECHOED.test(ECHOES.after(predicate) ?? "") || DOES_THE_SAME.test(predicate);
  })?.side;
}
