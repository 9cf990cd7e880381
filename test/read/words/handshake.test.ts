import * as declaring from "../../../generator/read/words/declaring.js";
import * as fallback from "../../../generator/read/words/fallback.js";
import * as settings from "../../../generator/read/words/settings.js";
import * as sides from "../../../generator/read/words/sides.js";
import { advertised, fence, ID, prose, read } from "../support.js";
import { coverage, reads } from "./support.js";

const covered = coverage(declaring, fallback, settings, sides);
const extension = async (body) => (await read(prose(body))).extensions[0];
const owners = async (body) => {
  const { extensions, findings } = await read(prose(body));
  const found = Object.entries(extensions[0].settings).flatMap(([side, shape]) =>
    shape?.schema.properties?.a ? side : [],
  );
  return findings.length > 0 ? "unplaced" : found.join();
};
const LIST = "\n\n- ´a´ (string): One.";
const EXAMPLE = `\n\n${fence("json", { capabilities: { extensions: { [ID]: { a: "x" } } } })}`;

reads(
  owners,
  "client",
  `## %${LIST}`,
  `Client settings; Client configuration; Client options; Client capabilities; 客户端设置; 客户端配置;
  客户端能力; クライアント設定; 클라이언트 설정; Client-Einstellungen; Ajustes del cliente; Configuración del cliente; Réglages du client;
  Paramètres du client; Настройки клиента; Settings for the MCP client`,
);
reads(
  owners,
  "server",
  `## %${LIST}`,
  "Server settings; 服务器设置; 服务端设置; サーバー設定; 서버 설정; Ajustes del servidor; Réglages du serveur; Настройки сервера",
);
reads(
  owners,
  "server",
  `## %\n\nA server has this setting:${LIST}`,
  "Negotiation; Capabilities; Advertising; Declaration; Handshake; Opt-in; Initialization; Activation; Detecting it; 协商; 能力; 声明; 宣言",
);
reads(
  owners,
  "unplaced",
  `%${LIST}`,
  `The extension settings are:; The extension's settings are:; The capability settings are:;
  It has the following settings:; It has these settings:; Its settings are:; Its advertised settings are:;
  Each such settings object has:;
  Here is our settings schema:; Here are our settings fields:`,
);
reads(
  owners,
  "unplaced",
  `## Negotiation\n\nHere is the %:${LIST}`,
  `capability object; capability fields; capability options; capability flags;
  capability properties; capability value; declaration fields; list of sub-capabilities; configuration object; advertisement; 配置`,
);
reads(
  owners,
  "",
  `## Settings\n\n%${LIST}`,
  "There are no settings, unlike:; We do not define any settings such as:; It does not have any settings such as:",
);
reads(
  owners,
  "",
  `## Negotiation${EXAMPLE.replace('"a"', '"b"').replace("capabilities", "serverCapabilities")}\nIts % has the capability:${LIST}`,
  "_meta; params; parameters; error",
);
reads(
  owners,
  "server",
  `${advertised("server", { a: "x" })}${fence("ts", "interface % { a: string }")}`,
  `Settings; LedgerCapability;
  LedgerCapabilities; LedgerConfig; LedgerConfiguration; LedgerOptions; LedgerSettingsObject; LedgerSettingsSchema; LedgerSettingsV2`,
);
reads(owners, "server", fence("ts", "interface % { a: string }"), "McpServerExtensionSettings; ExtServerSettings");
reads(owners, "client", fence("ts", "interface % { a: string }"), "ClientSettings");
reads(
  owners,
  "server",
  `## Negotiation\n\nServers declare the extension with %:${LIST}`,
  "a value; an object; these fields",
);
const required = async (body) =>
  (await extension(advertised("server", { a: 1 }) + body)).settings.server.schema.required;
reads(required, ["a"], "Servers MUST % an ´a´.", "include; provide; specify; set");
reads(required, ["a"], "The ´a´ % is required.", "field; setting; member; property; key; array; flag");

const LONG = "Where books are kept by the month and year";
reads(
  owners,
  "server",
  `${LONG}, a server % this:${EXAMPLE}`,
  `advertises; declares; announces; includes; sends; signals; indicates; can list;
  lists; offers; responds with; replies with; answers with; returns; can opt in with; opts in with; can set; sets; provides; 声明`,
);
reads(
  owners,
  "server",
  `${LONG}, a client % what a server returns:${EXAMPLE}`,
  "checks; reads; discovers; learns; detects; can see; sees; receives",
);
reads(owners, "client", `${LONG}, % this:${EXAMPLE}`, "a host sends; hosts send");
reads(
  owners,
  "server",
  `${LONG}, a client lists the server%:${EXAMPLE}`,
  `'s capabilities; ’s settings; s' declaration; -side advertisement;
  's own settings; 's per-request capabilities; 's extension-specific settings`,
);
reads(
  owners,
  "server",
  `${LONG}, a client lists what is % the server:${EXAMPLE}`,
  "declared by; advertised by; sent by; set by",
);
reads(
  owners,
  "server",
  `${LONG}, it stands in the %:${EXAMPLE}`,
  "initialize response; initialization result; answer to `server/discover`",
);
reads(owners, "client", `${LONG}, it stands in the %:${EXAMPLE}`, "initialize request; per-request metadata");
reads(
  owners,
  "client,server",
  `% send:${EXAMPLE}`,
  `Both sides; Both peers; Both parties; Each side; Each peer; Each party; Either side; Both;
  Clients and servers; Client or server; The client and the server; A client and a server; Client & server; Client/server;
  Client ↔ server; 客户端和服务器`,
);
reads(
  owners,
  "server",
  `## %${EXAMPLE}`,
  "Server support; Server discovery; Server behavior; Server requirements; For a server; The MCP server",
);
reads(owners, "unplaced", `## %${EXAMPLE}`, "Server identity");
reads(owners, "server", "## Settings\n\n- ´a´ (string, %): One.", "servers only; server-side only");

const declaredBy = async (body) => (await extension(`## Negotiation\n\n${body}`)).declaredBy;
reads(
  declaredBy,
  "server",
  "Servers % the extension.",
  "declare; advertise; announce; signal; indicate; include; opt in to; 声明",
);
reads(declaredBy, "server", "A server %.", "opts in with its capabilities; includes it under extensions");
reads(
  declaredBy,
  "server",
  "Clients % declare the extension.",
  "need not; do not need to; are not required to; do not have to",
);
reads(
  declaredBy,
  "both",
  "% the extension.",
  `A server must not declare; A server cannot declare; A server never declares; A server answers without declaring;
  If a server declares; When a server declares; Unless a server declares; Whether a server declares`,
);
reads(
  declaredBy,
  "none",
  "It %.",
  `needs no capability negotiation; needs no negotiation; has no handshake;
  does not require capability negotiation; does not require negotiation`,
);
reads(declaredBy, "server", "There is %.", "no client capability; no client-side capability; no client declaration");
reads(declaredBy, "client", "There is %.", "no server capability; no server-side capability; no server declaration");

const requires = async (body) => (await extension(body)).requires;
reads(
  requires,
  ["org.sample/queue"],
  "% ´org.sample/queue´.",
  `This extension requires; This SEP depends on; Dependencies:; Prerequisite:;
  Peers MUST also support; Peers MUST also declare; Peers MUST also advertise; Peers MUST also implement; Peers MUST also negotiate`,
);
reads(
  requires,
  [],
  "This extension requires ´org.sample/queue´ %.",
  "not at all; in no case; nor others; optionally; as it may be; if paged; when paged; unless paged; only for paging",
);

/** Notes that are passed over fall to the last resort after them. */
const notes = async (body) => (await extension(`${body}\n\n## Backward compatibility\n\nNone.`)).fallback.line === 5;
reads(
  notes,
  true,
  "## %\n\nText.",
  `Fallback; Fall back to core; Falling back; Graceful degradation; 降级; 回退; Fallback behavior and error handling;
  Fallback notes; Fallback rules; Fallback semantics; Fallback strategy; Fallback requirements (normative);
  Backward compatibility and fallback; Capability negotiation and fallback; Fallback and partial adoption; Extension fallback;
  Client fallback; Server fallback; Interoperability; Compatibility`,
);
reads(notes, false, "## %\n\nText.", "Font fallbacks; How an icon falls back; Browser compatibility");
reads(
  notes,
  true,
  "## %\n\nA client that lacks it gets text.",
  `Unsupported clients; Non-supporting peers; Unaware hosts; Without the extension;
  Absence of support; Missing capability; When it is not supported; If not negotiated; If not declared`,
);
const absent = (template, phrases) => reads(notes, true, `## Negotiation\n\n${template}`, phrases);
absent(
  "% without it gets text.",
  "A peer; A party; All parties; A participant; An implementation; A side; Sides; Neither",
);
absent(
  "A client that does not % it gets text.",
  "support; implement; declare; advertise; negotiate; include; recognize; understand; know; opt in to; yet support",
);
absent("Clients that % support it get text.", "don't; doesn't; never");
absent(
  "A client % gets text.",
  "that lacks this; that ignores the key; that predates it; unaware of `x`; with tasks but not this; without support",
);
absent(
  "% as ever.",
  `Older clients ignore keys; Legacy servers continue; Existing hosts are unchanged; Non-supporting clients are unaffected;
  Older clients receive text; Older clients see text; Older clients work; If the extension is not there, it is;
  If the extension is absent, it is; They fall back; It falls back`,
);

const mode = async (body) => (await extension(`## Fallback\n\n${body}`)).fallback.mode;
reads(
  mode,
  "reject",
  "%.",
  "This extension is mandatory; This extension is required; The extension is mandatory; The extension is required",
);
reads(
  mode,
  "reject",
  "A server MUST % of a client that lacks it.",
  `reject the connection; refuse the session; reject every request;
  reject all requests; reject any request; refuse the initialization`,
);
reads(
  mode,
  "core",
  "A server MUST reject the connection of a client that lacks it. %.",
  `Otherwise it goes on; Or it goes on;
  That is where it is unable to go on; That is where it cannot go on; It MAY go on; It SHOULD go on; The rest is as before`,
);

reads(
  owners,
  "server",
  `The % declares it:${EXAMPLE}`,
  "provider; backend; plugin; module; service; publisher; gateway; daemon; connector; 后端; 插件; 网关",
);
reads(
  owners,
  "client,server",
  `% it:${EXAMPLE}`,
  "Both ends declare; Desk and store both declare; They both advertise",
);
reads(owners, "client,server", `A % declares it:${EXAMPLE}`, "party; peer; participant");
reads(
  owners,
  "client",
  `The % declares it:${EXAMPLE}`,
  "platform; agent; agents; consumer; caller; requester; assistant",
);
reads(
  owners,
  "server",
  `A server will % it:${EXAMPLE}`,
  "put; puts; listing; publish; publishes; places; adds; carries; give; gives; reports; sendet; provide; provides; provided; providing",
);
reads(
  owners,
  "server",
  `## Negotiation\n\nSee %.\n\n### Form${EXAMPLE}`,
  "´server/discover´; ´ServerCapabilities´; discovery; the initialize result",
);
reads(owners, "server", `## Negotiation\n\nIn the end, ´initialize´ % this:${EXAMPLE}`, "advertises; returns");
reads(owners, "server", `## Negotiation\n\nA server declares the extension.\n\n## Form\n\n%${EXAMPLE}`, "It looks so:");
reads(owners, "server", `## Negotiation\n\nA server declares it. The % is:${LIST}`, "advertisement; 配置");
reads(owners, "server", `A server lists it in ´capabilities.extensions´ %${LIST}`, "like so:; wie folgt:");
reads(
  owners,
  "server",
  "## Negotiation\n\nA server declares a settings object % ´a´.",
  "whose; with; has; have; containing; carries; holding; includes; passing; names; lists",
);
reads(
  owners,
  "server",
  "## Negotiation\n\nA server declares it. Its % holds ´a´.",
  "entry; object; value; declaration",
);
reads(owners, "server", "## Negotiation\n\nA server declares the % ´a´.", "properties; element");
reads(
  owners,
  "server",
  `## Negotiation\n\n${advertised("server", { b: "x" })}\nA server % ´a´.`,
  "additionally sends; in addition sends; declares one more setting,; declares a further setting,",
);
reads(
  owners,
  "client,server",
  `## Negotiation\n\n${advertised("server", { a: "x" })}\nA client declares %.`,
  `the same settings; the same object; the same shape; the same fields; the same entry; the same value; the same declaration;
  the same capability; identical settings; an identical object; the extension with \`a\``,
);
reads(
  owners,
  "client,server",
  `## Negotiation\n\n${advertised("client", { a: "x" })}\nThe server % it.`,
  "echoes; mirrors",
);
reads(
  owners,
  "client",
  `## Negotiation\n\n${advertised("client", { a: "x" })}\nThe server declares the same object, % \`a\`.`,
  "except; without; minus; omitting",
);
reads(owners, "client", `%${EXAMPLE}`, "宿主宣告：");
reads(
  owners,
  "server",
  `## Negotiation${EXAMPLE}\nClients %.`,
  `declare nothing; advertise nothing; announce nothing; have nothing to declare; have nothing to announce;
  need not declare anything; do not advertise anything; don't announce anything; 无需声明`,
);
reads(
  owners,
  "server",
  `It stands in %:${EXAMPLE}`,
  "its discovery; the discovery response; the discovery result; `initialize` 响应",
);

const OF_SERVER = `## Negotiation\n\n${advertised("server", { b: "x" })}\n`;
reads(
  owners,
  "client",
  `${OF_SERVER}Desk gives ´a´ in %.`,
  "the same key; that key; the same identifier; the same name; the same place; its own entry; its own declaration; a matching entry",
);
reads(
  owners,
  "",
  `${OF_SERVER}A client declares the extension, which % ´a´.`,
  `is; are; be; being; of; as; to; or; either; e.g.; currently; always; from; in; by; see; via; through; for; on; at; like;
  not; no; without; tool; calls; =`,
);
reads(
  owners,
  "",
  `${OF_SERVER}A client declares the extension and uses the ´a´ %.`,
  "tool; method; request; result; response; notification; header; argument; capability; URL",
);
reads(
  owners,
  "",
  `${OF_SERVER}A client declares the extension % one uses ´a´.`,
  "so; because; when; if; unless; until; before; after; then",
);
reads(owners, "client", `${OF_SERVER}客户端声明 % ´a´。`, "campo; champ; Feld; поле; 字段; 参数; フィールド; 필드");
reads(owners, "client", `## 선언\n\nThe % advertises it with ´a´.`, "harness; orchestrator");
reads(owners, "server", `% has this:${EXAMPLE}`, "Our reply; Our response");
reads(owners, "client", `It stands in %:${EXAMPLE}`, "the `initialize` params");

covered();
