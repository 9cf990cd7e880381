import type { Rule } from "../../../model/finding.js";

export const wireTextChanged: Rule = {
  name: "wire-text-changed",
  level: "review",
  editorial: true,
  summary: "Text that looks like wire surface changed, and no other finding accounts for it.",
  reason:
    "The gate found no changed name, type, value or keyword in it, but only a reader can tell whether the meaning moved.",
  example: "- `hits` is sorted by score.\n+ `hits` is sorted by date.",
  remedy:
    "Read the lines. If an implementation of the old text would misbehave under the new one, take a new identifier.",
};
