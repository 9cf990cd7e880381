import type { Testing } from "../conformance/outcome.js";
import type { TestConfig } from "../model/config.js";
import type { Finding } from "../model/finding.js";
import type { Location } from "../model/project.js";
import type { Report } from "../report/report.js";

export type { TestFinding } from "../conformance/outcome.js";
export type { TestConfig } from "../model/config.js";

/** A live server, named by either `command` or `url`, and the specs to hold it to. */
export interface ServerOptions extends Location {
  /** The program and arguments that start a stdio server, in `cwd`. */
  command?: string[] | undefined;
  /** The address of a Streamable HTTP server. */
  url?: string | { href: string } | undefined;
  /** Sent with each HTTP request. */
  headers?: Record<string, string> | undefined;
  /** For the whole run, in seconds. */
  timeout?: number | undefined;
  /** The origin that icons may have. Default: the URL's. */
  origin?: string | undefined;
  /** `"draft"` or a date. Default: the newest published revision. */
  edition?: string | undefined;
}

/** `calls` takes the place of the config's `test.calls`, and `values` adds to its `test.values`. */
export interface TestOptions extends ServerOptions, TestConfig {
  /** Decides the generated values. Default: 1. */
  seed?: number | undefined;
  /** Allows a URL that is not on this machine. */
  allowRemote?: boolean | undefined;
}

export type TestReport = Omit<Report, keyof Testing> & Testing;

export interface MockOptions extends Location, Pick<TestOptions, "edition" | "seed"> {
  /** Default: any free one. */
  port?: number | undefined;
  /** Told of each mistake that a client makes. */
  onFinding?: ((finding: Finding) => void) | undefined;
}

export interface MockServer {
  url: string;
  /** The identifiers of the extensions that it serves. */
  extensions: string[];
  /** The first 1,000 mistakes that clients have made. */
  findings: Finding[];
  close(): Promise<void>;
}

/**
 * Tests a live server against the specs. It calls the extensions' methods, which may change the server's data.
 * Throws an `ExtgenError` if it can't run.
 */
export async function test(options: TestOptions): Promise<TestReport> {
  return (await import("./test.js")).test(options);
}

/** Starts a server that is made from the specs alone, on HTTP at 127.0.0.1. */
export async function mock(options: MockOptions = {}): Promise<MockServer> {
  return (await import("./mock.js")).mock(options);
}
