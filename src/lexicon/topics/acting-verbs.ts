// The verbs by which a plain link can change something. They are apart from the other words, as pages' shims bundle them.

/** In an address, these are commands wherever they stand. "Un" or "de" may come before any of them. */
export const ACTING_VERBS =
  "delete|del|remove|destroy|purge|erase|approve|reject|accept|decline|activate|enable|disable|toggle|cancel|close|" +
  "reopen|subscribe|revoke|grant|restore|publish|suspend|promote|demote|resend|reset|move|mark|assign|install|" +
  "duplicate|truncate|kill|restart|rollback|revert|wipe|terminate|reboot|unlink|detach";

/** These may also name a page or a folder, as "trash" does, so in a path they need a token beside them. */
export const ACTING_NOUNS =
  "trash|spam|archive|star|like|vote|upvote|downvote|follow|watch|flag|pin|lock|block|ban|send|pay|clear|empty|drop|" +
  "stop|complete|done|merge|clone|join|leave";
