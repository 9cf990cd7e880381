import type { Rule } from "../../../model/finding.js";

export const errorRenumbered: Rule = {
  name: "error-renumbered",
  level: "breaking",
  summary: "An error has another code.",
  reason: "Peers tell errors apart by their codes, so they no longer recognise each other's.",
  example: "- ```json error=QuotaExceeded code=4002\n+ ```json error=QuotaExceeded code=4003",
  remedy: "Keep the code.",
};
