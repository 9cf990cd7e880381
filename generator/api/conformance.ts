export type { TestConfig } from "../model/config.js";
