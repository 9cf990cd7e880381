import { Words } from "./words.js";

/** Titles of sections that specify nothing, where that is all of the title, or all that stands before a colon. */
export const ASIDE_TITLES: Words = new Words(
  ...["alternative", "alternatives", "drawbacks", "unresolved", "acknowledgments", "acknowledgements"],
  ...["normative references", "informative references"],
);

/** The same, but a protocol may have things of these names too. */
export const DOUBTFUL_TITLES: Words = new Words(
  ...["rejected", "deferred", "comparison", "references"],
  ...["changelog", "change log", "revision history", "version history", "change history"],
);

/** Titles of asides, by how they open. */
export const ASIDE_OPENINGS: Words = new Words(
  ...["rationale", "design rationale", "motivation", "why", "prior art", "related work", "related resources"],
  ...["future", "roadmap", "non goal*", "reference implementation*", "considered", "rejected:"],
  ...["comparison with", "comparison to", "migrat* from", "invalid example*", "changes since", "changes from"],
);

/** The same, anywhere in the title. */
export const ASIDE_PHRASES: Words = new Words(
  ...["future work", "future consideration*", "future extension*", "future direction*", "future enhancement*"],
  ...["alternatives considered", "options considered", "alternative design*", "alternative approach*"],
  ...["rejected alternative*", "rejected design*", "rejected approach*", "rejected idea*", "rejected option*"],
  ...["deferred feature*", "deferred work", "deferred item*", "deferred to", "deferred from"],
  ...["open question*", "open issues", "unresolved question*", "out of scope"],
  ...["(future", "(deferred", "(rejected", "(removed"],
  ...["not in this version", "not in this release", "decided against", "did not take", "we tried"],
  ...["未来工作", "备选方案", "未采纳", "採用しなかった"],
);

/** What is planned or imagined rather than specified. */
export const HYPOTHETICAL_WORDS: Words = new Words(
  ...["a future", "in future", "in the future", "for future", "(future"],
  ...["future version*", "future revision*", "future setting*", "future extension*", "future SEP*", "future work"],
  ...["later version*", "later revision*", "hypothetical*", "planned", "not yet defined", "not yet specified"],
  ...[
    "we considered",
    "we rejected",
    "in the prototype",
    "may come later",
    "was discussed",
    "an early version",
    "an earlier version",
    "an earlier draft",
  ],
);

export const FUTURE: Words = new Words("future");

/** What an example is called that shows a mistake. */
export const WRONG: Words = new Words("invalid", "incorrect", "wrong", "bad", "non conform*", "malformed", "❌");

/** What stands before such a word where it is said of the example, as in "This is invalid:". */
export const CALLS_IT: Words = new Words("is", "are", "is an", "would be");

/** What an example that is called "an invalid …" may be. */
export const EXAMPLE_NOUNS: Words = new Words("example*", "declaration*", "request*", "message*", "usage");
