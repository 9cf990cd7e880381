import { prefixOf, versionOf } from "../../model/identifier.js";
import { sentencesOrRows } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { oncePer } from "../remember.js";
import { codeSpans } from "./text.js";

/** `…/close`. */
const CUT_SHORT = /^(?:…|\.\.\.)\/([A-Za-z][\w.-]*)$/;
/** `books/{open,close}`. */
const IN_BRACES = /^([A-Za-z][\w./-]*\/)\{(\w+(?: ?[,|] ?\w+){1,20})\}$/;

/** A text with each name that it abbreviates written out. */
export function withFullNames(text: string, page: Page): string {
  if (!/[….]\/|\/\{/.test(text)) return text;
  return text.replace(/`([^`]+)`/g, (whole, code: string) => {
    const [, stem, endings] = IN_BRACES.exec(code) ?? [];
    if (endings === undefined) return CUT_SHORT.test(code) ? `\`${completionsOn(page).get(code) ?? code}\`` : whole;
    return endings
      .split(/ ?[,|] ?/)
      .map((ending) => `\`${stem}${ending}\``)
      .join(", ");
  });
}

/** A name that is cut short begins as the last one of the vendor's before it does. The identifier is no such model. */
const completionsOn = oncePer(({ id, outline }: Page): Map<string, string> => {
  const completions = new Map<string, string>();
  const isOwnIdentifier = (name: string): boolean => versionOf(name).family === versionOf(id).family;
  const spans = outline.blocks.flatMap((block) => sentencesOrRows(block, " ")).flatMap(({ text }) => codeSpans(text));
  let stem: string | undefined;
  for (const code of spans) {
    const [, ending] = CUT_SHORT.exec(code) ?? [];
    const isModel = code.startsWith(`${prefixOf(id)}/`) && /^[\w./-]+$/.test(code) && !isOwnIdentifier(code);
    if (isModel) stem = code.slice(0, code.lastIndexOf("/") + 1);
    if (ending && stem && !completions.has(code) && !isOwnIdentifier(stem + ending))
      completions.set(code, stem + ending);
  }
  return completions;
});
