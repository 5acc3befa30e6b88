export default {
  notice_clientGaveUp: "The agent stopped waiting, so the rest was not done.",
  notice_clientNoWindow:
    "This needs the user’s approval, and the browser has no window in which to ask, so it was refused and not sent. The user can start the command without --headless, or with --yes.",
  notice_clientLeft: "The agent or script has disconnected.",
  notice_clientLost: "The connection to the agent or script was lost, because the browser or Tabhand started anew.",
  notice_clientDone: "The agent has finished in this tab.",
  notice_clientMoved: "The agent was handed another tab.",
  notice_clientIdle: "The agent did nothing for {count} minutes, so it has left this tab.",
  notice_clientRefused: "The user has not allowed this program to use their browser.",
  notice_clientForbidden: "An outside program may not do that. Only the user can, in Tabhand itself.",
  notice_clientVersion: "The tabhand command and the extension don’t understand each other. Update both.",
} as const;
