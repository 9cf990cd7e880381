import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "../../generator/read/config.js";
import { examplesIn, fencesIn, PAGES, textOf } from "../support/manual.js";
import { memoryTree } from "../support/memory-tree.js";
import { ROOT, repository, sandbox } from "../support/sandbox.js";
import { sdkProject } from "../templates/support/specs.js";

const search = (formats) => `---
extension: com.example/search
---
# Search

\`\`\`json settings=client
{ "type": "object", "properties": { "formats": {
  "type": "array",
  "items": { "enum": [${formats}] }
} } }
\`\`\`
`;

test("the consoles show what the commands print", () => {
  const box = repository({ "specs/search.md": search('"md", "html", "pdf"') });
  box.write({ "specs/search.md": search('"md", "html"') });
  const consoles = ["README.md", "docs/versioning.md"].flatMap(fencesIn).filter(({ info }) => info === "console");
  expect(consoles).toHaveLength(2);
  for (const { code } of consoles) {
    const [command, ...output] = code.split("\n");
    expect(box.extgen(command.split(" ").slice(2)).stdout).toContain(output.join("\n"));
  }
});

test.each(["docs/generated-api.md", "docs/core-messages.md", "README.md"])(
  "the examples of %s compile, and print what their comments say",
  (page) => {
    const project = sdkProject();
    project.link("mcp-extensions", path.join(ROOT, "generated"));
    const examples = examplesIn(page);
    expect(project.compile(examples, "typescript", ["--types", "node", "--skipLibCheck"])).toBe("");
    const printing = Object.entries(examples).filter(([, code]) => code.includes("console.log"));
    expect(printing).not.toEqual([]);
    for (const [file, code] of printing) {
      const printed = [...code.matchAll(/console\.log.* \/\/ (.*\n)/g)].map(([, line]) => line).join("");
      expect(project.node(file.replace(".ts", ".js"))).toBe(printed);
    }
  },
);

test("the example of the declared form generates a package", () => {
  const { code } = fencesIn("docs/spec-format.md").find(({ info }) => info === "md");
  const box = sandbox({ "specs/search.md": code });
  expect(box.extgen(["generate", "--name", "pkg"]).status).toBe(0);
  expect(box.read("generated/extensions/search.d.ts")).toContain("SearchQueryResult");
});

test("the config examples are valid", () => {
  const configs = PAGES.flatMap(fencesIn).filter(({ info, code }) => info === "json" && code.startsWith("{\n"));
  expect(configs.length).toBeGreaterThan(4);
  for (const { code } of configs) {
    const { values } = readConfig(memoryTree({ "extgen.config.json": code }), "extgen.config.json");
    expect(values).toEqual(JSON.parse(code));
  }
});

test("every command and option is in the reference", () => {
  const help = (...command) => sandbox().extgen([...command, "--help"]).stdout;
  const commands = [...help().matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  const options = commands.flatMap((name) => help(name).match(/(?<=^ {2})--[a-z-]+/gm) ?? []);
  const reference = textOf("docs/commands.md");
  expect(commands.length).toBeGreaterThan(10);
  expect([...commands, ...options].filter((word) => !reference.includes(`\`${word}`))).toEqual([]);
});

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const prose = textOf(page).replace(/^(`{3,}).*?^\1$|`[^`\n]+`/gms, "");
  const broken = [...prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    if (!existsSync(path.join(ROOT, target))) return true;
    return (
      anchor &&
      !textOf(target)
        .match(/(?<=^#+ ).*/gm)
        .map(slug)
        .includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
