export default {
  notice_voiceKey: "A voz precisa de uma chave do Gemini. Adicione uma nas configurações.",
  notice_voiceLost: "A conexão com o Gemini caiu.",
  notice_checkNetwork: "Verifique sua rede.",
  notice_voiceGarbled: "O servidor enviou algo que não é uma mensagem da Live API.",
  notice_voiceRefused: "O Gemini recusou a conversa. Verifique a chave e o modelo de voz nas configurações.",
  notice_voiceQuota:
    "A chave não tem mais cota para voz. Ative o faturamento no Google AI Studio ou tente de novo mais tarde.",
  notice_voiceUnreachable:
    "Não foi possível acessar a Live API do Gemini em {host}. Verifique sua rede, o endereço e a chave.",
  notice_microphoneLost: "O microfone foi desconectado ou a permissão foi retirada.",
  notice_silence: "Ninguém falou por {count} minutos.",
};
