export default {
  notice_handNoPage: "Open de site eerst in een tabblad.",
  notice_handPageClosed: "De browser laat op deze pagina geen extensies toe. Ga naar de site en probeer het opnieuw.",
  notice_handRecording: "Er loopt al een opname. Druk eerst op Klaar in de balk ervan.",
  notice_handTabTaken: "Een taak gebruikt dit tabblad. Stop die eerst, of neem op in een ander tabblad.",
};
