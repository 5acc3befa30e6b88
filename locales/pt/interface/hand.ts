export default {
  hand_point_control: "Clique no botão, link ou campo que quer indicar",
  hand_point_field: "Clique no campo que quer indicar",
  hand_point_value: "Clique no valor a ler",
  hand_point_table: "Clique na tabela ou lista a copiar",
  hand_escape: "A página não recebe o seu clique. Escape cancela.",
  hand_missed: "O Tabhand não acharia isso de novo. Tente outra coisa.",
  hand_browse: "Usar a página primeiro",
  hand_browsing: "Vá até o que quer indicar",
  hand_pointNow: "Indicar agora",
  hand_move: "Mover esta barra",
};
