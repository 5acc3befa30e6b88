export default {
  notice_serverSlow: "Não houve resposta em {count} segundos.",
  notice_serverLarge: "A resposta passa de {count} MB.",
  notice_serverForbids:
    "{host} proíbe a solicitação. Verifique o token e se o servidor aceita a origem de uma extensão.",
  notice_serverToken: "{host} recusou o token. Adicione o servidor de novo com um token válido.",
  notice_serverFailed: "A solicitação a {host} falhou.",
  notice_serverAbsent:
    "Nenhum servidor MCP responde nesse endereço de {host}. Verifique se ele está em execução e usa Streamable HTTP. ({detail})",
  notice_serverName: "O nome de um servidor tem até 20 letras, dígitos e hifens, e começa com uma letra.",
  notice_serverPassword: "Tire a senha do endereço e informe um token.",
  notice_tokenCharacters: "Um token não tem espaços nem caracteres especiais. Cole-o sem a palavra Bearer.",
  notice_serverGone: "Esse servidor foi removido.",
  notice_tooManyTools: "Os servidores teriam, juntos, mais de {count} ferramentas. Remova um primeiro.",
  notice_serverUnusable: "Não foi possível usar o servidor.",
  notice_serverReason: "O motivo, como texto não confiável: {text}",
};
