import { Words } from "./words.js";

export const FALLBACK: Words = new Words(
  "fallback*",
  "fall back",
  "falls back",
  "falling back",
  "degrad*",
  "降级",
  "回退",
);
/** A title with nothing but these beside "fallback" is about the extension as a whole, unlike "Font fallbacks". */
export const GENERAL: Words = new Words(
  ...["graceful*", "behavio*", "and", "to", "error*", "handling", "notes", "rules", "semantics", "strategy"],
  ...["requirements", "normative", "backward*", "compatibility", "negotiation", "capability", "partial adoption"],
  ...["extension", "client", "server", "core"],
);
/** In a title: the section is about missing support. */
export const ABSENCE: Words = new Words(
  ...["unsupported", "non supporting", "unaware", "without", "absen*", "missing"],
  ...["not supported", "not negotiated", "not declared"],
);
export const COMPATIBILITY: Words = new Words("backward* compat*", "compatibility", "interoperability");

/** Who may lack the extension, beside a client or a server. */
export const PEERS: Words = new Words(
  "peer*",
  "party",
  "parties",
  "participant*",
  "implementation*",
  "side",
  "sides",
  "neither",
);
export const NOT: Words = new Words("not", "don't", "doesn't", "never");
/** What such a peer doesn't do. */
export const SUPPORTS: Words = new Words(
  ...[
    "support*",
    "implement*",
    "declar*",
    "advertis*",
    "negotiat*",
    "includ*",
    "recogni*",
    "understand*",
    "know",
    "opt",
  ],
);
export const LACKS: Words = new Words("without", "lack*", "ignore*", "predate*", "unaware of", "but not");
/** What it lacks. */
export const THE_EXTENSION: Words = new Words("this", "the", "support", "it", "`");
export const OLDER: Words = new Words("non supporting", "older", "legacy", "existing");
export const ABSENT_EXTENSION: Words = new Words("extension is not", "extension is absent", "fall back", "falls back");
/** The other side still gets by. */
export const CARRIES_ON: Words = new Words(
  "ignore*",
  "continue*",
  "unchanged",
  "unaffected",
  "receive*",
  "see",
  "work*",
);
/** Refusing is one way of several. */
export const CHOICE: Words = new Words("otherwise", "or", "unable", "cannot", "may", "should", "as before");

export const MANDATORY: Words = new Words(
  "this extension is mandatory",
  "this extension is required",
  "the extension is mandatory",
  "the extension is required",
);
export const REFUSES: Words = new Words("must reject", "must refuse");
/** What is refused where the extension is mandatory, as opposed to one of its own requests. */
export const EVERYTHING: Words = new Words(
  "connection*",
  "session*",
  "every request",
  "all requests",
  "any request",
  "initializ*",
);
