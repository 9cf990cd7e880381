// The build replaces this module with just the parts of ts-morph's compiler that read/ uses, which loads much faster.
export { ts } from "ts-morph";
