import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { ExtgenError } from "../model/error.js";

/** A git hook sets these for the outer repository, and they would mislead a call in a submodule. */
const HOOK_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Runs git without a shell. Gives its output, or undefined if it exits with an error. */
export function git(root: string, args: string[], input?: string): Buffer | undefined {
  // Without optional locks, `git status` leaves the index alone, and can't get in the way of another command.
  const env = { ...process.env, ...(existsSync(path.join(root, ".git")) && HOOK_VARIABLES), GIT_OPTIONAL_LOCKS: "0" };
  const { error, status, stdout, stderr } = spawnSync("git", args, { cwd: root, env, input, maxBuffer: 2 ** 30 });
  if (error) throw new ExtgenError(`git could not be run: ${error.message}`);
  if (stderr.includes("safe.directory")) throw new ExtgenError(stderr.toString().trim());
  return status === 0 ? stdout : undefined;
}

export function gitLine(root: string, ...args: string[]): string | undefined {
  return git(root, args)?.toString().trim() || undefined;
}

/** The commit that a name stands for. The name is never taken for an option. */
export function commitOf(root: string, ref: string): string | undefined {
  const commit = gitLine(root, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  return commit && /^[0-9a-f]+$/.test(commit) ? commit : undefined;
}

/** A file that git tracks is never ignored. */
export function isIgnored(root: string, file: string): boolean {
  return git(root, ["check-ignore", "--quiet", "--", file]) !== undefined;
}

export function isShallowClone(root: string): boolean {
  return gitLine(root, "rev-parse", "--is-shallow-repository") === "true";
}

/** The error for a ref that isn't there, with the command that brings it. */
export function missingRef(root: string, ref: string): ExtgenError {
  if (!gitLine(root, "rev-parse", "--git-dir")) {
    return new ExtgenError(`The baseline ${ref} is no file or folder, and ${root} is not in a git repository.`);
  }
  const isShallow = isShallowClone(root);
  const what = `The baseline ${ref} is no file or folder, and this ${isShallow ? "shallow " : ""}clone has no such commit.`;
  const remotes = gitLine(root, "remote")?.split("\n") ?? [];
  const commands = fetchArguments(ref, remotes, isShallow).map((args) => `git fetch ${args.map(shellWord).join(" ")}`);
  return new ExtgenError(commands.length > 0 ? `${what} To fetch it, run:\n  ${commands.join(" || ")}` : what);
}

/** The arguments of each fetch to try. */
function fetchArguments(ref: string, remotes: string[], isShallow: boolean): string[][] {
  const name = ref.replace(/^refs\/remotes\//, "");
  const tracked = remotes.find((remote) => name.startsWith(`${remote}/`));
  const remote = tracked ?? (remotes.includes("origin") ? "origin" : remotes[0]);
  if (remote === undefined || name.startsWith("-")) return [];
  const base = name.replace(/[~^@].*$/, "");
  const isRelative = base !== name;
  const depth = !isShallow ? [] : isRelative ? ["--unshallow"] : ["--depth=1"];
  const fetch = (...refspec: string[]): string[] => [...depth, remote, ...refspec];
  if (base === "HEAD" || base === "") return [fetch()];
  if (tracked) return [fetch(`+refs/heads/${base.slice(remote.length + 1)}:refs/remotes/${base}`)];
  if (/^[0-9a-f]{40,}$/.test(base)) return [fetch(base)];
  // A server can't be asked for a short hash.
  if (/^[0-9a-f]{7,}$/.test(base) || isRelative) return [[...(isShallow ? ["--unshallow"] : []), remote]];
  return [fetch(`${base}:${base}`), fetch("tag", base)];
}

export function shellWord(word: string): string {
  return /^[\w+=:./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
