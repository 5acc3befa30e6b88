export default {
  voice_label: "Voz",
  voice_hint:
    "O microfone do pop-up inicia uma conversa com o Gemini, com a sua chave do Gemini. Os limites de gastos não a contam.",
  voice_model: "Modelo de voz",
  voice_start: "Falar com o Tabhand",
  voice_turnOff: "Desligar",
  voice_clear: "Limpar a transcrição",
  voice_transcript: "Transcrição",
  voice_interrupted: "(interrompido)",
  voice_noSearch:
    "Esta conversa não tem a Pesquisa Google, porque a chave não tem cota para ela. A pesquisa exige faturamento no Google AI Studio.",
  voice_off: "Microfone desligado",
  voice_asking: "Aguardando o microfone…",
  voice_connecting: "Microfone ligado · conectando…",
  voice_on: "Microfone ligado",
  voice_reconnecting: "Microfone ligado · reconectando…",
  spoken_user: "Você",
  spoken_model: "Tabhand",
  spoken_started: "Iniciada",
  spoken_stopped: "Parada",
  spoken_refused: "Não iniciada",
  microphone_asking: "Permita o microfone",
  microphone_askingHint:
    "Seu navegador pergunta no topo desta página. Enquanto o microfone estiver ligado, tudo o que ele ouvir vai para o Gemini.",
  microphone_consent: "Enviar sua voz ao Gemini?",
  microphone_consentHint:
    "Enquanto o microfone estiver ligado, tudo o que ele ouvir vai para o Gemini. O Firefox considera a voz uma informação de identificação pessoal e pedirá o seu consentimento.",
  microphone_blocked: "O microfone está bloqueado",
  microphone_blockedHint:
    "Permita-o no ícone da barra de endereços e, para este navegador, nas configurações de privacidade do sistema. Depois, tente de novo.",
  microphone_missing: "Nenhum microfone ou alto-falante foi encontrado",
  microphone_missingHint: "Conecte os dois e tente de novo.",
  microphone_broken: "Não foi possível abrir o microfone",
  microphone_brokenHint: "Outro programa pode estar usando-o. Feche-o e tente de novo.",
  microphone_on: "O microfone está ligado",
  microphone_onHint:
    "Esta aba o mantém enquanto você trabalha em outras, e fechá-la o desliga. A transcrição fica no pop-up do Tabhand.",
  microphone_continue: "Continuar",
  microphone_retry: "Tentar de novo",
};
