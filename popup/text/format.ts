import { t } from "./t.ts";

/** Uses the browser's locale, unless Tabhand lacks its language: a unit's name must match the sentence around it. */
function locale(): string | undefined {
  const language = t("app_language");
  return navigator.language.startsWith(language) ? undefined : language;
}

const unit = (value: number, name: string, unitDisplay: "narrow" | "short" | "long"): string =>
  value.toLocaleString(locale(), { style: "unit", unit: name, unitDisplay, maximumFractionDigits: 1 });

export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (!minutes) return unit(seconds, "second", "narrow");
  if (minutes < 60) return `${unit(minutes, "minute", "narrow")} ${unit(seconds % 60, "second", "narrow")}`;
  return `${unit(Math.floor(minutes / 60), "hour", "narrow")} ${unit(minutes % 60, "minute", "narrow")}`;
}

export function formatMinutes(minutes: number): string {
  return unit(minutes, "minute", "long");
}

/** A cost under a cent keeps two digits, so that it never reads as free. */
export function formatDollars(dollars: number): string {
  const digits = dollars > 0 && dollars < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return dollars.toLocaleString(locale(), { style: "currency", currency: "USD", ...digits });
}

export function formatNumber(count: number): string {
  return count.toLocaleString(locale());
}

export function formatCount(count: number): string {
  return count.toLocaleString(locale(), { notation: "compact" });
}

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? unit(bytes / 1e6, "megabyte", "short") : unit(bytes / 1e9, "gigabyte", "short");
}

/** Formats the size of one file, which may be only a few bytes. */
export function formatSize(bytes: number): string {
  return bytes < 1e6 ? unit(Math.ceil(bytes / 1000), "kilobyte", "short") : formatBytes(bytes);
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}
