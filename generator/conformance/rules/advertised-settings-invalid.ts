import { isJsonObject } from "../../model/json.js";
import { schemaIssues } from "../../schema/evaluate.js";
import { quote } from "../describe.js";
import { advertisedIn } from "../survey.js";
import type { ProbeRule } from "./rule.js";

export const advertisedSettingsInvalid: ProbeRule = {
  name: "advertised-settings-invalid",
  level: "error",
  summary: "A server advertises settings that the extension's spec doesn't allow.",
  reason: "A client that validates them treats the server as one without the extension.",
  example: '"com.example/search": { "maxResults": "many" }',
  remedy: "Correct the settings. A generated plugin validates them when it is created.",
  check: ({ survey, specs }) =>
    advertisedIn(survey).flatMap(([id, settings]) => {
      const shape = specs.get(id)?.settings.server;
      if (!shape || !isJsonObject(settings)) return [];
      return schemaIssues(shape.schema, settings).map(({ pointer, message }) => ({
        id,
        side: "server",
        subject: "server",
        pointer,
        line: shape.file === specs.get(id)?.file ? shape.line : undefined,
        message: `In the advertised ${quote(settings)}, ${pointer || "the object"} ${message}.`,
      }));
    }),
};
