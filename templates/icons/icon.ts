import { type Issue, type Validator, validator } from "../validator.js";
import { isFields } from "../values.js";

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

const SCHEMA =
  '{"type":"object","required":["src"],"properties":{"src":{"type":"string"},"mimeType":{"type":"string"},"sizes":{"type":"array","items":{"type":"string"}},"theme":{"enum":["light","dark"]}}}';

/** Checks an icon's shape, not whether it is safe to show: that takes `pickIcon` or `checkIcon`. */
export const Icon: Validator<Icon> = /* @__PURE__ */ validator("Icon", check, ["Icon", SCHEMA]);

function check(value: unknown, issues?: Issue[]): boolean {
  const found = iconIssues(value);
  issues?.push(...found);
  return found.length === 0;
}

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
