export default {
  notice_handNoPage: "Abra primeiro o site em uma aba.",
  notice_handPageClosed: "O navegador não permite extensões nesta página. Vá ao site e tente de novo.",
};
