/** Scripts without spaces between their words. But for a few known words, each character is taken as one. */
const UNSPACED =
  /必[须須填]|可[以选]|允许|接受|拒绝|例如|例えば|毫秒|分钟|小时|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/gu;
const UNSPACED_WORD = new RegExp(`^(?:${UNSPACED.source})$`, "u");
/** Words in backticks, such as the message of an error. */
const PHRASE = /^"?[A-Z][a-z]+(?: [A-Za-z]+)+"?$/;

/** Each way of putting something, and the one that the word lists know. */
const PLAIN_FORMS: [RegExp, string][] = [
  [UNSPACED, " $& "],
  [/[）。]/g, ") "],
  [/（/g, " ("],
  [/[、，：；！？「」【】]/g, " "],
  [/\bcan(?:not|['’]t)\b/g, "can not"],
  [/n['’]t\b/g, " not"],
  [/\b(?:not (?:have|need|required|obliged|obligated) to|need not)\b/gi, "optionally"],
  [/\b(?:must|shall|ha(?:s|ve) to|(?:is|are) (?:required to|to(?= be)))\b(?!`)/gi, "MUST"],
  [/\bup to(?= \d)/g, "at most"],
  [/\b(?:one|any) of(?=:| the following| `)/g, "either"],
  [/\bmore than once\b/gi, "several times"],
  [/\b(?:rather than|instead of)\b/gi, "not"],
  [/\b0(?=[ -](?:based|indexed))/g, "zero"],
  [/\b1(?=[ -](?:based|indexed))/g, "one"],
  [/, as(?= an? )/g, " as"],
  [/^Since\b/g, "Because"],
  [/\bexactly as\b/gi, "as"],
  [/\bone or more\b/gi, "at least one"],
  [/\b(?:every|each) time\b/gi, "whenever"],
  [/\b(?:provided(?: that|(?= the| it))|as long as)\b/gi, "only if"],
  [/\bleft out\b/gi, "omitted"],
  [/\bapart from\b/gi, "except"],
  [/\b(?:whether or not|regardless of(?: whether)?)\b/gi, "even if"],
  [/\bin order to\b/gi, "to"],
  [/\blike(?= [`"“])/g, "such as"],
  [/(?<=^|[:;—] )see\b/gi, "(see"],
];

/** In a row about a name, "Yes" and "No" mostly say whether it is required. */
const PLAIN_CELLS: [RegExp, string][] = [
  [/(?<=— |`: )yes(?= —|$)/gi, "required"],
  [/(?<=— |`: )no(?= —|$)/gi, "optional"],
  [/(?<=`) \((?:Requirement|Required|Presence|Status|Level)\??\)(?=:)/g, ""],
];

export function plainly(sentence: string): string {
  const forms = sentence.startsWith("`") ? [...PLAIN_FORMS, ...PLAIN_CELLS] : PLAIN_FORMS;
  const unquoted = sentence.replace(/`([^`]*)`/g, (span, code) => (PHRASE.test(code) ? code : span));
  return forms.reduce((text, [form, plain]) => text.replace(form, plain), unquoted);
}

export function isUnspaced(word: string): boolean {
  return UNSPACED_WORD.test(word);
}
