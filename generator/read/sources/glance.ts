import { posix } from "node:path";
import { pascalCase } from "../../model/names.js";
import type { Tree } from "../../model/tree.js";
import { attempt } from "../problems.js";
import { coreType } from "../typescript/core.js";
import { isMethod } from "../typescript/messages.js";
import { TYPESCRIPT_FILE } from "./search.js";

/** What a file shows without the compiler, which is enough to tell whose it is. */
export interface Glance {
  file: string;
  /** The names of its types. */
  types: string[];
  /** The methods that it gives as a value or a key, as opposed to listing them among others. */
  methods: ReadonlySet<string>;
  /** What has the form of an extension's identifier, also in comments, in the order of the text. */
  identifiers: string[];
  /** It is a copy of the core protocol's types. */
  isCore: boolean;
  /** It defines classes, or functions other than type guards, or builds schemas at run time. */
  isImplementation: boolean;
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)/g;
const VALUE_OR_KEY = /[:=<]\s{0,20}(?:\[\s{0,20})?["']([^"'\s]+)["'](?!\s{0,20}\|)|["']([^"'\s]+)["']\??:/g;
const IDENTIFIER = /(?<![\w./@-])[a-z][\w-]*(?:\.[\w-]+)+\/[\w.-]*\w/gi;
const TYPE_NAME = /^[ \t]*(?:export +)?(?:declare +)?(?:interface|(?:const +)?enum|type(?= +[\w$]+ *[<=])) +([\w$]+)/gm;
const CODE =
  /^(?:export +)?(?:default +)?(?:abstract +)?(?:class |(?:async +)?function(?![^{]{0,400}\): *\w+ is )|const +\w+ *= *z\b)/m;
/** No copy of the core's types lacks all of these. A generated schema file also repeats the core types that it uses. */
const SIGNS_OF_CORE = { source: ["JSONRPCRequest", "CallToolResult"], schema: ["JSONRPCMessage", "ClientRequest"] };

const glances = new WeakMap<Tree, Map<string, Glance | undefined>>();

/** Undefined if the file can't be read. */
export function glanceAt(tree: Tree, file: string): Glance | undefined {
  const known = glances.get(tree) ?? new Map<string, Glance | undefined>();
  glances.set(tree, known);
  if (!known.has(file)) {
    const text = attempt([], () => tree.read(file));
    known.set(file, text === undefined ? undefined : glanceOf(file, text));
  }
  return known.get(file);
}

function glanceOf(file: string, text: string): Glance {
  const code = text.replace(COMMENT_OR_STRING, "$1");
  const strings = [...code.matchAll(VALUE_OR_KEY)].map(([, value, key]) => value ?? key ?? "");
  const isSource = TYPESCRIPT_FILE.test(file);
  const types = isSource ? [...code.matchAll(TYPE_NAME)].map(([, name = ""]) => name) : definitionNames(file, code);
  const signs = SIGNS_OF_CORE[isSource ? "source" : "schema"];
  return {
    ...{ file, types },
    methods: new Set(strings.filter(isMethod)),
    identifiers: [...new Set(text.match(IDENTIFIER))],
    isCore: signs.some((name) => types.includes(name)) && 2 * types.filter(coreType).length > types.length,
    isImplementation: isSource && CODE.test(code),
  };
}

function definitionNames(file: string, json: string): string[] {
  if (!/"(?:\$defs|definitions|properties)"\s*:\s*\{/.test(json)) return [];
  const keys = [...json.matchAll(/"([A-Z]\w*)"\s*:\s*\{|"title"\s*:\s*"([A-Z]\w*)"/g)];
  return keys.length > 0 ? [...new Set(keys.map(([, key, title]) => key ?? title ?? ""))] : [typeNameOf(file)];
}

/** `LedgerEntry` for `ledger-entry.schema.json`. */
export function typeNameOf(file: string): string {
  return pascalCase(posix.basename(file).replace(/(?:\.schema)?\.jsonc?$/i, ""));
}
