import { settingsOf } from "../../model/surface.js";
import { closedPart } from "../closed.js";
import type { LintRule } from "../rule.js";

export const settingsClosed: LintRule = {
  name: "settings-closed",
  level: "warning",
  summary: "A settings object refuses unknown fields.",
  reason: "Published validators would refuse any field that is added later, so each addition needs a new identifier.",
  example: '{ "type": "object", "additionalProperties": false }',
  remedy: "Leave the object open before its first release. Opening it later is itself a break.",
  *check(extension) {
    const files = extension.rivals.map(({ side, shape }) => ({ shape, about: { subject: side, side } }));
    for (const { shape, about } of [...settingsOf(extension), ...files]) {
      const closed = closedPart(shape.schema);
      if (!closed) continue;
      yield {
        ...about,
        ...shape.locate(`${closed.pointer}/additionalProperties`),
        message: "The settings are closed, so they can never gain a field under this identifier.",
        hint: settingsClosed.remedy,
      };
    }
  },
};
