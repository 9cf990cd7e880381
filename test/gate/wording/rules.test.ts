import { describe, expect, test } from "vitest";
import { REQUIREMENT_RULES } from "../../../generator/gate/wording/rules/index.js";
import { edit, fence, json, rules, table } from "./support.js";

const row = (cells) => table("Field | Use", cells);
const REASONS = table(
  "Reason | Meaning",
  "`expired` | Too old.",
  "`revoked` | Withdrawn.",
  "`unknown_key` | No such key.",
);
const CLAIMS = table(
  "Claim | Type | Required | Notes",
  "`sub` | string | Yes | Who.",
  "`exp` | integer | No | Until when. Default: 60",
);
const RECEIPT = `A receipt:\n\n${json({ kind: "receipt", total: 5, paidAt: "2026-01-01", payer: { bank: "x", branch: "y" } })}`;
const SCHEMA = {
  type: "object",
  required: ["owner"],
  properties: { owner: { type: "string", maxLength: 40 }, shelf: { type: "string" } },
};
const FORM = fence(
  "POST /token HTTP/1.1\nHost: a.example\n\ngrant_type=urn:ietf:params:oauth:grant-type:jwt-bearer\n&assertion=eyJ...",
);

const EDITS = {
  "requirement-raised": [
    ["Hosts SHOULD wait.", "Hosts MUST wait."],
    ["Hosts MAY log the token.", "Hosts MUST NOT log a token."],
    ["Hosts SHOULD NOT retry.", "Hosts SHALL NOT retry."],
    ["Hosts SHOULD cache each result.", "Hosts MUST cache each signed result."],
    [
      "Hosts SHOULD check the `seal` before they show a card.",
      "Before a card is shown, its `seal` MUST be checked by the host.",
    ],
    ["- `q` (OPTIONAL): the query", "- `q` (REQUIRED): the query"],
    [row("`q` | OPTIONAL"), row("`q` | REQUIRED")],
    ["Hosts SHOULD:\n\n- wait\n- log", "Hosts MUST:\n\n- wait\n- log"],
    ["Hosts MUST:\n\n- wait\n\nHosts SHOULD:\n\n- log\n- go", "Hosts MUST:\n\n- wait\n- log\n\nHosts SHOULD:\n\n- go"],
    ["Hosts MUST wait and MAY log.", "Hosts MUST wait and MUST log."],
    ["X MUST go. Y MAY go.", "Y MUST go. X MUST go."],
    ["It SHOULD be set.\n\nIt SHOULD be set.", "It SHOULD be set.\n\nIt MUST be set."],
    ["客户端SHOULD缓存结果。", "客户端MUST缓存结果。"],
    ["客户端应当（SHOULD）缓存`hits`。", "客户端必须（MUST）缓存`hits`。"],
    ["Клиент SHOULD кэшировать ответ.", "Клиент MUST кэшировать ответ."],
  ],
  "requirement-inverted": [
    ["Hosts MUST retry.", "Hosts MUST NOT retry."],
    ["Hosts MUST retry.", "Hosts **MUST** never retry."],
    ["Hosts SHOULD NOT retry.", "Hosts SHOULD retry."],
    ["Retrying is RECOMMENDED.", "Retrying is NOT RECOMMENDED."],
    ["A server MUST echo the `nonce` in its reply.", "The `nonce` MUST NOT be echoed in a server's replies."],
    ["服务器MUST返回文本。", "服务器MUST NOT返回文本。"],
  ],
  "requirement-weakened": [
    ["Hosts MUST wait.", "Hosts SHOULD wait."],
    ["Hosts MUST NOT retry.", "Hosts MAY retry."],
    ["The field is REQUIRED.", "The field is NOT REQUIRED."],
    [
      "A shelf MUST NOT appear inside any other shelf.",
      "A shelf MAY appear inside another shelf, so shelves can nest.",
    ],
  ],
  "error-code-changed": [
    ["Servers MUST return `-32003`.", "Servers MUST return -32021."],
    edit(
      "Servers MUST return `-32003` (Missing Capability) for it.",
      "-32003` (Missing Capability",
      "-32602` (Invalid params",
    ),
    edit("Servers SHOULD answer 401 Unauthorized in this case.", "401 Unauthorized", "403 Forbidden"),
    edit("An unknown card gets `404 Not Found`.", "404 Not Found", "410 Gone"),
    edit(row("-32001 | Expired"), "-32001", "-32004"),
    edit("- Unknown task: `-32001`", "-32001", "-32602"),
    edit(json({ error: { code: -32010, message: "No such shelf" } }), "-32010", "-32011"),
    edit(json({ denial: { code: 4001, owner: "ann" } }), "4001", "4002"),
  ],
  "requirement-literal-changed": [
    ["It MUST be `text/html`.", "It MUST be `text/html;profile=app`."],
    ['It MUST be "a/b".', 'It MUST be "a/b;v=2".'],
    ['It MUST be `"1"`.', "It MUST be `1`."],
    ["Parts MUST be joined by `,`.", "Parts MUST be joined by `:`."],
    ["It MUST be `ttl`.", "It MUST be `TTL`."],
    ["It MUST be `tag`.", "It MUST be `tags`."],
    ['It MUST be "dark".', 'It MUST be "dim".'],
    ['`version` MUST be `"2026-01-01"`.', '`version` MUST be `"2026-06-01"`.'],
    edit("`$schema` MUST be `https://cards.example/v1`.", "v1", "v2"),
    ["It MUST be `Bearer`.", "It MUST be `DPoP`."],
    ["Clients SHOULD honour pollSeconds.", "Clients SHOULD honour pollMs."],
    ['It MUST be `["a"]`.', 'It MUST be `["a", "b"]`.'],
    ["It MUST be `a` or `b`.", "It MUST be `a`."],
    ["Hosts MUST sign `path` and `body`.", "Hosts MUST sign `path`, `host` and `body`."],
    ["It MUST be `>= 0`.", "It MUST be `> 0`."],
    ["It MUST start with `ui://`.", "It MUST start with `app://`."],
    ["Hosts MUST map `a` to `b`.", "Hosts MUST map `b` to `a`."],
    ["Hosts MUST answer within 30 seconds.", "Hosts MUST answer within 5 seconds."],
    ["Hosts MUST answer within thirty seconds.", "Hosts MUST answer within five seconds."],
    ["Hosts MUST retry at most three times.", "Hosts MUST retry at most two times."],
    ["A server MUST accept a `body` of up to 10 MB.", "A server MUST accept a `body` of up to 10 KB."],
    ["`name` MUST match `^[a-z]{1,64}$`.", "`name` MUST match `^[a-z]{1,32}$`."],
    ["`name` MUST match `^[a-z_]+$`.", "`name` MUST match `^[a-z]+$`."],
    ["服务器MUST在30秒内回复。", "服务器MUST在5秒内回复。"],
    edit(fence('kind: string; // MUST be "a"', "ts"), '"a"', '"b"'),
    edit(
      "When the task ends, the server MUST set `status` to `done` in its reply.",
      "When",
      "Once",
      "done",
      "finished",
    ),
    edit(`The type MUST be:\n\n${fence("text/x-card")}`, "x-card", "vnd.card"),
  ],
  "wire-value-changed": [
    edit("A page holds at most 100 hits.", "100", "50"),
    edit("A card has `owner`, `shelf` and `mark`.", ", `shelf`", ""),
    edit("An absent `ttl` means no limit.", "no limit", "one hour"),
    edit("## Example\n\nNote: a lease lasts 5 minutes.", "5", "6"),
    edit(json(SCHEMA), "40", "20"),
    edit("The extension's URI is `https://library.org/lending/v1`.", "v1", "v2"),
    edit("The token travels in the `Example-Token` header.", "-Token", "-Seal"),
    edit("## Background jobs\n\nA job lasts at most 5 minutes.", "5", "6"),
    edit("A lease lasts 5 minutes.", "5 minutes", "60 seconds"),
    edit("If `mode` is absent, it is `fast`.", "fast", "exact"),
    edit("`verbose` defaults to `false`.", "false", "true"),
    edit("The card is served at `/.well-known/card.json`.", "card.json", "mcp-card.json"),
    edit("Clients fetch `https://{domain}/.well-known/card`.", "/card", "/mcp/card"),
    edit("Clients post to `https://{host}/v1/cards`.", "/v1/", "/v2/"),
    edit("The token travels in the `Mcp-Token` header.", "Mcp-Token", "Mcp-Seal"),
    edit("The token travels in the X-Card-Token header.", "X-Card-Token", "X-Card-Seal"),
    edit("Cards have the media type application/card+json.", "card+json", "vnd.card+json"),
    edit("The host signs `nonce || body`.", "nonce || body", "body || nonce"),
    edit("The order of precedence is `tool`, `server`, `host`.", "`tool`, `server`", "`server`, `tool`"),
    edit(`Identifiers have this form:\n\n${fence("urn:card:{owner}:{name}")}`, "urn:card", "urn:mcp-card"),
    edit(
      `Hosts MUST send these headers:\n\n${fence("Allow-Methods: GET\nAllow-Headers: Accept")}`,
      "Accept",
      "Accept, Seal",
    ),
    edit(table("Limit | Value", "Files in a bundle | 512"), "512", "128"),
    edit(table("State | Next", "`open` | `held`", "`held` | `shut`"), "`open` | `held`", "`open` | `shut`"),
  ],
  "behaviour-changed": [
    edit("A server MUST sort `hits` in ascending order.", "ascending", "descending"),
    edit("The `url` MUST use HTTPS.", "HTTPS", "HTTP"),
    edit("The `digest` is a hex-encoded hash.", "hex-encoded", "base64url-encoded"),
    edit("The `digest` is the SHA-256 of the body.", "SHA-256", "SHA-512"),
    edit("`ttl` is a time in seconds.", "seconds", "milliseconds"),
    edit(
      fence("interface Lease {\n  /** How long it lasts, in seconds. */\n  ttl: number;\n}", "ts"),
      "seconds",
      "minutes",
    ),
    edit("Names are case-sensitive.", "case-sensitive", "case-insensitive"),
    edit("A `cursor` is reusable.", "is", "is not"),
    edit("A client may send `cursor`.", "may", "must"),
    ["A client can check the `seal`.", "A client MUST check the `seal`."],
    edit("The server MUST generate the `nonce`.", "server", "client"),
    edit("Servers MUST ignore unknown fields.", "ignore", "reject"),
    edit("Hosts MUST check the `seal`.", "`seal`", "`seal`, unless they trust the server"),
    edit("Hosts MUST send `seal` when the card is private.", " when the card is private", ""),
    ["A card can stand at any address.", "The only place for a card is its own address."],
    ["Hosts may cache a card.", "Caching a card is mandatory."],
    edit("A card has `owner`, optional `shelf` / `mark`.", "optional `shelf` /", "`shelf`, optional"),
    edit("`path` is an RFC 6901 JSON Pointer.", "6901 JSON Pointer", "9535 JSONPath"),
    ["Reading a card does not renew it.", "A card is renewed by reading it."],
    [
      "On a clash, the `tool` MUST be treated as the source of truth.",
      "On a clash, the `tool` MUST be overruled by whatever came last, silently.",
    ],
    edit(
      "A loan ends with a return. A fine starts with a notice. Send each notice once. Log each loan once. `dueAt` is the day of the loan.",
      "day of the loan",
      "day of the notice",
    ),
    edit("Hosts MUST send `done`.", "`done`", "`done` within 5 seconds"),
    edit("A card MUST have a `url` or a `body`.", " or ", " and "),
    ["Cancelling a finished job is a no-op.", "Cancelling a finished job fails with an error."],
    [
      "Intro.\n\nUnknown keys are ignored.\n\nEnd.",
      "Intro.\n\nA request with anything else in it is turned away.\n\nEnd.",
    ],
    ["An empty `scopes` grants full access.", "An empty `scopes` grants no access."],
    edit("Hosts MUST accept a signed card.", "signed", "unsigned"),
    edit(
      "In order of precedence:\n\n1. the tool\n2. the host\n3. the user",
      "1. the tool\n2. the host",
      "1. the host\n2. the tool",
    ),
  ],
  "requirement-added": [
    ["Hosts MUST wait.", "Hosts MUST wait. Every token SHALL expire."],
    ["Hosts MUST:\n\n- wait", "Hosts MUST:\n\n- wait\n- log\n- audit"],
    edit("Hosts must send a `seal`.", "`.", "`. A `seal` must be fresh."),
    ["Hosts MUST send the `seal` field.", "Hosts MUST send the `seal` field. Hosts MUST encrypt the `seal` field."],
    ["Hosts MUST wait.", "Hosts MUST wait and MUST log every call."],
    ["A card has a `seal`.", "A card has a `seal`. Clients MUST verify the `seal` before they show it."],
    ["Hosts MUST wait.", "Hosts MUST wait. Every server MUST implement `shelf/renew`."],
    ["Hosts MUST wait.", "Hosts MUST wait. Each request MUST carry a `nonce`."],
    ["Hosts MUST wait.", "Hosts MUST wait. A `Card-Nonce` header MUST be sent with each request."],
    ["Hosts MUST wait.", "Hosts MUST wait. Servers MUST reject a request without a `nonce`."],
    ["Hosts MUST wait.", "Hosts MUST wait. Clients MUST call `shelf/lock` before any other request."],
    ["服务器MUST返回文本。", "服务器MUST返回文本。\n\n客户端必须（MUST）校验签名。"],
    edit("A token MUST contain:\n\n- `sub`: who\n- `exp`: until when", "when", "when\n- `jti`: its number"),
  ],
  "requirement-removed": [
    ["Hosts MUST wait. Tokens MUST expire.", "Hosts MUST wait."],
    ["Hosts MUST wait, and MUST log every call.", "Hosts MUST wait."],
    [
      "Hosts MUST wait.\n\nTokens MUST expire.",
      "Hosts MUST wait.\n\n## Alternatives considered\n\nTokens MUST expire.",
    ],
  ],
  "feature-requirement-added": [
    ["Hosts MUST wait.", "Hosts MUST wait. If `locale` is present, a server MUST answer in that language."],
    ["Hosts MUST wait.", "Hosts MUST wait. A server that declares `batching` MUST keep the order of replies."],
  ],
  "wire-name-changed": [
    edit(REASONS, "revoked", "withdrawn"),
    edit("It MUST be one of:\n\n- `a`\n- `b`", "`b`", "`c`"),
    edit(RECEIPT, "paidAt", "settledAt"),
    edit(RECEIPT, "payer", "debtor"),
    edit(json({ name: "t", annotations: { "com.example/risk": 1 } }), "annotations", "_meta"),
    edit(FORM, "&assertion", "&grant"),
    edit(fence("GET /cards HTTP/1.1\nHost: a.example\nCard-Seal: abc", "http"), "Card-Seal", "Card-Signature"),
    edit(fence("kind: card\nowner: ann\nshelf: top", "yaml"), "owner", "holder"),
  ],
  "wire-name-removed": [
    edit(REASONS, "| `revoked` | Withdrawn. |\n", ""),
    edit(RECEIPT, '  "total": 5,\n', ""),
    ["Intro.\n\nThe seal travels in the `Card-Seal` header.", "Intro."],
  ],
  "requirement-reworded": [
    ["Hosts MUST sort hits by score.", "Hosts MUST sort hits by score, then by date."],
    ["`tags` MUST be non-empty.", "`tags` MUST NOT be empty."],
    ["Hosts MUST omit the `seal`.", "Hosts MUST NOT send the `seal`."],
    ["Hosts MUST accept an empty list.", "Hosts MUST NOT reject an empty list."],
    ["Hosts MUST NOT send `done` unless the job ended.", "Hosts MAY send `done` only if the job ended."],
    ["It MUST be `a` or `b`.", "It MUST be `a`, `c` or `b`."],
    ["It MUST be one of:\n\n- `a`\n- `b`", "It MUST be one of:\n\n- `a`\n- `b`\n- `c`"],
    ["Hosts MUST wait. The name of a card MUST be shown to the user in bold type.", "Hosts MUST wait."],
    ["It MUST follow RFC 7231.", "It MUST follow RFC 9110."],
    ["The server returns the `total`.", "The server MUST return the `total`."],
    ["A server MUST put the `total` in `summary`.", "`summary` MUST give the `total`."],
  ],
  "wire-text-changed": [
    ["`hits` is sorted by score.", "`hits` is sorted by date."],
    ["A card has a `seal`.", "A card has a `seal`. The `seal` covers the whole body."],
    edit(RECEIPT, '"total": 5,', '"total": 5, "tip": 1,'),
    [`Intro.\n\n${RECEIPT}`, "Intro."],
    ["Hosts SHOULD send at most 10 cards.", "Hosts SHOULD send at most 5 cards."],
  ],
  "advice-changed": [["Hosts MAY wait.", "Hosts SHOULD wait."]],
};

/** The rules about schemas that a table or an example can break too. */
const SHARED = {
  "field-retyped": [
    edit(CLAIMS, "integer", "string"),
    edit(RECEIPT, '"2026-01-01"', "1767225600"),
    edit(RECEIPT, "5", '"5.00"'),
  ],
  "default-changed": [edit(CLAIMS, "60", "30")],
  "field-made-required": [
    [json(SCHEMA), json({ ...SCHEMA, required: ["owner", "shelf"] })],
    edit(fence("interface Card {\n  /** Optional. */\n  mark?: string;\n}", "ts"), "?", ""),
    edit(CLAIMS, "No | Until when. Default: 60", "Yes | Until when."),
  ],
  "field-made-optional": [edit(CLAIMS, "Yes", "No")],
  "required-field-added": [
    edit(
      `Every key is required.\n\n${table("Key | Use", "`a` | One.", "`b` | Two.")}`,
      "Two. |",
      "Two. |\n| `c` | Three. |",
    ),
    [CLAIMS, `${CLAIMS}\n| \`jti\` | string | Yes | Its number. |`],
  ],
  "optional-field-added": [[CLAIMS, `${CLAIMS}\n| \`jti\` | string | No | Its number. It MUST be unique. |`]],
  "constant-changed": [edit(RECEIPT, '"receipt"', '"invoice"'), edit(FORM, "jwt-bearer", "jwt-dpop")],
};

describe.each([...REQUIREMENT_RULES.map(({ name }) => name), ...Object.keys(SHARED)])("%s", (name) => {
  test.each(EDITS[name] ?? SHARED[name])("%j → %j", async (before, after) => {
    expect(await rules(before, after)).toEqual([name]);
    expect(await rules(after, after)).toEqual([]);
  });
});
