import type { English } from "../../locales/index.ts";
import type { ImageFormat } from "../ports/computer.ts";
import type { HostedKind } from "../ports/planner.ts";
import type { Connection } from "../schema/settings.ts";

/** The API that requests are written in. Several providers can share one, and each has an adapter in `index.ts`. */
export type Protocol = "responses" | "generate-content" | "messages" | "chat-completions";

/** A well-known server, whose address the user then need not type. */
export interface Preset {
  name: string;
  baseUrl: string;
  keyPage?: string;
  /** Where the user signs in, and where the code of that sign-in is exchanged for a key. */
  grantsKey?: { page: string; exchange: string };
}

/**
 * All that the rest of Tabhand may know about a provider. A descriptor is plain data and imports only types, because
 * the popup loads every descriptor for its first paint.
 */
export interface Descriptor {
  name: string;
  protocol: Protocol;

  /** The model or the address is empty where only the user can know it. */
  defaults: Connection;
  /** The placeholder of the address field, for a provider that has no default address. */
  exampleAddress?: string;
  presets?: readonly Preset[];
  /** Says whether a request names a model, or the user's own deployment of a model. */
  modelField: "model" | "deployment";
  /** The start of this provider's model ids. It decides which models of the price list the form suggests. */
  modelPrefix?: string;
  /** The messages that the connection form shows under its fields, in place of the usual ones. */
  hints?: Partial<Record<"provider" | "model" | "address", keyof English>>;

  needsKey: boolean;
  /** The environment variable from which the command reads the key. */
  keyVariable: string;
  /** The web page where a user creates a key. */
  keyPage?: string;
  /** The sign-in that can take the place of a key. */
  signIn?: "entra";

  imageFormat: ImageFormat;
  /** The optional fields of a `Connection` that the provider honours. Screenshots can always be sent inline. */
  options: { screenshots: readonly ("file" | "url")[]; chain: boolean; preview: boolean };

  /** Without a computer tool of the provider's own, the model acts through our `computer_actions` function, or from text alone. */
  hasComputerTool: boolean;
  /** The tools that the provider runs itself and that the user turns on with a switch, in the order of the switches. */
  hostedTools: readonly Exclude<HostedKind, "files">[];
  /** The user either manages the stores for file search in our settings, or makes them elsewhere and enters their ids. */
  fileStores?: "managed" | "by-id";
  /** The tools of ours that are offered only to the models of providers that list them. */
  extraTools: readonly "history"[];
  /** Present where the provider can hold a spoken conversation. */
  voice?: { defaultModel: string };

  /** The form of a function's result that this provider is most likely to refuse. The connection test sends that form. */
  doubtfulResult: "with-image" | "without-image";
}
