export default {
  notice_loopInLoop: "A loop can't lie inside another loop.",
  notice_blockUnopened: "This step belongs to no condition or loop.",
  notice_blockUnclosed: "This condition or loop has no end.",
};
