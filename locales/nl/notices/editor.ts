export default {
  notice_nameUnknown:
    "Stap {number} bevat {name}, en dat is geen parameter. Voeg die parameter toe, of schrijf {text} om de accolades zelf in te voeren.",
  notice_nameUnread:
    "Stap {number} gebruikt {name} waar het geen waarde heeft: vóór de stap die het leest, of buiten zijn lus.",
  notice_trialEnded: "De proef kwam tot stap {number}, de eerste die iets zou verzenden. Er is niets verzonden.",
  notice_batchLacksColumn:
    'De routine heeft nu "{name}" nodig, en dat ontbreekt in deze rijen. Voer haar opnieuw uit op het bestand: de rijen die klaar zijn worden overgeslagen.',
  notice_stepNeeded: "Deze stap kan niet worden weggelaten. Doe hem, of roep give_up aan.",
  notice_modelDroppedStep: "Een model heeft stap {numbers} weggelaten, want de pagina heeft die niet meer.",
  notice_rowOnlyTried: "Alleen ingevuld, want de routine heeft geen stap die de rij verzendt.",
  notice_rowInTrial: "Het was maar een proef, en er is niets verzonden.",
  notice_nameUnknownAtStart: "De startpagina bevat {name}, en dat is geen parameter.",
};
