import { isFields } from "../values.js";
import { checkIcon, type IconPolicy } from "./check.js";
import type { Icon } from "./icon.js";

export interface PickOptions extends IconPolicy {
  /** The edge, in device pixels, of the square that the icon will fill. */
  size?: number | undefined;
  /** The theme of the background. */
  theme?: "light" | "dark" | undefined;
}

export interface Presentation {
  /** Plain text, never empty. */
  label: string;
  icon?: Icon;
}

/** The safe icon that best suits the theme and then the size. Takes anything: what isn't a safe icon is skipped. */
export function pickIcon(icons: unknown, options: PickOptions = {}): Icon | undefined {
  if (!Array.isArray(icons)) return undefined;
  const { theme, size } = options;
  return icons
    .filter((icon): icon is Icon => checkIcon(icon, options).ok)
    .sort((a, b) => themeCost(a, theme) - themeCost(b, theme) || sizeCost(a, size) - sizeCost(b, size))[0];
}

/** How to show a tool, resource, resource template, prompt or implementation. */
export function presentation(item: unknown, options: PickOptions = {}): Presentation {
  const { title, annotations, name, uri, uriTemplate, icons } = isFields(item) ? item : {};
  const label = [title, isFields(annotations) && annotations.title, name, uri, uriTemplate].find(isText) ?? "Untitled";
  const icon = pickIcon(icons, options);
  return icon ? { label, icon } : { label };
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

function themeCost(icon: Icon, theme: PickOptions["theme"]): number {
  if (icon.theme === theme) return 0;
  return icon.theme === undefined ? 1 : 2;
}

const COST = { exact: 0, any: 1, larger: 2, smaller: 3, unreadable: 4 };

/** Scaling down looks better than scaling up. The fraction puts the nearest first within each group. */
function sizeCost({ sizes = [] }: Icon, wanted: number | undefined): number {
  if (wanted === undefined) return COST.exact;
  const costs = (sizes.length > 0 ? sizes : ["any"]).map((size) => {
    if (size.toLowerCase() === "any") return COST.any;
    const [, width, height] = /^(\d{1,6})x(\d{1,6})$/i.exec(size) ?? [];
    const edge = Math.max(Number(width), Number(height));
    if (edge === wanted) return COST.exact;
    if (edge > wanted) return COST.larger + (1 - wanted / edge);
    return edge > 0 ? COST.smaller + (1 - edge / wanted) : COST.unreadable;
  });
  return costs.reduce((least, cost) => Math.min(least, cost));
}
