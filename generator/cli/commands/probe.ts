import { type Command, InvalidArgumentError } from "commander";
import type { ProbeOptions } from "../../api/probe.js";
import type { Target } from "../../conformance/wire/connection.js";
import { ExtgenError } from "../../model/error.js";
import { formatOption, summaryOption, withConfig } from "../options.js";
import { type PrintOptions, printReport } from "../print.js";

const LONGEST_TIMEOUT = 3600;

export function registerProbe(program: Command): void {
  withConfig(program.command("probe"))
    .description("check a live server's extensions, fallbacks and icons; calls no tools")
    .usage("[options] [paths...] (<url> | -- <command...>)")
    .argument("[args...]", "spec files or folders, and the server's URL or, after --, the command that starts it")
    .option("--timeout <seconds>", "the limit for the whole probe", parseTimeout, 30)
    .option("--header <header>", '"NAME: VALUE" to send with each HTTP request; repeatable', collect)
    .option("--origin <url>", "the origin that icons may have (default: the URL's)", parseOrigin)
    .option("--edition <edition>", "use draft or a dated revision (default: the newest published)")
    .addOption(formatOption())
    .addOption(summaryOption())
    .action(async (args: string[], options: ProbeOptions & PrintOptions & { header?: string[] }) => {
      const { target, paths } = splitArguments(args, options.header ?? []);
      const { probe } = await import("../../api/probe.js");
      await printReport(await probe(target, { ...options, paths }), options);
    });
}

function splitArguments(args: string[], headers: string[]): { target: Target; paths: string[] } {
  // Commander doesn't say which arguments came after the dashes.
  const dashes = process.argv.indexOf("--");
  const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  if (command[0] && !isUrl(command[0])) {
    if (headers.length > 0) throw new ExtgenError("--header is for a URL. A command inherits the environment.");
    return { target: { command }, paths: args.slice(0, -command.length) };
  }
  const [address, ...others] = args.filter(isUrl);
  if (address === undefined || others.length > 0) {
    throw new ExtgenError("Name one server: extgen probe https://HOST/mcp, or extgen probe -- COMMAND ARGUMENTS.");
  }
  const url = new URL(address);
  if (url.username || url.password) throw new ExtgenError("Pass credentials with --header, not in the URL.");
  return {
    target: { url, headers: Object.fromEntries(headers.map(parseHeader)) },
    paths: args.filter((arg) => arg !== address),
  };
}

function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** The error doesn't repeat the header, which is likely to hold a secret. */
function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]*)$/.exec(header) ?? [];
  if (name === undefined || value === undefined)
    throw new ExtgenError('--header takes "NAME: VALUE", in ASCII on one line.');
  return [name.toLowerCase(), value.trim()];
}

function parseTimeout(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`It must be a number of seconds, at most ${LONGEST_TIMEOUT}.`);
}

function parseOrigin(text: string): string {
  if (isUrl(text)) return new URL(text).origin;
  throw new InvalidArgumentError("It must be a URL, such as https://example.com.");
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
