export default {
  notice_handNoPage: "Open the site in a tab first.",
  notice_handPageClosed: "The browser keeps extensions out of this page. Go to the site, and try again.",
  notice_handRecording: "A recording is under way. Press Done in its bar first.",
  notice_handTabTaken: "A task is using this tab. Stop it first, or record in another tab.",
};
