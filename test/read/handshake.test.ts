import { expect, test } from "vitest";
import { settingsInSchemaFiles } from "../../generator/read/handshake/in-schema-files.js";
import { HANDSHAKE_RECOGNISERS } from "../../generator/read/handshake/index.js";
import { CLAIM_FINDERS } from "../../generator/read/identifier/claims.js";
import { outlineOf } from "../../generator/read/markdown/outline.js";
import { parseMarkdown } from "../../generator/read/markdown/parse.js";
import { factText, recognised, testRecognisers } from "../support/facts.js";

const casesOf = ({ examples, counterexamples }) => [...examples, ...counterexamples.map((markdown) => [markdown])];

testRecognisers(HANDSHAKE_RECOGNISERS.filter((recogniser) => recogniser !== settingsInSchemaFiles));

test.each(casesOf(settingsInSchemaFiles))("settings-in-schema-files on %j", async (markdown, ...expected) => {
  const facts = await recognised(settingsInSchemaFiles, markdown, settingsInSchemaFiles.files);
  expect(facts.map(factText)).toEqual(expected);
});

for (const finder of CLAIM_FINDERS) {
  test.each(casesOf(finder))(`${finder.name} on %j`, (markdown, ...expected) => {
    const outline = outlineOf(parseMarkdown(markdown, "a.md"), markdown, "a.md");
    expect(finder.find(outline.blocks, outline).map(({ kind, id }) => `${kind} ${id}`)).toEqual(expected);
  });
}
