// Scores extgen on the real documents in ../shared/corpus. Exits with 1 on any miss.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { check, generate, inspect } from "../../generator/index.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CORPUS = path.join(ROOT, "../shared/corpus");
if (!existsSync(CORPUS)) {
  console.log("There is no corpus at ../shared/corpus, so nothing was scored.");
  process.exit(0);
}

const expected = (folder) => JSON.parse(readFileSync(path.join(CORPUS, folder, "expected.json"), "utf8"));
const scratch = mkdtempSync(path.join(tmpdir(), "extgen-corpus-"));
// A copy, so that no repository or config around the corpus plays a part.
for (const folder of ["specs", "history"])
  cpSync(path.join(CORPUS, folder), path.join(scratch, folder), { recursive: true });
const locationOf = (document) => ({ cwd: path.join(scratch, "specs", document.name), paths: [document.path] });

/** `judge` gives what is wrong with a case, as a list. */
async function score(title, cases, judge) {
  let right = 0;
  for (const item of cases) {
    const misses = await judge(item).catch((error) => [error.message]);
    if (misses.length === 0) right++;
    for (const miss of misses) console.log(`  ${item.name}: ${miss}`);
  }
  console.log(`${right} of ${cases.length} ${title}`);
  if (right < cases.length) process.exitCode = 1;
}

function differences(read, wanted) {
  return Object.keys(wanted)
    .filter((key) => !isDeepStrictEqual(read[key], wanted[key]))
    .map((key) => `${key} is ${JSON.stringify(read[key])}, not ${JSON.stringify(wanted[key])}`);
}

function typeOf(schema) {
  if (schema.$ref) return "object";
  return schema.type === "array" ? `${typeOf(schema.items ?? {})}[]` : schema.type;
}

function fieldsRead(shape) {
  const { properties = {}, required = [] } = shape?.schema ?? {};
  return Object.entries(properties)
    .map(([name, field]) => [name, typeOf(field), required.includes(name)])
    .sort();
}

/** expected.json calls an object type by the name that the document gives it. */
function fieldsExpected(fields) {
  return Object.entries(fields)
    .map(([name, { type, required }]) => [name, type.replace(/^[A-Z]\w*/, "object"), required])
    .sort();
}

async function judgeReading(document) {
  const { extensions, skipped, findings } = await inspect(locationOf(document));
  const [extension] = extensions;
  const misses = [
    ...findings.map(({ line, message }) => `line ${line}: ${message}`),
    ...differences({ id: extension?.id ?? null }, { id: document.id }),
  ];
  if (!extension || document.id === null)
    return skipped.length === 1 ? misses : [...misses, "it isn't among the skipped"];
  const read = {
    client: fieldsRead(extension.settings.client),
    server: fieldsRead(extension.settings.server),
    fallbackLine: extension.fallback?.line,
    methods: extension.methods.map(({ name }) => name).sort(),
  };
  const { client, server, fallbackLine, methods } = document;
  return [
    ...misses,
    ...differences(read, {
      client: fieldsExpected(client),
      server: fieldsExpected(server),
      fallbackLine,
      methods: methods.toSorted(),
    }),
  ];
}

async function judgeEdit({ name, expect }) {
  const cwd = path.join(scratch, "history", name);
  const [now, before] = readdirSync(cwd).sort();
  const { ok, findings } = await check({ cwd, paths: [now], against: before });
  const flagged = findings.filter(({ level }) => level === "breaking" || level === "review");
  const verdicts = {
    fail: !ok && flagged.length > 0,
    pass: ok,
    flagged: flagged.length > 0,
    silent: ok && flagged.length === 0,
  };
  return verdicts[expect]
    ? []
    : [`expected ${expect}, found: ${flagged.map(({ rule, line }) => `${rule}:${line}`).join(", ") || "nothing"}`];
}

async function judgeAgainstItself(document) {
  const location = locationOf(document);
  // The gate doesn't parse a file that is the same byte for byte.
  const copy = `${location.cwd}-copy`;
  cpSync(location.cwd, copy, { recursive: true });
  writeFileSync(path.join(copy, document.path), "\n", { flag: "a" });
  const { findings } = await check({ ...location, against: copy });
  return findings.map(({ rule, line }) => `${rule} at line ${line}`);
}

async function judgePackage(document) {
  const location = locationOf(document);
  const out = path.join(location.cwd, "node_modules/corpus-package");
  await generate({ ...location, out, name: "corpus-package" });
  const subpaths = Object.keys(JSON.parse(readFileSync(path.join(out, "package.json"), "utf8")).exports).filter(
    (key) => !key.endsWith(".json") && !key.includes("*"),
  );
  const imports = subpaths.map(
    (subpath, index) => `export * as part${index} from "corpus-package${subpath.slice(1)}";`,
  );
  writeFileSync(path.join(location.cwd, "use.mts"), imports.join("\n"));
  const compiler = path.join(ROOT, "node_modules/typescript/bin/tsc");
  const compiled = spawnSync(process.execPath, [compiler, "--strict", "--noEmit", "--module", "nodenext", "use.mts"], {
    cwd: location.cwd,
    encoding: "utf8",
  });

  const { hasExtension } = await import(pathToFileURL(path.join(out, "index.js")).href);
  const [{ id, examples }] = (await inspect(location)).extensions;
  const refused = examples.filter(
    ({ side, settings }) => !hasExtension({ extensions: { [id]: settings } }, id, side ?? undefined),
  );
  return [
    ...(compiled.status === 0 ? [] : [compiled.stdout + compiled.stderr]),
    ...refused.map(({ line }) => `the example on line ${line} is refused`),
  ];
}

try {
  const documents = expected("specs");
  const defining = documents.filter(({ id }) => id !== null);
  await score("documents read as expected", documents, judgeReading);
  await score("edits get their verdict", expected("history"), judgeEdit);
  await score("specs are silent against themselves", defining, judgeAgainstItself);
  await score("specs give a package that compiles and accepts their examples", defining, judgePackage);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
