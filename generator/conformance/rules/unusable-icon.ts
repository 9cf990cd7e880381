import { iconsIn, refusedAs } from "../icons.js";
import type { ProbeRule } from "./rule.js";

export const unusableIcon: ProbeRule = {
  name: "unusable-icon",
  level: "warning",
  summary: "A server sends an icon that careful clients will skip.",
  reason: "They limit types and sizes, and fetch only from the server's origin, which a stdio server doesn't have.",
  example: '{ "src": "https://cdn.example.com/a.png" } from a stdio server',
  remedy:
    "Send a small PNG or JPEG as a data: URI. If the server is also deployed at that origin, pass it with --origin.",
  check: ({ survey, origin }) =>
    refusedAs(
      iconsIn(survey, origin),
      origin === undefined ? ["unsupported", "foreign"] : ["unsupported"],
      "will be skipped",
    ),
};
