import { Words } from "./words.js";

export const CLIENT: Words = new Words("client*", "客户端", "クライアント", "클라이언트", "клиент");
/** The application that holds a client. A server has hosts too, so this is the weaker sign. */
export const HOST: Words = new Words("host", "hosts", "宿主");
export const SERVER: Words = new Words(
  "server*",
  "服务器",
  "服务端",
  "サーバ",
  "서버",
  "servidor",
  "serveur",
  "сервер",
);

/** What specs call the two sides of their own. They may be other parties too, so these are only a guess. */
export const CLIENT_ROLES: Words = new Words(
  "platform",
  "agent",
  "agents",
  "consumer*",
  "caller*",
  "requester*",
  "assistant*",
  "harness*",
  "orchestrator*",
);
export const SERVER_ROLES: Words = new Words(
  "provider*",
  "backend*",
  "plugin*",
  "module*",
  "service*",
  "publisher*",
  "gateway*",
  "daemon*",
  "connector*",
  "后端",
  "插件",
  "网关",
);
export const EITHER_ROLE: Words = new Words("party", "peer", "participant");
/** Where a server's capabilities stand. */
export const OF_THE_SERVER: Words = new Words(
  "server/discover",
  "ServerCapabilities",
  "discovery",
  "initializ* result",
  "initializ* advertises",
  "initializ* returns",
);

export const BOTH_SIDES: Words = new Words(
  ...["both sides", "both peers", "both parties", "each side", "each peer", "each party", "either side"],
  ...["both ends", "both declare", "both advertise"],
);
export const BOTH: Words = new Words("both");
/** All that stands between the sides in "clients and servers". */
export const AND: Words = new Words("and", "or", "and the", "and a", "&", "/", "↔", "和");

/** What a side has, as in "the client's capabilities". */
export const OWNED: Words = new Words("capabilit*", "setting*", "declaration*", "advertisement*");
/** What may stand between a side and what it has. */
export const OWNED_QUALIFIERS: Words = new Words(
  "'s",
  "’s",
  "'",
  "-",
  "side",
  "own",
  "per request",
  "extension*",
  "specific",
);
/** What a side is the agent of, as in "declared by the client". */
export const DECLARED_BY: Words = new Words("declared by", "advertised by", "sent by", "set by");
export const ARTICLES: Words = new Words("the", "a", "an", "for", "mcp");
export const ONLY: Words = new Words("only");

/** What the side does whose settings follow. */
export const ADVERTISES: Words = new Words(
  ...["advertis*", "declar*", "announc*", "includ*", "send*", "signal*", "indicat*", "list", "lists", "offer*"],
  ...["respond*", "replies", "answer*", "return*", "opt in", "opts in", "put", "puts", "set", "sets"],
  ...[
    "listing",
    "publish",
    "publishes",
    "adds",
    "carries",
    "give",
    "gives",
    "reports",
    "places",
    "sendet",
    "provide",
    "provides",
    "provided",
    "providing",
    "声明",
    "宣告",
  ],
);
/** What the other side does with them. */
export const INSPECTS: Words = new Words("check*", "read*", "discovers", "learn*", "detect*", "see", "sees", "receiv*");

/** Whoever does this with its capabilities is the server. */
export const ANSWERS: Words = new Words("respond*", "replies", "answers");

export const IN_RESPONSE: Words = new Words(
  "initializ* response",
  "initializ* result",
  "initialize 响应",
  "server/discover",
  "its discovery",
  "our reply",
  "our response",
  "discovery respon*",
  "discovery result",
);
export const IN_REQUEST: Words = new Words("initializ* request", "initializ* params", "per request");

/** In a title beside a side: the section is about that side's part, and not about "Server identity". */
export const SIDE_TOPICS: Words = new Words("support", "discover*", "behavio*", "requirement*");
