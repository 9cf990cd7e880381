import { execFileSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CORPUS = path.join(ROOT, "../shared/corpus");
export const hasCorpus = existsSync(CORPUS);

/** The environment without what would make a test behave differently in CI or under npm. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:GITHUB_|GITLAB_|CI_|GIT_|npm_(?:config_(?:local_)?prefix|package))/.test(name),
  ),
);

const folders = [];
afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder with these files. null as a file's text deletes it. */
export function sandbox(files = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "extgen-test-")));
  folders.push(root);
  const at = (file) => path.join(root, file);
  const run = (command, args, options = {}) => {
    const env = { ...ENV, ...options.env };
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      ...options,
      env,
    });
    return { status, stdout, stderr, output: stdout + stderr };
  };
  const box = {
    root,
    at,
    run,
    write(changes) {
      for (const [file, content] of Object.entries(changes)) {
        if (content === null) rmSync(at(file), { recursive: true });
        else {
          mkdirSync(path.dirname(at(file)), { recursive: true });
          const isText = typeof content === "string" || Buffer.isBuffer(content);
          writeFileSync(at(file), isText ? content : JSON.stringify(content, null, 2));
        }
      }
      return box;
    },
    read: (file) => readFileSync(at(file), "utf8"),
    has: (file) => existsSync(at(file)),
    /** Every file under a folder, with its text. */
    snapshot(folder = ".") {
      const entries = readdirSync(at(folder), { recursive: true, withFileTypes: true }).filter((entry) =>
        entry.isFile(),
      );
      const names = entries.map((entry) => path.relative(at(folder), path.join(entry.parentPath, entry.name)));
      return Object.fromEntries(
        names.filter((name) => !name.startsWith(".git/")).map((name) => [name, box.read(path.join(folder, name))]),
      );
    },
    import: (file) => import(pathToFileURL(at(file)).href),
    git(...args) {
      const identity = [
        "-c",
        "user.name=extgen tests",
        "-c",
        "user.email=tests@example.com",
        "-c",
        "commit.gpgsign=false",
      ];
      return execFileSync("git", [...identity, ...args], {
        cwd: root,
        env: ENV,
        encoding: "utf8",
        stdio: "pipe",
      }).trim();
    },
    commit(changes = {}) {
      box.write(changes).git("add", "-A");
      box.git("commit", "--quiet", "--allow-empty", "-m", "Change");
      return box;
    },
    /** Runs the built CLI. Only for tests under e2e/. */
    extgen: (args, options = {}) => run(process.execPath, [process.env.EXTGEN_BIN, ...args], options),
    /** Type-checks files strictly, with TypeScript 7 or, as `typescript5`, 5.9. Gives the errors. */
    typecheck(names, compiler = "typescript", flags = []) {
      const strict = [
        "--strict",
        "--exactOptionalPropertyTypes",
        "--noEmit",
        "--module",
        "nodenext",
        "--target",
        "es2022",
      ];
      return run(process.execPath, [
        path.join(ROOT, "node_modules", compiler, "bin/tsc"),
        ...strict,
        ...flags,
        ...names,
      ]).output;
    },
  };
  return box.write(files);
}

/** A git repository with these files committed on `main`. */
export function repository(files = {}) {
  const box = sandbox();
  box.git("init", "--quiet", "--initial-branch=main");
  return box.commit(files);
}
