export default {
  notice_clientGaveUp: "O agente parou de esperar, então o resto não foi feito.",
  notice_clientNoWindow:
    "Isto precisa de aprovação, e o navegador não tem janela para pedi-la, então foi recusado e não foi enviado. Inicie o comando sem --headless, ou com --yes.",
  notice_clientLeft: "O agente ou script se desconectou.",
  notice_clientLost: "A conexão com o agente ou script caiu, porque o navegador ou o Tabhand foi reiniciado.",
  notice_clientDone: "O agente terminou nesta aba.",
  notice_clientMoved: "O agente recebeu outra aba.",
  notice_clientIdle: "O agente ficou {count} minutos sem fazer nada, então deixou esta aba.",
  notice_clientRefused: "O usuário não permitiu que este programa use o navegador.",
  notice_clientForbidden: "Um programa externo não pode fazer isso. Só o usuário pode, no próprio Tabhand.",
  notice_clientVersion: "O comando tabhand e a extensão não se entendem. Atualize os dois.",
};
