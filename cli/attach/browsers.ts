// Where each browser looks for a user's native hosts. See
// https://developer.chrome.com/docs/extensions/develop/concepts/native-messaging#native-messaging-host-location and
// https://developer.mozilla.org/docs/Mozilla/Add-ons/WebExtensions/Native_manifests#manifest_location

import { homedir } from "node:os";
import { join } from "node:path";
import type { BrowserName } from "../launcher/driver.ts";

export interface HostPlace {
  title: string;
  engine: BrowserName;
  /** The browser's own folder, which shows that this user has it. */
  home: string;
  /** The names under which its program may be on the PATH, for one that has never been opened. */
  programs: string[];
  /** A folder that takes the host's manifest, or else a key of the registry that names it. */
  hosts: { folder: string } | { key: string };
}

const CHROMIUM_BROWSERS = [
  { title: "Chrome", linux: "google-chrome", darwin: "Google/Chrome", win32: "Google\\Chrome" },
  { title: "Chromium", linux: "chromium", darwin: "Chromium", win32: "Chromium" },
  { title: "Edge", linux: "microsoft-edge", darwin: "Microsoft Edge", win32: "Microsoft\\Edge" },
  {
    title: "Brave",
    linux: "BraveSoftware/Brave-Browser",
    darwin: "BraveSoftware/Brave-Browser",
    win32: "BraveSoftware\\Brave-Browser",
  },
];

/** Chromium reads the hosts in whichever folder it keeps its profiles in. */
export function placeIn(title: string, home: string, programs: string[] = []): HostPlace {
  return { title, engine: "chrome", home, programs, hosts: { folder: join(home, "NativeMessagingHosts") } };
}

export function hostPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, user = homedir()): HostPlace[] {
  const firefox = { title: "Firefox", engine: "firefox" as const, programs: ["firefox", "firefox-esr"] };
  if (platform === "win32") {
    const { LOCALAPPDATA = join(user, "AppData", "Local"), APPDATA = join(user, "AppData", "Roaming") } = env;
    const keyOf = (name: string): HostPlace["hosts"] => ({ key: `HKCU\\Software\\${name}\\NativeMessagingHosts` });
    return [
      ...CHROMIUM_BROWSERS.map(({ title, win32 }) => ({
        ...placeIn(title, join(LOCALAPPDATA, win32)),
        hosts: keyOf(win32),
      })),
      { ...firefox, home: join(APPDATA, "Mozilla", "Firefox"), hosts: keyOf("Mozilla") },
    ];
  }
  if (platform === "darwin") {
    const support = join(user, "Library", "Application Support");
    const places = CHROMIUM_BROWSERS.map(({ title, darwin }) => placeIn(title, join(support, darwin)));
    // On macOS, Brave reads Chrome's hosts in place of its own.
    const brave = { ...(places.at(-1) as HostPlace), hosts: (places[0] as HostPlace).hosts };
    const folder = join(support, "Mozilla", "NativeMessagingHosts");
    return [...places.slice(0, -1), brave, { ...firefox, home: join(support, "Firefox"), hosts: { folder } }];
  }
  const config = env.XDG_CONFIG_HOME || join(user, ".config");
  const programOf = (folder: string): string => folder.replace(/.*\//, "").toLowerCase();
  const mozilla = join(user, ".mozilla");
  return [
    ...CHROMIUM_BROWSERS.map(({ title, linux }) => placeIn(title, join(config, linux), [programOf(linux)])),
    { ...firefox, home: mozilla, hosts: { folder: join(mozilla, "native-messaging-hosts") } },
  ];
}
