export default {
  notice_fileNotGiven: "{name} não está entre os arquivos fornecidos.",
  notice_fileTooLarge: "{name} tem mais de {count} MB.",
  notice_fileRefused: "A página recusou o arquivo.",
  notice_downloadNone: "Nenhum arquivo chegou.",
  notice_downloadWithheld:
    "O navegador não começou a salvar o arquivo. Permita que este site baixe vários arquivos e faça o navegador salvar sem perguntar onde.",
  notice_downloadBroke: "O download de {name} falhou ou foi cancelado.",
  notice_downloadStalled: "O download de {name} parou.",
  notice_downloadGone: "O navegador já não conhece o download {name}.",
  notice_downloadUnreadable:
    "O download {name} não pode ser repassado, porque o site não envia o mesmo arquivo de novo. O comando tabhand consegue repassá-lo.",
  notice_diskSilent: "O comando tabhand não respondeu.",
};
