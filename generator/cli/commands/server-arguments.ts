import { type Command, InvalidArgumentError, Option } from "commander";
import type { ServerOptions } from "../../api/conformance.js";
import { ExtgenError } from "../../model/error.js";
import { formatOption, summaryOption, withConfig } from "../options.js";

/** Adds the arguments and options of a command that connects to a server. */
export function withServer(command: Command, defaultTimeout: number): Command {
  return withConfig(command)
    .usage("[options] [paths...] (<url> | -- <command...>)")
    .argument("[args...]", "spec files or folders, and the server's URL or, after --, the command that starts it")
    .option("--timeout <seconds>", `the limit for the whole run (default: ${defaultTimeout})`, Number)
    .option("--header <header>", '"NAME: VALUE" to send with each HTTP request; repeatable', collect)
    .option("--origin <url>", "the origin that icons may have (default: the URL's)")
    .addOption(editionOption())
    .addOption(formatOption())
    .addOption(summaryOption());
}

export function editionOption(): Option {
  return new Option("--edition <edition>", "use draft or a dated revision (default: the newest published)");
}

export function seedOption(): Option {
  return new Option("--seed <number>", "decides the generated values (default: 1)").argParser(wholeNumber(2 ** 32 - 1));
}

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

/** Tells the server from the paths. */
export function serverIn(name: string, args: string[], header: string[] = []): ServerOptions {
  const headers = Object.fromEntries(header.map(parseHeader));
  // Commander doesn't say which arguments came after the dashes.
  const dashes = process.argv.indexOf("--");
  const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  if (command[0] && !isUrl(command[0])) return { command, headers, paths: args.slice(0, -command.length) };
  const [url, ...others] = args.filter(isUrl);
  if (url === undefined || others.length > 0) {
    throw new ExtgenError(`Name one server: extgen ${name} http://HOST/mcp, or extgen ${name} -- COMMAND ARGUMENTS.`);
  }
  return { url, headers, paths: args.filter((arg) => arg !== url) };
}

function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** The error doesn't repeat the header, which is likely to hold a secret. */
function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]*)$/.exec(header) ?? [];
  if (name === undefined || value === undefined)
    throw new ExtgenError('--header takes "NAME: VALUE", in ASCII on one line.');
  return [name, value.trim()];
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
