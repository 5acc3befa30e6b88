export default {
  notice_serverSlow: "It did not answer within {count} seconds.",
  notice_serverLarge: "Its reply is over {count} MB.",
  notice_serverForbids:
    "{host} forbids the request. Check the token, and that the server allows an extension's origin.",
  notice_serverToken: "{host} refused the token. Add the server again with a valid one.",
  notice_serverFailed: "The request to {host} failed.",
  notice_serverAbsent:
    "No MCP server answers at that address on {host}. Check that it runs, and speaks Streamable HTTP. ({detail})",
  notice_serverName: "A server's name is up to 20 letters, digits and hyphens, and begins with a letter.",
  notice_serverPassword: "Leave the password out of the address, and give a token.",
  notice_tokenCharacters: "A token holds no spaces or special characters. Paste it without the word Bearer.",
  notice_serverGone: "That server has been removed.",
  notice_tooManyTools: "The servers would have more than {count} tools together. Remove one first.",
  notice_serverUnusable: "The server could not be used.",
  notice_serverReason: "The reason, as untrusted text: {text}",
} as const;
