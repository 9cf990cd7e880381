import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as source from "../../generator/index.js";
import { sandbox } from "../support/sandbox.js";

const bundled = await import(pathToFileURL(path.join(path.dirname(process.env.EXTGEN_BIN), "index.js")).href);

/** It needs YAML, a character entity, a draft-07 schema, a pattern and the TypeScript compiler. */
const specWith = (pattern) => `---
extension: "com.example/search" # quoted
---

# Search &eacute;

\`\`\`json settings=client
{ "$schema": "http://json-schema.org/draft-07/schema#", "type": "object",
  "properties": { "format": { "type": "string", "pattern": "${pattern}" } } }
\`\`\`

\`\`\`ts
interface FindRequest { method: "search/find"; params: Pick<{ text: string; page: number }, "text"> }
\`\`\`

## Fallback

A server MUST answer a client without this extension with plain text.
`;

test("the bundle exports what the source does", () => {
  expect(Object.keys(bundled).sort()).toEqual(Object.keys(source).sort());
});

test("the parts that the bundle loads late give the same results as the source", async () => {
  const box = sandbox({ "specs/search.md": specWith("^[a-z]+$"), "extgen.config.json": { package: { name: "pkg" } } });
  box.git("init", "--quiet");
  box.commit();
  const cwd = box.root;
  await bundled.generate({ cwd });
  expect(await source.generate({ cwd, check: true })).toMatchObject({ ok: true });
  expect(box.read("generated/extensions.json")).toMatch(/Search é[\s\S]*search\/find/);

  box.write({ "specs/search.md": specWith("^[a-c]+$") });
  for (const against of ["HEAD", "generated"]) {
    const report = await bundled.check({ cwd, against });
    expect(report.ok).toBe(false);
    expect(report).toEqual(await source.check({ cwd, against }));
  }
});

test("an error from the bundle is an instance of the class that it exports", async () => {
  await expect(bundled.generate({ cwd: sandbox({}).root })).rejects.toBeInstanceOf(bundled.ExtgenError);
});
