export default {
  notice_nameUnknown:
    "O passo {number} tem {name}, que não é um parâmetro. Adicione esse parâmetro, ou escreva {text} para inserir as próprias chaves.",
  notice_nameUnread:
    "O passo {number} usa {name} onde ele não tem valor: antes do passo que o lê, ou fora da sua repetição.",
  notice_trialEnded: "O teste chegou ao passo {number}, o primeiro que enviaria algo. Nada foi enviado.",
  notice_batchLacksColumn:
    'A rotina agora precisa de "{name}", que falta nestas linhas. Execute-a de novo com o arquivo: as linhas concluídas serão puladas.',
  notice_stepNeeded: "Este passo não pode ser omitido. Faça-o, ou chame give_up.",
  notice_modelDroppedStep: "Um modelo omitiu o passo {numbers}, que a página não tem mais.",
  notice_rowOnlyTried: "Apenas preenchida, pois a rotina não tem um passo que a envie.",
  notice_rowInTrial: "Foi apenas um teste, e nada foi enviado.",
  notice_nameUnknownAtStart: "A página inicial tem {name}, que não é um parâmetro.",
};
