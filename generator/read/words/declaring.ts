import { Words } from "./words.js";

export const DECLARES: Words = new Words(
  "declar*",
  "advertis*",
  "announc*",
  "signal*",
  "indicat*",
  "includ*",
  "opt in",
  "opts in",
  "声明",
);
/** What is declared, beside the identifier itself. */
export const DECLARED: Words = new Words("extension", "extensions", "capabilit*");
/** What stands for the extension's place among the capabilities, once another party's has been named. */
export const THE_ENTRY: Words = new Words(
  ...[
    "same key",
    "that key",
    "same identifier",
    "same name",
    "same place",
    "own entry",
    "own declaration",
    "matching entry",
  ],
);
/** Before the verb: this side is free not to. */
export const NEED_NOT: Words = new Words("need not", "not need to", "not required to", "not have to");
/** Before the verb: the sentence is about some peers or some time, and says nothing of all. */
export const SOME: Words = new Words("not", "cannot", "never", "without", "if", "when", "unless", "whether");
/** After a side: it has no part in the handshake. */
export const DECLARES_NOTHING: Words = new Words(
  ...["declare* nothing", "advertise* nothing", "announce* nothing", "nothing to declare", "nothing to announce"],
  ...["declare anything", "advertise anything", "announce anything", "无需声明"],
);
/** Nobody declares it. */
export const NO_HANDSHAKE: Words = new Words(
  ...[
    "no capability negotiation",
    "no negotiation",
    "no handshake",
    "not require capability negotiation",
    "not require negotiation",
  ],
);
/** This side doesn't. */
export const NO_CLIENT_CAPABILITY: Words = new Words(
  "no client capabilit*",
  "no client side capabilit*",
  "no client declaration",
);
export const NO_SERVER_CAPABILITY: Words = new Words(
  "no server capabilit*",
  "no server side capabilit*",
  "no server declaration",
);

/** Before another identifier: no peer can have this extension without that one. */
export const REQUIRES: Words = new Words(
  ...["requires", "depends on", "dependenc*", "prerequisite*"],
  ...["must also support", "must also declare", "must also advertise", "must also implement", "must also negotiate"],
);
/** In such a sentence: it is not so, or not always. */
export const NOT_ALWAYS: Words = new Words("not", "no", "nor", "optional*", "may", "if", "when", "unless", "only");
