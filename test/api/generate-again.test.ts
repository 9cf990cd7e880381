import { expect, test } from "vitest";
import { Rebuilder } from "../../generator/api/rebuild.js";
import { sandbox } from "../support/sandbox.js";

const PROSE = `# Notes

**Extension Identifier**: \`com.example/notes\`

A server MUST answer the \`notes/find\` request.
`;
const source = (field) => `export interface FindRequest { method: "notes/find"; params: { ${field}: string } }\n`;

test("a rebuild notices a source file that is new or changed, and an edit to the spec", async () => {
  const box = sandbox({ "specs/notes.md": PROSE });
  // The test starts each rebuild itself, so nothing has to be watched.
  const watcher = { add() {}, addAll() {} };
  const rebuilder = new Rebuilder({ cwd: box.root, name: "pkg" }, watcher);
  const typesAfter = async (changes) => {
    box.write(changes);
    await rebuilder.run();
    return box.read("generated/extensions/notes.d.ts");
  };
  await typesAfter({});
  expect(await typesAfter({})).not.toContain("FindRequest");
  expect(await typesAfter({ "schema/schema.ts": source("words") })).toContain("words: string");
  expect(await typesAfter({ "schema/schema.ts": source("phrase") })).toContain("phrase: string");
  expect(await typesAfter({ "specs/notes.md": PROSE.replace("# Notes", "# Jottings") })).toContain("Jottings");
});
