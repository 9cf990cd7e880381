import { changedValue } from "./requirement-literal-changed.js";
import type { EditRule } from "./rule.js";

export const wireValueChanged: EditRule = {
  name: "wire-value-changed",
  level: "breaking",
  summary: "A plain sentence, a row or a format gives another name, value, default or limit.",
  reason: "It goes on the wire whether or not a keyword stands beside it.",
  example: "- A page holds at most 100 hits.\n+ A page holds at most 50 hits.",
  remedy: 'Keep the old value, or take a new identifier. If it is only a sample, write "for example" before it.',
  judge: (edit) => (edit.before.level === null ? changedValue(edit) : undefined),
};
