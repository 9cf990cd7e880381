import { iconsIn, refusedAs } from "../icons.js";
import type { ProbeRule } from "./rule.js";

export const malformedIcon: ProbeRule = {
  name: "malformed-icon",
  level: "error",
  summary: "A server sends an icon that doesn't have the protocol's shape.",
  reason: "One malformed icon can fail an SDK client's whole list or handshake.",
  example: '{ "src": "https://example.com/a.png", "sizes": "48x48" }',
  remedy: 'Send { src, mimeType?, sizes?: string[], theme?: "light" | "dark" } with an absolute src.',
  check: ({ survey, origin }) => refusedAs(iconsIn(survey, origin), ["malformed"], "is malformed"),
};
