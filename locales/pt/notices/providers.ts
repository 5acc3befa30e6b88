export default {
  notice_testCheck: "O provedor pediu uma verificação de segurança, por isso o teste parou. Tente de novo.",
  notice_testSlow: "Tente de novo ou use um mais rápido.",
  notice_testNoClick:
    "O modelo não clicou. Escolha um que aceite imagens e ofereça uso do computador ou chamadas de função.",
  notice_testReply: "A última resposta: {text}",
  notice_testMissed:
    "O modelo clicou em {point}, mas o botão fica perto de {button}. Talvez ele não veja imagens ou conte as coordenadas de outra forma. Escolha outro modelo.",
  notice_storeName: "Esse não é um nome dado pelo File Search.",
  notice_nameStore: "Dê um nome à coleção.",
  notice_fileEmpty: "O arquivo está vazio.",
  notice_storeFileLarge: "O File Search aceita arquivos de até 100 MB.",
  notice_storeUpload: "O serviço não indicou um endereço de envio próprio, por isso o arquivo não foi enviado.",
  notice_listLong: "A lista é longa demais para ser exibida.",
  notice_notIndexed: "Não foi possível indexar o arquivo.",
  notice_signInAgain: "Entre com a Microsoft nas configurações e retome.",
  notice_noRefresh: "Não veio nenhum token de atualização. Conceda offline_access ao aplicativo.",
  notice_register: "Registre {address} como aplicativo de página única.",
  notice_signInFailed: "Não foi possível entrar.",
  notice_signedOut: "Você não entrou na conta.",
  notice_signInExpired: "Sua sessão expirou.",
  notice_unreachable: "Não foi possível acessar {host}.",
  notice_checkConnection: "Verifique a conexão.",
  notice_checkBoth: "Verifique a conexão e o endereço.",
  notice_unreachableService: "Não foi possível acessar {host}. Verifique a conexão e o endereço.",
  notice_unreachableServer: "Não foi possível acessar {host}. Verifique se o servidor está em execução e o endereço.",
  notice_hostProblem: "{host} está com um problema.",
  notice_keyElsewhere:
    "A chave foi salva com outro endereço, por isso {site} não a recebeu. Salve o endereço junto com a chave dele e depois retome.",
  notice_noKey: "Não há chave para {name}. Informe uma nas configurações.",
  notice_keyRefused: "O provedor recusou a chave. Informe uma chave válida.",
  notice_keyRestricted:
    "Esta chave é restrita e não tem a permissão {name}. Conceda-a no painel do provedor ou informe outra chave.",
  notice_projectSignIn: "O ponto de extremidade de um projeto pode aceitar apenas a entrada com a Microsoft.",
  notice_foundrySignIn:
    "O Foundry recusou sua entrada. Verifique o locatário e se você tem a função Cognitive Services OpenAI User.",
  notice_foundryDeployment:
    "Essa implantação não existe neste ponto de extremidade. O modelo deve ser o nome da sua implantação.",
  notice_foundryForbidden:
    "Você não pode usar este recurso. Verifique as regras de rede e se você tem a função Cognitive Services OpenAI User.",
  notice_origins: "O servidor recusa extensões de navegador. Se for o Ollama, reinicie-o com {setting}.",
  notice_noTools: "Este modelo não chama ferramentas. Escolha um para o qual “ollama show” liste vision e tools.",
  notice_llamaContext: "O contexto do servidor é pequeno demais. Inicie o llama-server com um maior, como -c 32768.",
  notice_ollamaModel: "O servidor não tem esse modelo. No Ollama, veja “ollama list” ou obtenha-o com “ollama pull”.",
  notice_noResponses:
    "O servidor não tem esse modelo, ou não há Responses API neste endereço, que costuma terminar em /v1. Verifique os dois.",
  notice_ollamaImages: "{model} não aceita imagens, e o Ollama descartaria todas as capturas de tela sem avisar.",
  notice_ollamaContext:
    "O Ollama dá a {model} um contexto de {count} tokens, que é pequeno demais: quando ele enche, o Ollama descarta a tarefa sem avisar. Reinicie o Ollama com {setting} ou mais.",
  notice_quota: "A cota da conta acabou. Adicione crédito ou aumente o limite de cobrança e retome.",
  notice_policies: "O provedor interrompeu esta tarefa com base nas suas políticas.",
  notice_overflow: "A conversa é longa demais para este modelo.",
  notice_keyForbidden: "Esta chave não pode usar esse modelo ou endereço. Verifique as permissões da chave.",
  notice_unknownModel: "O modelo ou o endereço é desconhecido. Verifique os dois.",
  notice_rateLimit: "O provedor limita a frequência de uso desta chave.",
  notice_rateAdvice:
    "Se isso continuar, aumente o limite da chave no provedor ou execute menos tarefas ao mesmo tempo.",
  notice_providerProblem: "O provedor está com um problema (status {status}).",
  notice_problemAdvice: "Se isso continuar, verifique a página de status dele, ou o servidor ou proxy nesse endereço.",
  notice_requestRefused: "O provedor recusou a solicitação. Verifique se o modelo oferece uso do computador.",
  notice_webPage:
    "Esse endereço responde com uma página da web, e não como a API de um modelo. Verifique o endereço e se um proxy ou a rede pede que você faça login.",
  notice_noStream:
    "Esse endereço não transmite a resposta de um modelo. Verifique o endereço e se o servidor oferece streaming.",
  notice_cutOff: "A resposta do modelo foi cortada, por isso nada dela foi feito.",
  notice_cutOffAdvice: "Se isso continuar, verifique a conexão e o proxy, se houver.",
  notice_modelSlow: "O modelo não respondeu a tempo.",
  notice_slowAdvice: "Verifique o servidor ou escolha um modelo mais rápido.",
  notice_modelRefused: "O modelo recusou a tarefa: {text}",
  notice_unreadable: "Não foi possível ler a resposta do provedor ({text}). Verifique o endereço e o modelo.",
  notice_noHosted: "{phrase} não tem ferramentas hospedadas. Desative {name}.",
  notice_fewHosted: "{phrase} só tem as ferramentas hospedadas search, code e files. Desative {name}.",
  notice_uploadUnreachable: "Não foi possível acessar o endereço de envio ({host}).",
  notice_uploadRefused: "O endereço de envio ({host}) recusou uma captura de tela, com o status {status}.",
  notice_uploadAdvice: "Verifique-o nas configurações ou envie as capturas dentro de cada solicitação.",
  notice_uploadFile:
    "Não foi possível guardar uma captura de tela como arquivo; nas configurações, você pode enviá-las dentro de cada solicitação.",
  notice_geminiKey: "O Gemini recusou a chave. Informe uma chave válida do Google AI Studio.",
  notice_geminiCredit: "O crédito pré-pago da conta acabou. Adicione crédito e retome.",
  notice_geminiQuota:
    "A cota diária da chave acabou. Uma chave gratuita tem cerca de 20 solicitações por dia. Ative o faturamento ou aumente a cota no Google AI Studio, ou retome amanhã.",
  notice_geminiPaidOnly:
    "Esta chave não tem cota para esse modelo ou ferramenta. Ative o faturamento no Google AI Studio ou escolha um modelo com plano gratuito.",
  notice_geminiSearch:
    "Esta chave não tem cota para a Pesquisa Google ou o Maps, que exigem faturamento. Ative o faturamento no Google AI Studio ou desative essas ferramentas.",
  notice_geminiRegion:
    "O Gemini não atende esta chave na sua região. Ative o faturamento no Google AI Studio, desligue a VPN, se houver, ou escolha outro provedor.",
  notice_geminiForbidden:
    "Esta chave não pode usar esse modelo, ferramenta ou coleção. Verifique as permissões da chave.",
  notice_geminiUnknown: "O modelo, a coleção ou o endereço é desconhecido. Verifique-os nas configurações.",
  notice_geminiRefused: "O Gemini recusou a solicitação. Verifique se o modelo aceita as ferramentas em uso.",
  notice_geminiMalformed: "A resposta do modelo veio malformada ({reason}), por isso nada dela foi feito.",
  notice_geminiUnfinished: "O modelo não terminou a resposta ({reason}), por isso nada dela foi feito.",
  notice_resumeToRetry: "Retome a execução para tentar de novo.",
  notice_geminiStopped:
    "O Gemini interrompeu a resposta com base nas suas políticas ({reason}), por isso nada dela foi feito.",
  notice_geminiBlocked: "O Gemini bloqueou a solicitação ({reason}).",
  notice_geminiPolicies: "A tarefa, ou algo na página, viola as políticas dele ou parece uma injeção de prompt.",
  notice_geminiSafety:
    "O serviço de segurança do Gemini tomou uma decisão que nenhuma aprovação desfaz, por isso o passo não foi feito ({text}).",
  notice_geminiAddress: "Esse endereço não responde como a API do Gemini. Verifique o endereço.",
  notice_geminiUnreadable: "Não foi possível ler a resposta do Gemini ({text}). Verifique o endereço e o modelo.",
  notice_paywall: "Não lido: o acesso é pago.",
  notice_unsafe: "Não lido: o Google o considera inseguro.",
  notice_unread: "Não foi possível ler.",
  notice_codeSlow: "O código excedeu o tempo.",
  notice_codeFailed: "O código falhou.",
  notice_noImages: "Este modelo não aceita imagens.",
  notice_textOnlyAdvice:
    "Deixe-o trabalhar só com texto, nas configurações ou com --text-only, ou escolha um modelo que aceite imagens. Para isso, o llama-server precisa do arquivo do projetor em --mmproj.",
  notice_vllmTools:
    "As chamadas de função estão desligadas no servidor. Inicie o vLLM com --enable-auto-tool-choice e um --tool-call-parser.",
  notice_callMalformed: "A chamada do modelo estava malformada, então nada dela foi feito.",
  notice_noChat:
    "O servidor não tem esse modelo, ou não tem Chat Completions neste endereço, que costuma terminar em /v1. Confira os dois.",
  notice_anthropicToolset:
    "Este modelo não aceita as ferramentas de computador da Anthropic. Escolha um atual, como claude-sonnet-5-5.",
  notice_anthropicBrowsers:
    "Esta organização não permite pedidos de um navegador. Use a chave de outra, ou o endereço de um proxy.",
  notice_onlySearch: "Das ferramentas hospedadas, este provedor só tem search. Desligue {name}.",
  notice_pointerNowhere: "O ponteiro ainda não tem lugar, então informe uma coordenada.",
  notice_worksOnGrid:
    "O modelo funciona, mas conta os pontos de 0 a 1000. Escolha isso nas configurações, ou use --points grid.",
  notice_worksInPixels:
    "O modelo funciona, mas conta os pontos em pixels. Escolha isso nas configurações, ou use --points pixels.",
  notice_worksTextOnly:
    'O modelo não conseguiu usar uma captura de tela, mas funciona com texto. Escolha "Só texto" nas configurações, ou use --text-only.',
  notice_sightFixed: "{name} tem uma ferramenta de computador própria, então --points e --text-only não se aplicam.",
  notice_codeRefused: "O serviço recusou o código da entrada, com o status {status}. Tente de novo.",
};
