import type { Fallback } from "../model/extension.js";
import { type Outline, sourceOf } from "./markdown/outline.js";

export function readFallback(outline: Outline): Fallback | null {
  const section = outline.sections.find(({ title }) => /fall-?back|graceful degradation/i.test(title));
  return section ? { mode: "core", notes: sourceOf(outline, section.line + 1, section.end), line: section.line } : null;
}
