import { Words } from "./words.js";

export const EXTENSION: Words = new Words("extension", "扩展", "扩展名", "拡張");
/** The same in any form, and in more languages. */
export const SAYS_EXTENSION: Words = new Words(
  "extensi*",
  "erweiterung*",
  "estension*",
  "扩展",
  "拡張",
  "확장",
  "расширени",
);
/** What stands before an identifier that a peer declares. */
export const ANNOUNCES: Words = new Words("advertis*", "advertis* under", "declar*", "negotiat*");
export const IDENTIFIER: Words = new Words("identifier", "identifiers", "id", "标识符", "标识", "識別子");
/** What an identifier is also called, as are many other things. */
export const LOOSE_NAMES: Words = new Words("uri", "key", "name", "namespace", "string", "capability");
/** What may stand before these without changing what is meant. */
export const QUALIFIERS: Words = new Words(
  ...["the", "a", "an", "proposed", "provisional*", "canonical", "official", "draft", "unique", "full", "mcp"],
  ...["following", "reverse dns", "top level"],
);
/** The title of a section on the identifier, beside those that are labels too. */
export const IDENTIFICATION: Words = new Words("identification", "extension identification", "extension identity");

/** Before an identifier: it is another extension's, an earlier one or no extension's at all. */
export const NOT_OWN: Words = new Words(
  ...["existing", "alongside", "together with", "extends", "supersedes", "replaces", "previous*", "former*", "legacy"],
  ...[
    "unlike",
    "related",
    "parent",
    "e.g.",
    "for example",
    "such as",
    "would",
    "could",
    "might",
    "meta",
    "metadata key",
  ],
);
/** Before an identifier: the extension needs that one. */
export const BUILDS_ON: Words = new Words(
  ...["build* on", "build* upon", "built on", "depend* on", "dependenc*", "prerequisite*", "requires", "on top of"],
  ...["also support", "also declare", "co negotiat*", "layered on"],
);

/** "This extension is … `ID`". */
export const NAMED: Words = new Words(
  ...["identified as", "identified by", "known as", "named", "called", "registered as", "registered under"],
  ...["advertised as", "advertised under", "negotiated under", "negotiated with"],
);
/** "This extension … the identifier `ID`". */
export const HAS: Words = new Words("uses", "has", "reserves", "with");
export const IS: Words = new Words("is", "will be", "shall be");
/** What stands between "identifier" and "is". */
export const OF_THE_EXTENSION: Words = new Words(
  ...["for this extension", "of this extension", "for the extension", "of the extension"],
);
export const ITS: Words = new Words("its", "extension's", "extension’s");
export const THIS_DOCUMENT: Words = new Words(
  "this SEP",
  "this proposal",
  "this document",
  "this spec*",
  "this amendment",
  "this page",
  "this note",
  "this contract",
  "this profile",
  "this RFC",
  "this ADR",
);
export const THIS_EXTENSION: Words = new Words("this extension", "this MCP extension", "this optional extension");
export const THIS_FEATURE: Words = new Words("this capability", "this feature");
export const DEFINES: Words = new Words("defines", "specifies", "proposes", "propose", "introduces", "describes");
export const WE: Words = new Words("we");

/** "This SEP … a new extension". */
export const DOES_NOT_DEFINE: Words = new Words(
  ...["does not define", "does not introduce", "does not create", "does not add", "doesn't define"],
  ...["defines no", "introduces no"],
);
/** The same as a label. */
export const NOTHING_NEW: Words = new Words("no new extension", "no new capability");
export const ANOTHER: Words = new Words("new", "another", "separate", "its own");
export const AMENDS: Words = new Words("extends", "amends", "modifies", "updates", "revises", "adds");
/** After "extension" in a title: it is about extensions at large. */
export const FRAMEWORK: Words = new Words("framework", "lifecycle", "versioning", "negotiation", "registry", "support");

/** In a title: the page records work on a spec. */
export const WORKING_PAPERS: Words = new Words(
  ...["decision log", "meeting notes", "charter", "changelog", "change log", "release notes", "FAQ", "contributing"],
  ...["test plan", "working session"],
);
/** In a title: the page teaches the use of something that is specified elsewhere. */
export const GUIDES: Words = new Words(
  "guide",
  "tutorial",
  "quickstart",
  "getting started",
  "how to",
  "using",
  "writing",
  "reference implementation",
);
/** In a prefix: the vendor is made up. */
export const SAMPLE_VENDORS: Words = new Words(
  ...["example*", "acme", "foo", "your*", "vendor"],
  ...["mycompany", "my company", "myorg", "my org", "myapp", "my app", "my server"],
);
/** In a label: its value looks like an identifier, but is something else. */
export const NOT_AN_EXTENSION: Words = new Words("repo*", "package", "module", "image", "source", "server");
export const ABOUT_REPOSITORY: Words = new Words("this repo* contains", "this repo* holds", "this repo* is");
export const PROPOSAL: Words = new Words("SEP", "proposal", "RFC");

/** In a heading: the section is about how this extension stands to another one. */
export const RELATION: Words = new Words("relation*", "interaction*", "compatib*", "migrat*", "dependenc*");
