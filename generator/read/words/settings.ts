import { Words } from "./words.js";

export const SETTINGS: Words = new Words(
  ...["setting", "settings", "设置", "設定", "설정", "einstellungen", "ajustes", "réglages", "настройки"],
);

/** What else a title may call a side's settings. */
export const CONFIGURATION: Words = new Words("configuration", "options", "配置", "configuración", "paramètres");

export const CAPABILITY: Words = new Words("capabilit*", "能力");

/** In a title: the section is about how the extension is declared. */
export const NEGOTIATION: Words = new Words(
  ...[
    "negotiat*",
    "capabilit*",
    "advertis*",
    "declar*",
    "announc*",
    "activation",
    "detecting",
    "handshake",
    "opt in",
    "initializ*",
    "协商",
    "能力",
    "声明",
    "宣言",
    "선언",
  ],
);

/** Before "settings": they are the extension's, and not a sandbox's or a user's. */
export const SETTINGS_OWNERS: Words = new Words(
  "extension*",
  "extension's",
  "capability",
  "following",
  "these",
  "its",
  "advertised",
);
/** After "settings", to the same effect. */
export const SETTINGS_PARTS: Words = new Words("object", "schema", "fields");
/** Other names for the settings. */
export const SETTINGS_HINTS: Words = new Words(
  ...["capability object", "capability field*", "capability options", "capability flags", "capability properties"],
  ...["capability value", "declaration fields", "sub capabilit*", "configuration object", "advertisement", "配置"],
);
/** What an extension is declared with. */
export const VALUE: Words = new Words("value", "object", "fields");
/** What a side declares that has the other side's settings. */
export const SAME_SETTINGS: Words = new Words(
  ...["same settings", "same object", "same shape", "same fields", "same entry", "same value", "same declaration"],
  ...["same capability", "identical settings", "identical object"],
);
/** Before the settings that a side lacks, where it has the other side's. */
export const EXCEPT: Words = new Words("except", "without", "minus", "omit*");
/** What a side does with the other's settings that makes them its own too. */
export const ECHOES: Words = new Words("echoes", "mirrors");
/** What stands shortly before "settings" where there are none. */
export const NONE: Words = new Words("no", "not define any", "not have any");
/** What else the fields in a section on negotiation may be of. */
export const OTHER_OBJECTS: Words = new Words("meta", "params", "parameters", "error");

/** The last word in the name of a type of settings. */
export const SETTINGS_TYPES: Words = new Words(
  "setting",
  "capability",
  "capabilitie",
  "config",
  "configuration",
  "option",
);
/** The other words that such a name may have, beside those of the extension's own name. */
export const TYPE_FILLERS: Words = new Words("mcp", "client", "server", "extension", "ext", "object", "schema", "v");

/** What stands between "settings" and the name of one. */
export const HOLDS: Words = new Words(
  "whose",
  "with",
  "has",
  "have",
  "contain*",
  "carr*",
  "hold*",
  "includ*",
  "passing",
  "names",
  "lists",
);
/** What else a side's settings are called, after "its". */
export const ENTRY: Words = new Words("entry", "object", "value", "declaration");
/** In a sentence: what it names comes on top of what an example shows. */
export const BESIDES: Words = new Words("additionally", "in addition", "one more", "a further");
/** Before a name: it is a value, a sample or something else than a setting. */
export const LEADS_AWAY: Words = new Words(
  ...["is", "are", "be", "being", "of", "as", "to", "or", "either", "e.g.", "currently", "always", "="],
  ...["from", "in", "by", "see", "via", "through", "for", "on", "at", "like", "not", "no", "without", "tool*", "call*"],
);
/** After a name, to the same effect. */
export const OTHER_THINGS: Words = new Words(
  ...[
    "tool*",
    "method*",
    "request*",
    "result*",
    "respons*",
    "notification*",
    "header*",
    "argument*",
    "capabilit*",
    "URL",
  ],
);
/** What follows one of these is about the consequences of declaring. */
export const TURNS_AWAY: Words = new Words("so", "because", "when", "if", "unless", "until", "before", "after", "then");
export const INCLUDES: Words = new Words("include", "provide", "specify", "set");
export const FIELD_NOUNS: Words = new Words(
  "field",
  "setting",
  "member",
  "property",
  "properties",
  "element",
  "key",
  "array",
  "flag",
);
export const FIELD_IN_OTHER_LANGUAGES: Words = new Words(
  "campo",
  "champ",
  "feld",
  "поле",
  "字段",
  "参数",
  "フィールド",
  "필드",
);
