// The names of the ports over which documents report what the user does by hand. This file loads no schema.

/** The background opens this one while the user points at something. */
export const POINTING_PORT = "pointing";

/** A document opens this one while it is recorded, so that a message on it also wakes a background that has stopped. */
export const RECORDING_PORT = "recording";
