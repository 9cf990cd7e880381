import type { Statement } from "../../../model/requirement.js";
import { codeSpans } from "../../../read/prose/text.js";
import { defaultChanged } from "../../schema/rules/default-changed.js";
import { cause } from "../findings/causes.js";
import { type Change, change, sentencePointer } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import type { Edit } from "./edit.js";

/** "`a` (default)" and "`a`, the default", as opposed to "the default is `a`". */
const MARK = /(?:\(|, |— )(?:the |this is the )?default(?=[).,;]|$)/i;
/** The values of one list stand within this many sentences of each other. */
const REACH = 12;

/** The mark of the default went from one value of a list to another. */
export function movedDefaults(edits: Edit[]): Change[] {
  const moved = edits.flatMap((edit) => {
    const [from, to] = [markedIn(edit.before), markedIn(edit.after)];
    return from === to ? [] : { edit, from, to };
  });
  const unmarked = new Map(moved.flatMap(({ edit, from }) => (from ? [[edit.after.section, from] as const] : [])));
  return moved.flatMap(({ edit, to }) => {
    const from = unmarked.get(edit.after.section);
    const staysAValue =
      from !== undefined && edit.now.around(edit.after, REACH).some(({ text }) => text.includes(from));
    if (to === undefined || from === to || !staysAValue) return [];
    return change(defaultChanged, edit.after, sentencePointer(edit.before.text, edit), {
      message: `The default changed from \`${from}\` to \`${to}\`: ${quoted(edit.after)}`,
      hint: "Keep the default.",
      causes: [cause.swap(from, to)],
    });
  });
}

/** The value just before the mark, or else the one that the sentence describes. */
function markedIn({ text }: Statement): string | undefined {
  const at = text.search(MARK);
  const lead = text.slice(0, Math.max(at, 0)).trimEnd();
  const values = codeSpans(lead);
  return lead.endsWith("`") ? values.at(-1) : values[0];
}
