export default {
  notice_loopInLoop: "Uma repetição não pode ficar dentro de outra.",
  notice_blockUnopened: "Este passo não pertence a nenhuma condição ou repetição.",
  notice_blockUnclosed: "Esta condição ou repetição não tem fim.",
};
