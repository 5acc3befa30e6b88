export default {
  notice_loopInLoop: "Een herhaling kan niet in een andere herhaling staan.",
  notice_blockUnopened: "Deze stap hoort bij geen enkele voorwaarde of herhaling.",
  notice_blockUnclosed: "Deze voorwaarde of herhaling heeft geen einde.",
};
