export default {
  notice_handNoPage: "Open de site eerst in een tabblad.",
  notice_handPageClosed: "De browser laat op deze pagina geen extensies toe. Ga naar de site en probeer het opnieuw.",
};
