import type { Issue, Validator } from "../guards.js";
import { describeIssues, isFields } from "../values.js";

/** An icon of a tool, resource, resource template, prompt or implementation. No `sizes` or `theme` means any. */
export type Icon = {
  /** An `https:` URL or a `data:` URI. */
  src: string;
  mimeType?: string;
  /** Each like `"48x48"`, or `"any"`. */
  sizes?: string[];
  /** The background that it is drawn for. */
  theme?: "light" | "dark";
};

/** Checks an icon's shape, not whether it is safe to show: that takes `pickIcon` or `checkIcon`. */
export const Icon: Validator<Icon> = {
  is: (value): value is Icon => iconIssues(value).length === 0,
  errors: iconIssues,
  parse(value) {
    const issues = iconIssues(value);
    if (issues.length === 0) return value as Icon;
    throw Object.assign(new Error(`Not a valid Icon: ${describeIssues(issues)}`), { name: "ValidationError", issues });
  },
  "~standard": {
    version: 1,
    vendor: "extgen",
    validate: (value) => (Icon.is(value) ? { value } : { issues: iconIssues(value) }),
  },
};

function iconIssues(value: unknown): Issue[] {
  if (!isFields(value)) return [{ message: "must be an object", path: [] }];
  const { src, mimeType = "", sizes = [], theme = "light" } = value;
  const checks: [field: string, valid: boolean, message: string][] = [
    ["src", typeof src === "string", "must be a string"],
    ["mimeType", typeof mimeType === "string", "must be a string"],
    ["sizes", Array.isArray(sizes) && sizes.every((size) => typeof size === "string"), "must be an array of strings"],
    ["theme", theme === "light" || theme === "dark", 'must be "light" or "dark"'],
  ];
  return checks.flatMap(([field, valid, message]) => (valid ? [] : [{ message, path: [field] }]));
}
