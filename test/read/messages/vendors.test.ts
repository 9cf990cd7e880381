import { expect, test } from "vitest";
import { call, surfaceOf, table } from "./surface.js";

const DESK = table("Method | Use", "´desk/ledger/list´ | Lists.");

test.each([
  ["a message has a method that starts with an underscore", call("_example/ping"), "_example/ping"],
  ["running text has one", "Clients call ´_example/ping´ now and then.", "_example/ping from client"],
  ["a path through _meta is no method", "Clients send ´_meta/sum´.", ""],
  [
    "an example shows a method under another name of the vendor's",
    `${call("com.example/ledger/sum")}\n${call("com.example/desk/list")}`,
    "com.example/ledger/sum; unread com.example/desk/list looks like",
  ],
  [
    "a method that only running text suggests is read, and listed",
    "Clients call ´books/open´.",
    "books/open from client; unread books/open is read",
  ],
  ["a table has a longer name", DESK, "desk/ledger/list"],
  [
    "that name is another extension's, which a peer declares",
    `A desk lists ´com.example/desk-ledger´ under ´capabilities.extensions´.\n\n${DESK}`,
    "unread No settings were; unread desk/ledger/list looks like",
  ],
])("%s", async (_, body, expected) => {
  expect(await surfaceOf(body)).toBe(expected);
});

test("a vendor's extension that is named like Apps doesn't define the key of Apps", async () => {
  const body = "A tool has ´_meta.ui.resourceUri´.";
  expect(await surfaceOf(body, "com.example/ui")).toBe("");
  expect(await surfaceOf(body, "io.modelcontextprotocol/ui")).toBe("meta ui on tool");
});
