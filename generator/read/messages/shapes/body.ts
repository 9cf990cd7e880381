import type { JsonObject } from "../../../model/json.js";
import type { Span } from "../../../model/place.js";
import { refTo } from "../../../schema/refs.js";
import { tolerate } from "../../context.js";
import { at, draftBody, objectOf } from "../../draft.js";
import type { Body } from "../../facts.js";
import type { Field } from "../../fields/field.js";
import type { FieldGroup } from "../../fields/groups.js";
import { mergeFields } from "../../fields/merge.js";
import type { Page } from "../../page.js";

/** Undefined, with a warning, if the draft is no valid schema. */
export function bodyOf(page: Page, draft: JsonObject): Body | undefined {
  return tolerate(page, () => draftBody(page, draft));
}

export function reference(page: Page, type: string, line: number): Body | undefined {
  return bodyOf(page, at(line, { $ref: refTo(type) }));
}

export function objectBody(page: Page, fields: Field[], line: number): Body | undefined {
  return bodyOf(page, at(line, objectOf(mergeFields([fields]))));
}

export function spanOfGroup({ outline: { file } }: Page, { block, end }: FieldGroup): Span {
  return { file, line: block.line, end };
}
