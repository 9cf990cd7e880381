import * as identifier from "../../../generator/read/words/identifier.js";
import * as pages from "../../../generator/read/words/pages.js";
import { advertised, ID, prose, read } from "../support.js";
import { coverage, reads } from "./support.js";

const covered = coverage(identifier, pages);
const ids = async (text) =>
  (await read(text.replaceAll("ID´", `${ID}\``).replaceAll("ID`", `${ID}\``))).extensions.map(({ id }) => id);
const finds = (template, phrases) => reads(ids, [ID], template, phrases);
const skips = (template, phrases) => reads(ids, [], template, phrases);
const EXAMPLE = `\n\n${advertised("server", {})}`;

finds(
  "%: ´ID´",
  `Extension identifier; Extension identifiers; Extension id; Extension URI; Extension key; Extension name;
  Extension namespace; Extension string; Capability identifier; 扩展标识符; 扩展标识; 扩展名; 拡張識別子; Proposed identifier; Provisional identifier;
  Canonical identifier; Official identifier; Draft identifier; Unique identifier; Full identifier; MCP extension`,
);
finds("## %\n\n´ID´", "Identification; Extension identification; Extension identity");
finds(
  "This extension is % ´ID´.",
  `identified as; identified by; known as; named; called; registered as; registered under;
  advertised as; advertised under; negotiated under; negotiated with; identified by the following reverse-DNS name`,
);
finds("The Ledger extension is % ´ID´.", "identified as");
finds("% a new extension, ´ID´.", "We propose");
finds("It is an extension % the identifier ´ID´.", "with");
finds("This extension % an identifier ´ID´.", "uses; has; reserves");
finds("The extension identifier % ´ID´.", "is; will be; shall be");
finds("The identifier % is ´ID´.", "for this extension; of this extension; for the extension; of the extension");
finds("% identifier is ´ID´.", "Its; The extension's; The extension’s");
finds(
  "% defines the ´ID´ extension.",
  "This SEP; This proposal; This document; This specification; This amendment; This page; This note; This contract; This profile; This RFC; This ADR",
);
finds("This SEP % a top-level extension, ´ID´.", "specifies; proposes; introduces; describes");
finds(`# Books\n\n% keeps books.${EXAMPLE}`, "This extension; This MCP extension; This optional extension");
finds(`# %${EXAMPLE}`, "SEP-1: Ledgers for Agents; Proposal: A ledger for books; RFC 2: Shared ledgers");
finds(
  `# SEP-1: Books\n\n- **Type**: Standards Track\n\nServers declare % so:${EXAMPLE}`,
  "this capability; this feature",
);
skips(`# SEP-1: Books\n\n- **Type**: Standards Track\n\n%${EXAMPLE}`, "Take any extension:");

skips(
  "% the extension named ´ID´.",
  `Take the existing one,; It runs alongside; It works together with; It extends; It supersedes;
  It replaces; It was previously; It was formerly; The legacy one is; It is unlike; A related one is; Its parent is; Take e.g.;
  Take for example; Take one such as; It would be; It could be; It might be; The meta is; The metadata key is; It builds on;
  It builds upon; It is built on; It depends on; A dependency is; A prerequisite is; It requires; It is on top of;
  Peers also support; Peers also declare; Peers co-negotiate; It is layered on`,
);
skips(
  prose("This SEP % a new extension."),
  "does not define; does not introduce; does not create; does not add; doesn't define",
);
skips(
  prose("It % extension identifier."),
  "defines no; introduces no; does not define another; does not define a separate; does not define its own",
);
finds(prose("It does not define %."), "a new extension point; any settings for the extension");
skips(prose("This SEP % the Ledger extension."), "extends; amends; modifies; updates; revises; adds totals to");
skips(`# SEP: Ledgers as groups\n\n**%:** it uses what there is.${EXAMPLE}`, "No new capability; No new extension");
skips(`# Extension %${EXAMPLE}`, "framework; lifecycle; versioning; negotiation; registry; support");
skips(
  "# %\n\nExtension id: ´ID´",
  "Decision log; Meeting notes; Charter; Changelog; Change log; Release notes; FAQ; Contributing; Test plan; Working session",
);
skips(prose("This repository % the extension."), "contains; holds; is for");
finds(
  "# Books\n\n## Ledger\n\nExtension id: ´ID´\n\n## % queues\n\nThis extension is identified as ´org.sample/queue´.",
  `Relation to;
  Interaction with; Compatibility with; Migration to; Dependency on`,
);

const pagesWith = (files) => async (name) => (await read("", files(name))).extensions[0].pages.length;
reads(
  pagesWith((name) => ({ [`specs/books/${name}.md`]: prose("Peers MUST log."), "specs/books/errors.md": "# Errors" })),
  2,
  "%",
  "index; README; overview; spec; specification",
);
reads(
  pagesWith((title) => ({ "specs/books/index.md": prose(""), "specs/books/more.md": `# ${title}` })),
  1,
  "%",
  "Client guide; Tutorial; Quickstart; Getting started; Examples; Template",
);
reads(
  pagesWith((title) => ({
    "specs/a.md": prose("[B](b.md)"),
    "specs/b.md": `# B\n\n## ${title}\n\nThis extension signs.`,
  })),
  1,
  "%",
  "Abstract; Introduction; Motivation",
);

const VENDORS = "org.bookish/loans";
const OF_VENDOR = `\n\n${advertised("server", {}).replace(ID, VENDORS)}`;
reads(ids, [VENDORS], `# %${OF_VENDOR}`, "Bridge contract; 桥接契约; Chapter 7");
skips(
  `# %${OF_VENDOR}`,
  "A guide; Tutorial; Quickstart; Getting started; How to lend; Using it; Writing a client; Rust reference implementation",
);
reads(ids, [VENDORS], `# Notes\n\n%: ´${VENDORS}´`, "Wire name; Kennung der Erweiterung; 目标 Profile");
skips(`# Notes\n\n%: ´${VENDORS}´`, "Repository; Package; Go module; Image; Source; Server");
reads(
  ids,
  [VENDORS],
  `# Notes\n\nIt has the % ´${VENDORS}´.\n\nIt stands among the capabilities.`,
  "MCP extension; extensión; Erweiterung; estensione; 扩展; 拡張; 확장; расширение",
);
reads(
  ids,
  [VENDORS],
  `# Notes\n\nThe desk % ´${VENDORS}´.`,
  "advertises; is advertised under; declares the; negotiates; has the capability",
);
reads(ids, [VENDORS], `# %\n\nIt has the extension ´${VENDORS}´.`, "Loans at the desk; RFC 8: Loans");
reads(ids, [VENDORS], `# Desk loans\n\nIt declares ´%´.\n\nIt declares ´${VENDORS}´.`, "org.bookish/fines");
skips(
  `# Notes\n\nIt % ´${VENDORS}´.`,
  "has the MCP extension; has capabilities, and builds on the extension; has capabilities. It logs to",
);
reads(ids, [VENDORS], `# %\n\nA tool has ´_meta["${VENDORS}"]´.`, "Loans; Profile: loans at a desk");
skips(`# %\n\nA tool has ´_meta["${VENDORS}"]´.`, "The desk; Using loans");
skips(
  "# Notes\n\nIt declares the ´%/loans´ capability.",
  "com.example; acme; com.foo; your-org; vendor; mycompany; my-company; myorg; my-org; myapp; my-app; my-server",
);

covered();
