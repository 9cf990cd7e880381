import type { Rule } from "../../../model/finding.js";

export const nothingTested: Rule = {
  name: "nothing-tested",
  level: "error",
  summary: "The server has none of the extensions whose specs were given.",
  reason: "A run that checked nothing must not pass.",
  example: "The specs describe com.example/search, and the server advertises nothing",
  remedy: "Advertise the extension in capabilities.extensions, or name the specs that this server implements.",
};
