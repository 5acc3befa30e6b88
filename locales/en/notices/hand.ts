export default {
  notice_handNoPage: "Open the site in a tab first.",
  notice_handPageClosed: "The browser keeps extensions out of this page. Go to the site, and try again.",
};
