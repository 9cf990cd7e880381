import type { Side } from "../../guards.js";
import type { Fields } from "../../values.js";
import type { Callable, SDK_FUNCTIONS } from "../core/methods.js";
import type { Definition } from "../definition.js";

/** The types of one extension. */
export interface Types {
  client: unknown;
  server: unknown;
  /** The sides that needn't list the extension in their capabilities. */
  undeclared: Side;
  /** Each request maps to `{ params, result }`, each notification to `{ params }`. */
  fromClient: object;
  fromServer: object;
  /** The requests that every server has to answer. */
  mandatory: string;
  /** For each core method, the `params` and `result` that the extension adds, and its `resultTypes` by name. */
  core: object;
}

/** `types` is never set. It lets one extension's `call` know the types of another. */
export type TypedDefinition<T extends Types> = Definition & { readonly types?: T };

/** An extension's module, as `import * as` gives it. */
export interface ExtensionModule {
  readonly pluginDefinition: TypedDefinition<Types>;
}

/** The fields of the core protocol that may stand beside an extension's own. */
export interface CoreFields {
  _meta?: Fields | undefined;
  /** Asks for the page after the one that had this `nextCursor`. */
  cursor?: string | undefined;
  nextCursor?: string | undefined;
  /** How long the result may be cached, in milliseconds. */
  ttlMs?: number | undefined;
  cacheScope?: "public" | "private" | undefined;
  resultType?: "complete" | undefined;
}

export type Message<Own, Beside extends keyof CoreFields> = Own & Pick<CoreFields, Beside>;

/** Unlike `Omit`, this keeps the fields of a type that has an index signature. */
export type WithoutResultType<Result> = { [Field in keyof Result as Exclude<Field, "resultType">]: Result[Field] };

/** What a handler returns. The plugin puts in the usual `resultType` where the spec requires it. */
export type Answer<Result> = Result extends { resultType: "complete" }
  ? Message<WithoutResultType<Result>, "resultType">
  : Result;

export type Requests<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends { result: unknown } ? Name : never;
}[keyof Methods];
export type Notifications<Methods> = Exclude<keyof Methods, Requests<Methods>>;

/** `Holder[Key]`, for each member of a union that has the key. */
export type At<Holder, Key> = Holder extends unknown ? (Key extends keyof Holder ? Holder[Key] : never) : never;
type KeysOf<Holder> = Holder extends unknown ? keyof Holder : never;
type Merged<Holder> = { [Key in KeysOf<Holder>]: At<Holder, Key> };

/** The types of a plugin that serves several revisions. */
export type Spanning<T extends Types> = {
  [Key in keyof Types]: Key extends "fromClient" | "fromServer" | "core" ? Merged<T[Key]> : T[Key];
};

type OrAnything<T> = [T] extends [never] ? unknown : T;
export type Added<T extends Types, Method, Part> = OrAnything<At<At<T["core"], Method>, Part>>;

export type ResultTypes<T extends Types, Method> = Merged<At<At<T["core"], Method>, "resultTypes">>;
export type ResultTypeOf<T extends Types, Method, Name> = At<ResultTypes<T, Method>, Name> & { resultType: Name };

/** The types of a core request are those of the SDK that the client comes from. */
type SdkFunction<Client, Method extends Callable> = At<Client, (typeof SDK_FUNCTIONS)[Method]>;
type SdkParams<Run> = Run extends (params: infer Params, ...more: never[]) => unknown ? NonNullable<Params> : Fields;
type SdkResult<Run> = Run extends (...args: never[]) => Promise<infer Result> ? Result : Fields;
type OrFields<T> = [T] extends [never] ? Fields : T;

export type CoreParams<T extends Types, Client, Method extends Callable> = OrFields<
  SdkParams<SdkFunction<Client, Method>>
> &
  Partial<Added<T, Method, "params">>;

export type CoreResult<T extends Types, Client, Method extends Callable> =
  | Message<OrFields<SdkResult<SdkFunction<Client, Method>>> & Partial<Added<T, Method, "result">>, "resultType">
  | OwnResult<T, Method>;

type OwnResult<T extends Types, Method> = {
  [Name in keyof ResultTypes<T, Method>]: ResultTypeOf<T, Method, Name>;
}[keyof ResultTypes<T, Method>];

/** The result types that any of these extensions has for a method. */
export type ResultOfModules<Module extends ExtensionModule, Method> = Module extends unknown
  ? OwnResult<NonNullable<Module["pluginDefinition"]["types"]>, Method>
  : never;

/** The empty list that lets a result type pass for the result that the SDK expects of a callback. */
export type Filler<Method> = OrAnything<
  At<{ "tools/call": { content: [] }; "prompts/get": { messages: [] }; "resources/read": { contents: [] } }, Method>
>;
