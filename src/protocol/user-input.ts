/** The name of the port on which documents report the user's own input while their run waits. */
export const USER_INPUT_PORT = "user-input";
