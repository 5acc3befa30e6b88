import { expect, test } from "vitest";
import { hostPlaces } from "./browsers.ts";

const hostsOn = (platform, env = {}) =>
  Object.fromEntries(hostPlaces(platform, env, "/u").map(({ title, hosts }) => [title, hosts.folder ?? hosts.key]));

test("on Linux, Chromium's kin follow XDG_CONFIG_HOME, and Firefox does not", () => {
  expect(hostsOn("linux", { XDG_CONFIG_HOME: "/c" })).toEqual({
    Chrome: "/c/google-chrome/NativeMessagingHosts",
    Chromium: "/c/chromium/NativeMessagingHosts",
    Edge: "/c/microsoft-edge/NativeMessagingHosts",
    Brave: "/c/BraveSoftware/Brave-Browser/NativeMessagingHosts",
    Firefox: "/u/.mozilla/native-messaging-hosts",
  });
});

test("macOS has folders, and Windows has keys of the user's own registry", () => {
  expect(hostsOn("darwin")).toMatchObject({
    Edge: "/u/Library/Application Support/Microsoft Edge/NativeMessagingHosts",
    Firefox: "/u/Library/Application Support/Mozilla/NativeMessagingHosts",
  });
  expect(hostsOn("win32")).toMatchObject({
    Chrome: String.raw`HKCU\Software\Google\Chrome\NativeMessagingHosts`,
    Firefox: String.raw`HKCU\Software\Mozilla\NativeMessagingHosts`,
  });
});
