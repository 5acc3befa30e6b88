// The first run's connection test is remembered with the drafts until it has passed. The popup closes at any click
// beside it, and a rejected key must still be reported when it opens again.

/** Present from the first run's save until the test passes, or until another connection is saved. */
export const TRIAL = "trial";

/** Why the test failed, if it has. */
export const TRIAL_PROBLEM = `${TRIAL}/problem`;
