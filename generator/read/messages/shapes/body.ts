import type { JsonObject } from "../../../model/json.js";
import { refTo } from "../../../schema/refs.js";
import { tolerate } from "../../context.js";
import { at, bodyOf, objectOf } from "../../draft.js";
import type { Body, Seen } from "../../facts.js";
import type { Field } from "../../fields/field.js";
import type { FieldGroup } from "../../fields/groups.js";
import { mergeFields } from "../../fields/merge.js";
import type { Page } from "../../page.js";

/** Undefined, with a warning, if the draft is no valid schema. */
export function checkedBody(page: Page, draft: JsonObject): Body | undefined {
  return tolerate(page, () => bodyOf(draft, page.outline.file));
}

export function reference(page: Page, type: string, line: number): Body | undefined {
  return checkedBody(page, at(line, { $ref: refTo(type) }));
}

/** The object that has these fields of a table or list, and where that stands. */
export function describing(
  page: Page,
  { fields, group, type }: { fields: Field[]; group: FieldGroup; type?: string | undefined },
): Seen & { body: Body | undefined } {
  const {
    kind: authority,
    block: { line },
    end,
  } = group;
  const body = type ? reference(page, type, line) : checkedBody(page, at(line, objectOf(mergeFields([fields]))));
  return { body, span: { file: page.outline.file, line, end }, authority };
}

/** Whether a row gives a field's type or presence, and not only its name and meaning. */
export function isTold({ required, schema }: Field): boolean {
  return required !== undefined || "type" in schema;
}

/** Whether a word is written as the name of a type, as `Book` and `UIMeta` are and `URL` is not. */
export function isTypeLikeName(word: string): boolean {
  return /^[A-Z]+[a-z]\w*$/.test(word);
}
