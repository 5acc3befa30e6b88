import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Profile } from "../src/protocol/profile.ts";

export const ProfileContext = createContext<Profile | undefined>(undefined);

/** The settings as they are now. Nothing is shown before they have loaded. */
export function useProfile(): Profile {
  return useContext(ProfileContext) as Profile;
}
