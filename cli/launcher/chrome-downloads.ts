import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const ALLOW = 1;

/**
 * Chromium asks before a page saves a second file without a person's click, and a command has nobody to answer. Its
 * setting lasts in the profile, so each start writes it anew.
 */
export function allowSeveralDownloads(folder: string, isAllowed: boolean): void {
  const path = join(folder, "Default", "Preferences");
  let preferences: { profile?: { default_content_setting_values?: { automatic_downloads?: number } } };
  try {
    preferences = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  } catch {
    // Chromium sets a damaged file aside by itself.
    return;
  }
  preferences.profile ??= {};
  preferences.profile.default_content_setting_values ??= {};
  const settings = preferences.profile.default_content_setting_values;
  if ((settings.automatic_downloads === ALLOW) === isAllowed) return;
  settings.automatic_downloads = isAllowed ? ALLOW : undefined;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(preferences), { mode: 0o600 });
}
