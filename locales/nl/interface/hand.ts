export default {
  hand_point_control: "Klik op de knop, de link of het veld dat je bedoelt",
  hand_point_field: "Klik op het veld dat je bedoelt",
  hand_point_value: "Klik op de waarde die gelezen moet worden",
  hand_point_table: "Klik op de tabel of lijst die je wilt kopiëren",
  hand_escape: "De pagina krijgt je klik niet. Escape annuleert.",
  hand_missed: "Dat zou Tabhand niet terugvinden. Probeer iets anders.",
  hand_browse: "Eerst de pagina gebruiken",
  hand_browsing: "Ga naar wat je wilt aanwijzen",
  hand_pointNow: "Nu aanwijzen",
  hand_move: "Deze balk verplaatsen",
};
