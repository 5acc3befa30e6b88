export const MOST_ATTACHMENTS = 20;

/**
 * The limit on the files that are sent with one message. In base64 they must fit a message between extension pages, of
 * 64 MiB.
 */
export const MOST_ATTACHED_BYTES = 40_000_000;

/** The rows of one spreadsheet. */
export const MOST_ROWS = 100_000;

/** A download that gains no byte for this long is given up. */
export const LONGEST_STALL_MS = 120_000;
