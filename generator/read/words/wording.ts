import { Words } from "./words.js";

// What a word does in a sentence.

export const FILLERS: Words = new Words(
  ...["a", "an", "the", "this", "that", "these", "those", "each", "every", "any", "all", "it", "its", "they", "their"],
  ...["is", "are", "be", "been", "do", "does", "will", "of", "to", "in", "on", "at", "by", "for", "with", "as"],
  ...["which", "also", "then", "s"],
);
export const CONJUNCTIONS: Words = new Words("and", "or", "nor", "either", "/");
export const NEGATIONS: Words = new Words("not", "no", "never", "neither", "without", "不", "未");
export const CONDITIONS: Words = new Words("if", "when", "whenever", "once", "while", "where", "whose");
/** These narrow or widen a rule, where a condition may only say what it is about. */
export const RESTRICTIONS: Words = new Words("only", "unless", "except", "even", "exactly", "solely");
export const PERMITTING: Words = new Words(
  ...["accept*", "allow*", "permit*", "ignor*", "tolerat*", "succeed*", "valid", "available", "no-op", "honor*"],
  ...["honour*", "proceed*", "continu*", "keep*", "retain*", "preserv*", "reus*", "允许", "接受"],
);
export const REFUSING: Words = new Words(
  ...["reject*", "refus*", "fail*", "den*", "forbid*", "prohibit*", "disallow*", "discard*", "drop*", "withh*"],
  ...["invalid", "unavailable", "error", "abort*", "block*", "away", "strip*", "terminat*", "malformed", "拒绝"],
);
export const OBLIGING: Words = new Words("require*", "mandatory", "always", "必须", "必須", "必填");
export const FREEING: Words = new Words(
  "may",
  "can",
  "might",
  "should",
  "optional*",
  "recommended",
  "omit*",
  "可以",
  "可选",
);
export const PROVIDING: Words = new Words(
  ...["implement*", "support*", "includ*", "contain*", "carry", "carries", "send*", "sent", "set", "provid*"],
  ...["present", "have", "has", "return*", "declar*", "advertis*", "sign", "signed", "supply", "add", "expose*"],
);
export const BOUNDING: Words = new Words(
  ...[
    "more",
    "fewer",
    "less",
    "limit*",
    "max*",
    "minimum",
    "most",
    "least",
    "exceed*",
    "within",
    "than",
    "cap",
    "capped",
  ],
);
export const DEFAULTING: Words = new Words("default*", "means");
export const ORDERING: Words = new Words("order*", "sort*", "precedence", "priority", "concatenat*");
export const RETIRING: Words = new Words("remov*", "deprecat*", "obsolete", "longer");

/** What follows one of these illustrates a sentence, and sets nothing. */
export const ILLUSTRATING: Words = new Words(
  ...["e.g.", "for example", "for instance", "such as", "example:", "examples:", "examples include", "see"],
  ...[
    "typically",
    "approximately",
    "roughly",
    "suppose",
    "imagine",
    "in this example",
    "in the example",
    "formerly",
    "previously called",
    "renamed from",
    "例如",
    "例えば",
  ],
);
/** A number after one of these points to a text. */
export const CITING: Words = new Words(
  ...["rfc", "sep", "bcp", "iso", "issue", "pr", "section*", "step*", "item*", "rule*", "table*", "figure*"],
  ...["appendix", "phase", "example", "option", "§"],
);
export const ANNOUNCING_CODES: Words = new Words("http", "status", "code", "error");

// Synonyms. Each entry of a list stands for the others.

export const ANSWERING: Words = new Words("return*", "respond*", "answer*", "reply", "replies");
export const CHECKING: Words = new Words("verif*", "validat*", "check*");
export const MODIFYING: Words = new Words("modif*", "chang*", "alter", "altered", "mutat*");
export const HOLDING: Words = new Words("contain*", "carry", "carries", "includ*");
export const DECLARING: Words = new Words("declar*", "advertis*");
export const SENDING: Words = new Words("send*", "sent", "emit*");
export const REJECTING: Words = new Words("reject*", "refus*");
export const KNOWING: Words = new Words("understand*", "recogni*");
export const FIELDS: Words = new Words("field*", "member*", "property", "properties");
export const CONDITIONALS: Words = new Words("if", "when", "whenever");

// Alternatives. Each entry of a list excludes the others.

export const ORDERS: Words = new Words("ascending", "descending");
export const AGES: Words = new Words("oldest", "newest");
export const ENDS: Words = new Words("first", "last");
export const TIMES: Words = new Words("before", "after");
export const EXTREMES: Words = new Words("least", "most");
export const BOUNDS: Words = new Words("minimum", "maximum");
export const RANKS: Words = new Words("highest", "lowest");
export const COMPARISONS: Words = new Words("higher", "lower");
export const RANGES: Words = new Words("inclusive", "exclusive");
export const INCLUSIONS: Words = new Words("includ*", "exclud*");
export const SWITCHES: Words = new Words("enabled", "disabled");
export const PRESENCES: Words = new Words("present", "absent");
export const SENSITIVITIES: Words = new Words("case sensitiv*", "case insensitiv*");
export const LETTER_CASES: Words = new Words("lowercase*", "uppercase*");
export const ORIGINS: Words = new Words("absolute", "relative");
export const UPDATES: Words = new Words("replac*", "merg*", "append*", "prepend*");
export const BYTE_ORDERS: Words = new Words("big endian", "little endian");
export const COUNTING: Words = new Words("zero based", "one based");
export const ENCODINGS: Words = new Words("hex*", "base32", "base58", "base64", "base64url", "decimal");
export const SYNTAXES: Words = new Words("json", "cbor", "yaml", "xml", "toml", "protobuf");
export const CLOCKS: Words = new Words("iso", "unix", "utc", "local");
export const SCHEMES: Words = new Words("http", "https", "ws", "wss");
export const HTTP_METHODS: Words = new Words("get", "post", "put", "patch", "delete", "head");
export const CARRIERS: Words = new Words("header*", "body", "query", "cookie*", "fragment");
export const JSON_TYPES: Words = new Words("string*", "number*", "boolean*", "array*", "object*");
export const UNITS: Words = new Words(
  ...["nanosecond*", "microsecond*", "millisecond*", "seconds", "minute*", "hour*", "day*"],
  ...["bit*", "byte*", "character*"],
);

// What the text before a table says of all its rows.

export const EVERY: Words = new Words("all", "every", "each");
export const REQUIRED: Words = new Words("required", "mandatory");
export const OPTIONAL: Words = new Words("optional");

// Where names are samples.

/** The titles of sections that describe or illustrate. Only a sentence with a keyword binds there. */
export const INFORMATIVE_TITLES: Words = new Words(
  ...[
    "abstract",
    "background",
    "introduction",
    "problem*",
    "motivation",
    "goals",
    "relationship to",
    "example*",
    "walkthrough*",
    "use case*",
    "scenario*",
    "tutorial*",
    "faq",
  ],
  ...["performance", "testing", "test plan", "governance", "non normative", "informative", "implementation note*"],
  ...["sdk*", "takeaway*", "示例"],
);
/** A paragraph that opens with one of these specifies something even there. */
export const NOTES: Words = new Words("note:", "important:", "warning:");
/** A sentence with one of these and no MUST speaks of a program, whose names never go on the wire. */
export const PROGRAM_WORDS: Words = new Words("sdk*", "helper*", "utility", "hook", "library", "package", "cli", "npm");
/** A field that is described with one of these has keys of its users' choosing. */
export const MAP_WORDS: Words = new Words("map from", "map of", "mapping from", "keyed by", "dictionary");
/** The keys whose values belong to one tool, user or program, and not to the protocol. */
export const PAYLOAD_KEYS: Words = new Words(
  ...["*arguments", "args", "input", "structuredContent", "*schema", "attributes"],
  ...["clientInfo", "serverInfo"],
);
/** The keys whose values name one thing among many. */
export const NAMING_KEYS: Words = new Words("*name", "id", "title", "tool", "uri", "url", "scope", "*scopes");
/** The keys whose values are what an author calls a tool or the like, in an example. */
export const TITLE_KEYS: Words = new Words("name", "tool", "toolName");
/** The keys whose values say what kind of thing an object is. */
export const TAG_KEYS: Words = new Words(
  ...["type", "typ", "kind", "resultType", "grant_type", "*_token_type", "token_type", "*_assertion_type", "method"],
  ...["status", "state", "mode", "action", "scheme", "reason", "code", "alg", "kty", "crv", "v", "content-type"],
);
/** The parts of names that nobody really uses. */
export const MADE_UP: Words = new Words("example*", "acme", "foo", "bar", "my", "your", "sample", "localhost", "xyz");
