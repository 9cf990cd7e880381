import { expect, test } from "vitest";
import { declared, extensionOf, fence, lineOf, prose } from "./support.js";

const NOTE = "A client that does not support the extension gets plain text.";
const COMPATIBLE = "## Backward Compatibility\n\nServers that don't implement it are unaffected.\n\n";

test.each([
  ["a heading", `${COMPATIBLE}## 4. Graceful degradation\n\nPlain text.\n\n---\n\n## Next`, "## 4.", "Plain text."],
  [
    "a label before a list",
    "**Fallback behavior:**\n\n- Plain text.\n\n**Next:**\n\nMore.",
    "**Fallback",
    "- Plain text.",
  ],
  ["a label in a paragraph", "**Fallback.** Plain text.\n\nMore.", "**Fallback", "**Fallback.** Plain text."],
  [
    "a label in a list",
    "1. **Optional:** yes.\n2. **Graceful fallback:** Plain text.\n3. More.",
    "2.",
    "**Graceful fallback:** Plain text.",
  ],
  [
    "a list of cases",
    `## Compatibility\n\n- **Servers without the extension.** Fine.\n- ${NOTE}`,
    "## Compatibility",
    `- **Servers without the extension.** Fine.\n- ${NOTE}`,
  ],
  ["a heading about peers without it", `## Clients without the extension\n\n${NOTE}`, "## Clients", NOTE],
  [
    "compatibility, rather than another kind of fallback",
    `## Font fallbacks\n\nUse serif.\n\n${COMPATIBLE}`,
    "## Backward",
    COMPATIBLE.slice(27).trim(),
  ],
  [
    "the negotiation section",
    `## Negotiation\n\nBoth declare it.\n\n${NOTE}\n\n## Backward compatibility\n\nSDKs may keep their API.`,
    "## Negotiation",
    NOTE,
  ],
])("finds the notes under %s", async (_, body, start, notes) => {
  const text = prose(body);
  expect((await extensionOf(text)).fallback).toEqual({
    file: "specs/ledger.md",
    mode: "core",
    notes,
    line: lineOf(text, start),
  });
});

test("finds none where there are none", async () => {
  expect((await extensionOf(prose("## Fonts\n\nUse serif."))).fallback).toBeNull();
});

test.each([
  ["This extension is mandatory.", "reject"],
  ["A server MUST reject the connection of a client that does not declare it.", "reject"],
  ["A server MUST reject a `books/open` request from a client that does not declare it.", "core"],
  ["This extension is required only for audits.", "core"],
])("reads %j as %s, except in the declared form", async (notes, mode) => {
  expect((await extensionOf(prose(`## Fallback\n\n${notes}`))).fallback.mode).toBe(mode);
  expect((await extensionOf(declared(`## Fallback\n\n${notes}`))).fallback.mode).toBe("core");
});

test("a labelled block after the notes is no part of them", async () => {
  const body = `## Fallback\n\nClients get plain text.\n\n${fence("json params=books/open", { type: "object" })}`;
  expect((await extensionOf(declared(body))).fallback.notes).toBe("Clients get plain text.");
});
