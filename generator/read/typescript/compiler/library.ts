/** The standard library, as far as it bears on JSON. The compiler's own takes far longer to load than any spec. */
export const LIBRARY = `
interface Object {}
interface Function {}
interface CallableFunction {}
interface NewableFunction {}
interface IArguments {}
interface RegExp {}
interface String {}
interface Number {}
interface Boolean {}
interface ReadonlyArray<Item> { readonly length: number; readonly [index: number]: Item }
interface Array<Item> { length: number; [index: number]: Item }
declare const Object: { freeze<const Value>(value: Value): Readonly<Value> };
type PropertyKey = string | number | symbol;
type Record<Keys extends PropertyKey, Value> = { [Key in Keys]: Value };
type Partial<Type> = { [Key in keyof Type]?: Type[Key] };
type Required<Type> = { [Key in keyof Type]-?: Type[Key] };
type Readonly<Type> = { readonly [Key in keyof Type]: Type[Key] };
type Pick<Type, Keys extends keyof Type> = { [Key in Keys]: Type[Key] };
type Omit<Type, Keys extends PropertyKey> = Pick<Type, Exclude<keyof Type, Keys>>;
type Exclude<Union, Unwanted> = Union extends Unwanted ? never : Union;
type Extract<Union, Wanted> = Union extends Wanted ? Union : never;
type NonNullable<Type> = Type & {};
type NoInfer<Type> = intrinsic;
type Uppercase<Text extends string> = intrinsic;
type Lowercase<Text extends string> = intrinsic;
type Capitalize<Text extends string> = intrinsic;
type Uncapitalize<Text extends string> = intrinsic;
`;
