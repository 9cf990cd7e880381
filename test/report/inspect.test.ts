import { expect, test } from "vitest";
import { readProject } from "../../generator/read/project.js";
import { formatInspection } from "../../generator/report/inspect.js";
import { memoryProject } from "../support/memory-project.js";

const SPEC = `---
extension: com.example/search
stage: beta
---
# Search

\`\`\`json settings=client
{ "type": "object", "required": ["formats"],
  "properties": {
    "formats": { "type": "array", "items": { "enum": ["md", "pdf"] } },
    "limit": { "type": ["integer", "null"] } } }
\`\`\`

\`\`\`json params=search/done from=server
{ "type": "object" }
\`\`\`

## Fallback

A server MUST answer with text.
`;

const reading = await readProject(
  memoryProject({
    "specs/search.md": SPEC,
    "specs/old.md": "# Old",
    "extgen.config.json": '{ "documents": { "specs/old.md": { "ignore": true } } }',
  }),
);

test("text says what was read and where", () => {
  const text = formatInspection(reading, "text");
  expect(text).toContain("specs/search.md:2  com.example/search\n  stage         beta\n");
  expect(text).toMatch(/client +settings from declared, line \d+\n/);
  expect(text).toContain('formats: array of "md" | "pdf"  (line 10)');
  expect(text).toContain("limit?: integer | null  (line 11)");
  expect(text).toMatch(/server +any object/);
  expect(text).toContain("search/done  notification from the server, with params");
  expect(text).toContain(`specs/old.md  skipped\n  ${reading.skipped[0].reason}`);
  expect(text).toMatch(/1 read, 1 skipped\n$/);
});

test("json has the model without its functions", () => {
  expect(JSON.parse(formatInspection(reading, "json"))).toMatchObject({
    extensions: [
      {
        id: "com.example/search",
        file: "specs/search.md",
        stage: "beta",
        settings: {
          client: { schema: { required: ["formats"] }, source: "declared", line: expect.any(Number) },
          server: null,
        },
        fallback: { mode: "core", notes: "A server MUST answer with text.", line: expect.any(Number) },
        methods: [{ name: "search/done", kind: "notification" }],
      },
    ],
    skipped: [{ file: "specs/old.md" }],
    findings: [],
  });
});
