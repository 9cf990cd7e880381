export { checkIcon, type IconCheck, type IconImage, type IconPolicy } from "./check.js";
export { Icon } from "./icon.js";
export { type IconFetch, type LoadOptions, loadIcon } from "./load.js";
export { type PickOptions, type Presentation, pickIcon, presentation } from "./pick.js";
export { tolerateIcons } from "./tolerate.js";
