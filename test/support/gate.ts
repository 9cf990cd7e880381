import { check } from "../../generator/api/check.js";
import { repository } from "./sandbox.js";
import { INTEGER, object, STRING } from "./specs.js";

export const FILE = "specs/search.md";
export const CONFIG = "extgen.config.json";
export const OLD = object({ q: STRING, limit: INTEGER });
/** `limit` is gone. */
export const BROKEN = object({ q: STRING });

/** Runs the gate on a repository, against its last commit. */
export const checkIn = (box, options = {}) => check({ cwd: box.root, against: "HEAD", ...options });

/** Commits `before`, writes `after` and runs the gate. */
export const gate = (before, after, options = {}) => checkIn(repository(before).write(after), options);

export const rules = ({ findings }) => findings.map(({ rule }) => rule);
