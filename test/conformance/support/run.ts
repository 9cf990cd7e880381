import { test as testServer } from "../../../generator/conformance/testing/test.js";
import { readSpecs } from "../../support/read-specs.js";

/** Tests a URL or a command against documents, which are `{ path: text }` or one text. */
export async function run(target, documents, { calls, values, ...options } = {}) {
  const specs = await readSpecs(typeof documents === "string" ? { "specs/spec.md": documents } : documents);
  const server = Array.isArray(target) ? { command: target } : { url: new URL(target), headers: {} };
  return testServer(server, { specs, config: { calls, values }, seed: 1, timeout: 120_000, ...options });
}

export const said = ({ findings }) => findings.map(({ rule, subject, message }) => `${rule} ${subject}: ${message}`);
