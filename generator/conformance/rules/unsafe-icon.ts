import { SVG } from "../../../templates/icons/formats.js";
import { iconsIn, refusedAs, type SeenIcon } from "../icons.js";
import type { ProbeRule } from "./rule.js";

export const unsafeIcon: ProbeRule = {
  name: "unsafe-icon",
  level: "error",
  summary: "A server sends an icon that a careful client must refuse.",
  reason:
    "The SDKs pass on any src, even javascript: and file:. An icon from another origin tells a third party who is looking.",
  example: '{ "src": "javascript:alert(1)" }',
  remedy:
    "Use an https URL on the server's own origin, or a data: URI whose bytes have its image type. If the server's public origin is not the one probed, pass it with --origin.",
  check({ survey, origin }) {
    const icons = iconsIn(survey, origin);
    return [
      ...refusedAs(icons, origin === undefined ? ["unsafe"] : ["unsafe", "foreign"], "is unsafe"),
      ...icons.filter(hasScript).map(({ label }) => ({ message: `${label} is unsafe: it is an SVG with script.` })),
    ];
  },
};

/** Finds the plain cases for the server's author. It is no sanitiser, which is why clients take SVG only by opt-in. */
function hasScript({ check }: SeenIcon): boolean {
  if (!check.ok || check.image?.mimeType !== SVG) return false;
  return /<script\b|\son[a-z]{3,30}\s*=\s*["']|["']javascript:/i.test(new TextDecoder().decode(check.image.bytes));
}
