// The errors that the loop tells apart.
import { MessageError } from "./english.ts";

/** The step was not done, and nothing reached the page. The message is for the model and the user. */
export class Refusal extends MessageError {}

/** The input would reach something that the model was not shown. */
export class Unseen extends Refusal {}

/** The page hangs, or shows a dialog that only a person can close. */
export class Blocked extends Error {}
