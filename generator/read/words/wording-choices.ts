import { Words } from "./words.js";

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

// The two ends of any scale. Each entry of one list excludes those of the other.

export const LOW_END: Words = new Words(
  ...["first", "least", "minimum", "ascending", "lower", "lowest", "older", "oldest", "earlier", "earliest"],
  ...["smaller", "smallest", "shorter", "shortest"],
);
export const HIGH_END: Words = new Words(
  ...["last", "most", "maximum", "descending", "higher", "highest", "newer", "newest", "later", "latest"],
  ...["larger", "largest", "greater", "greatest", "longest"],
);

// Alternatives. Each entry of a list excludes the others.

export const TIMES: Words = new Words("before", "after");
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
export const SIGNS: Words = new Words("positive", "non negative", "negative");
export const ENCODINGS: Words = new Words("hex*", "base32", "base58", "base64", "base64url", "decimal");
export const DELIMITERS: Words = new Words("comma", "space", "semicolon", "colon", "newline");
export const SYNTAXES: Words = new Words("json", "cbor", "yaml", "xml", "toml", "protobuf");
export const CLOCKS: Words = new Words("iso", "unix", "utc", "local");
export const SCHEMES: Words = new Words("http", "https", "ws", "wss");
export const HTTP_METHODS: Words = new Words("get", "post", "put", "patch", "delete", "head");
export const CARRIERS: Words = new Words("header*", "body", "query", "cookie*", "fragment");
export const JSON_TYPES: Words = new Words("string*", "number*", "integer*", "boolean*", "array*", "object*");
export const UNITS: Words = new Words(
  ...["nanosecond*", "microsecond*", "millisecond*", "second", "seconds", "minute*", "hour*", "day*"],
  ...["bit*", "byte*", "kilobyte*", "megabyte*", "gigabyte*", "kibibyte*", "mebibyte*", "gibibyte*", "character*"],
);
