import type { Rule } from "../../../model/finding.js";

export const stdoutNotJson: Rule = {
  name: "stdout-not-json",
  level: "warning",
  summary: "A stdio server prints lines that are not JSON-RPC messages.",
  reason: "The protocol reserves stdout for messages, and some clients close the connection at the first other line.",
  example: "Listening on stdio",
  remedy: "Log to stderr. If a launcher such as npm prints the line, start the server without it.",
};
