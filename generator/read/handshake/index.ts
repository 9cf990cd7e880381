import { spanAt } from "../../model/place.js";
import type { Fact } from "../facts.js";
import type { Page } from "../page.js";
import type { Recogniser } from "../recogniser.js";
import { readFallback } from "./fallback.js";
import { completeExamples } from "./from-examples.js";
import { readSettings } from "./settings.js";

function fallbackFacts({ outline }: Page): Fact[] {
  const read = readFallback(outline);
  if (!read) return [];
  const { mode, notes, line } = read;
  return [{ kind: "fallback", mode, notes, span: spanAt({ file: outline.file, line }), authority: "list" }];
}

function exampleFacts({ advertisements, outline: { file } }: Page): Fact[] {
  return completeExamples(advertisements).map(({ side, settings, line }) => ({
    ...{ kind: "settings-example", side, settings },
    ...{ span: spanAt({ file, line }), authority: "example" },
  }));
}

export const HANDSHAKE_RECOGNISERS: Recogniser[] = [
  { name: "settings", yields: ["settings"], recognise: readSettings, examples: [], counterexamples: [] },
  { name: "examples", yields: ["settings-example"], recognise: exampleFacts, examples: [], counterexamples: [] },
  { name: "fallback", yields: ["fallback"], recognise: fallbackFacts, examples: [], counterexamples: [] },
];
