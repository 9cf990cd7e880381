import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { withLock } from "../../generator/io/lock.js";
import { writeOwnedFile } from "../../generator/io/owned-file.js";
import { writeFiles } from "../../generator/io/write.js";
import { ROOT, repository, sandbox } from "../support/sandbox.js";

/** Above the highest process id of Linux and macOS. */
const DEAD = 2 ** 22 + 1;

test.each([".git", ".git/hooks/new", ".GIT/x", "link", "link/deeper"])("nothing is written to %s", (folder) => {
  const box = repository();
  symlinkSync(".git", box.at("link"));
  expect(() => writeFiles(box.at(folder), [["a.js", ""]])).toThrow("inside .git");
  expect(() => writeOwnedFile(box.at(`${folder}/a.js`), "")).toThrow("inside .git");
  expect(box.has(`${folder}/a.js`)).toBe(false);
});

test("a run clears what a killed one staged, and leaves what a running one has", () => {
  const live = `.extgen-staging-${process.ppid}-abc/0`;
  const box = sandbox({ [live]: "theirs", [`.extgen-staging-${DEAD}-abc/0`]: "half" });
  writeFiles(box.root, [["a.js", "mine"]]);
  expect(box.snapshot()).toEqual({ [live]: "theirs", "a.js": "mine" });
});

test("an edit waits for a running holder of the lock, and not for a killed one", async () => {
  const box = sandbox({ ".extgen-lock": String(process.ppid) });
  let isDone = false;
  const edit = withLock(box.root, () => {
    isDone = true;
  });
  expect(isDone).toBe(false);
  box.write({ ".extgen-lock": String(DEAD) });
  await edit;
  expect([isDone, box.snapshot()]).toEqual([true, {}]);
});

test("io/ imports no stage above it", () => {
  const { stdout } = sandbox().run("grep", ["-rhoE", 'from "\\.\\./[a-z]+', `${ROOT}/generator/io`]);
  expect([...new Set(stdout.match(/[a-z]+$/gm))].sort()).toEqual(["model", "schema"]);
});
