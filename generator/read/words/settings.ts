import { Words } from "./words.js";

export const SETTINGS: Words = new Words(
  ...["setting", "settings", "设置", "設定", "설정", "einstellungen", "ajustes", "réglages", "настройки"],
);

/** In a title: the section is about how the extension is declared. */
export const NEGOTIATION: Words = new Words(
  ...["negotiat*", "capabilit*", "advertis*", "declar*", "handshake", "opt in", "initializ*"],
  ...["协商", "能力"],
);

/** What else a title may call a side's settings. */
export const CONFIGURATION: Words = new Words("configuration", "options", "配置", "configuración", "paramètres");
