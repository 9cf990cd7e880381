import { type Fields, isFields } from "../values.js";
import { Icon } from "./icon.js";

/** The keys under which a result holds things that may have icons. Arguments and structured content are left alone. */
const HOLDERS = [
  "tools",
  "prompts",
  "resources",
  "resourceTemplates",
  "serverInfo",
  "messages",
  "content",
  "_meta",
  "io.modelcontextprotocol/serverInfo",
];

/** `result.messages[].content` is the deepest holder. */
const MAX_DEPTH = 4;

/**
 * Removes malformed icons from results before the SDK's client parses them: otherwise one bad icon fails a whole
 * `listTools()` or the handshake. Use it as `client.connect(tolerateIcons(transport))`.
 */
export function tolerateIcons<Transport extends { onmessage?: unknown }>(transport: Transport): Transport {
  // The SDK sets one listener while it finds out the server's era, and another afterwards.
  let listener = tolerant(transport.onmessage);
  return Object.defineProperty(transport, "onmessage", {
    configurable: true,
    get: () => listener,
    set(next: unknown) {
      listener = tolerant(next);
    },
  });
}

function tolerant(listener: unknown): unknown {
  if (typeof listener !== "function") return listener;
  return (message: unknown, ...rest: unknown[]): unknown => {
    const isResult = isFields(message) && isFields(message.result);
    return listener(isResult ? { ...message, result: cleaned(message.result, 0) } : message, ...rest);
  };
}

/** Copies, because in memory the message is the server's own object. */
function cleaned(value: unknown, depth: number): unknown {
  if (depth > MAX_DEPTH) return value;
  if (Array.isArray(value)) return value.map((item) => cleaned(item, depth + 1));
  if (!isFields(value)) return value;
  const copy: Fields = { ...value };
  for (const key of HOLDERS) if (key in copy) copy[key] = cleaned(copy[key], depth + 1);
  // Everything that the protocol gives icons has a name, and is a part of a result.
  if (depth === 0 || typeof copy.name !== "string") return copy;
  if (Array.isArray(copy.icons)) copy.icons = copy.icons.filter(Icon.is);
  else delete copy.icons;
  return copy;
}
