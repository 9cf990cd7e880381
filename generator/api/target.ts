import type { Target } from "../conformance/wire/connection.js";
import { ExtgenError } from "../model/error.js";
import type { ServerOptions } from "./conformance.js";

const LONGEST_TIMEOUT = 3600;

export function targetOf({ command, url: given, headers = {}, cwd }: ServerOptions): Target {
  if ((command === undefined) === (given === undefined) || command?.length === 0) {
    throw new ExtgenError("Name one server: its URL, or the command that starts it.");
  }
  if (command) {
    if (Object.keys(headers).length > 0)
      throw new ExtgenError("--header is for a URL. A command inherits the environment.");
    return { command, cwd };
  }
  const url = webUrl(given, "The server's URL");
  if (url.username || url.password) throw new ExtgenError("Pass credentials with --header, not in the URL.");
  return {
    url,
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
  };
}

/** The time limit in milliseconds, and the origin that icons may have. */
export function limitsOf(
  options: ServerOptions,
  defaultTimeout: number,
): { timeout: number; origin: string | undefined } {
  const { timeout = defaultTimeout, origin } = options;
  if (!(timeout > 0 && timeout <= LONGEST_TIMEOUT)) {
    throw new ExtgenError(`The timeout must be a number of seconds, at most ${LONGEST_TIMEOUT}.`);
  }
  return {
    timeout: Math.ceil(timeout * 1000),
    origin: origin === undefined ? undefined : webUrl(origin, "The origin").origin,
  };
}

/** The error doesn't repeat the text, which may hold a secret. */
function webUrl(given: ServerOptions["url"], what: string): URL {
  const text = typeof given === "object" ? given.href : (given ?? "");
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new ExtgenError(`${what} must be a URL that starts with http:// or https://.`);
}
