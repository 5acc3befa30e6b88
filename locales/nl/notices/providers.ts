export default {
  notice_testCheck: "De aanbieder gaf een veiligheidswaarschuwing, dus de test is gestopt. Probeer het opnieuw.",
  notice_testSlow: "Probeer het opnieuw, of kies een sneller model.",
  notice_testNoClick:
    "Het model klikte niet. Kies er een dat afbeeldingen aanneemt en computergebruik of functieaanroepen ondersteunt.",
  notice_testReply: "Zijn laatste antwoord: {text}",
  notice_testMissed:
    "Het model klikte op {point}, maar de knop staat rond {button}. Misschien ziet het geen afbeeldingen, of telt het coördinaten anders. Kies een ander model.",
  notice_storeName: "Dat is geen naam die File Search geeft.",
  notice_nameStore: "Geef de verzameling een naam.",
  notice_fileEmpty: "Het bestand is leeg.",
  notice_storeFileLarge: "File Search neemt bestanden tot 100 MB aan.",
  notice_storeUpload: "De dienst noemde geen eigen uploadadres, dus het bestand is niet verstuurd.",
  notice_listLong: "De lijst is te lang om te tonen.",
  notice_notIndexed: "Het bestand kon niet worden geïndexeerd.",
  notice_signInAgain: "Meld je in de instellingen aan bij Microsoft, en hervat dan.",
  notice_noRefresh: "Er kwam geen vernieuwingstoken. Geef de toepassing offline_access.",
  notice_register: "Registreer {address} als single-page application.",
  notice_signInFailed: "Het aanmelden is niet gelukt.",
  notice_signedOut: "Je bent niet aangemeld.",
  notice_signInExpired: "Je aanmelding is verlopen.",
  notice_unreachable: "{host} is niet bereikbaar.",
  notice_checkConnection: "Controleer de verbinding.",
  notice_checkBoth: "Controleer de verbinding en het adres.",
  notice_unreachableService: "{host} is niet bereikbaar. Controleer de verbinding en het adres.",
  notice_unreachableServer: "{host} is niet bereikbaar. Controleer of de server draait, en het adres.",
  notice_hostProblem: "{host} heeft een storing.",
  notice_keyElsewhere:
    "De sleutel is bij een ander adres opgeslagen, dus {site} heeft hem niet gekregen. Sla het adres en de bijbehorende sleutel samen op, en hervat dan.",
  notice_noKey: "Er is geen sleutel voor {name}. Vul er een in bij de instellingen.",
  notice_keyRefused: "De aanbieder weigerde de sleutel. Vul een geldige sleutel in.",
  notice_keyRestricted:
    "Deze sleutel is beperkt en mist het recht {name}. Ken het toe in het dashboard van de aanbieder, of vul een andere sleutel in.",
  notice_projectSignIn: "Het eindpunt van een project neemt mogelijk alleen een Microsoft-aanmelding aan.",
  notice_foundrySignIn:
    "Foundry weigerde je aanmelding. Controleer de tenant, en of je de rol Cognitive Services OpenAI User hebt.",
  notice_foundryDeployment:
    "Op dit eindpunt bestaat die implementatie niet. Het model moet de naam van je implementatie zijn.",
  notice_foundryForbidden:
    "Je mag deze resource niet gebruiken. Controleer de netwerkregels, en of je de rol Cognitive Services OpenAI User hebt.",
  notice_origins: "De server weigert browserextensies. Is het Ollama, start het dan opnieuw met {setting}.",
  notice_noTools: "Dit model roept geen hulpmiddelen aan. Kies er een waarbij ‘ollama show’ vision en tools noemt.",
  notice_llamaContext: "De context van de server is te klein. Start llama-server met een grotere, zoals -c 32768.",
  notice_ollamaModel:
    "De server heeft dat model niet. Bekijk bij Ollama ‘ollama list’, of haal het op met ‘ollama pull’.",
  notice_noResponses:
    "De server heeft dat model niet, of geen Responses API op dit adres, dat meestal op /v1 eindigt. Controleer beide.",
  notice_ollamaImages: "{model} neemt geen afbeeldingen aan, en Ollama zou elke schermafbeelding ongemerkt weglaten.",
  notice_ollamaContext:
    "Ollama geeft {model} een context van {count} tokens, en dat is te klein: is die vol, dan laat Ollama de taak ongemerkt weg. Start Ollama opnieuw met {setting} of meer.",
  notice_quota: "Het tegoed van het account is op. Voeg tegoed toe of verhoog de limiet, en hervat dan.",
  notice_policies: "De aanbieder heeft deze taak op grond van zijn beleid gestopt.",
  notice_overflow: "Het gesprek is te lang voor dit model.",
  notice_keyForbidden: "Deze sleutel mag dat model of adres niet gebruiken. Controleer de rechten van de sleutel.",
  notice_unknownModel: "Het model of het adres is onbekend. Controleer beide.",
  notice_rateLimit: "De aanbieder beperkt hoe snel deze sleutel mag worden gebruikt.",
  notice_rateAdvice:
    "Houdt dit aan, verhoog dan bij de aanbieder de limiet van de sleutel, of voer minder taken tegelijk uit.",
  notice_providerProblem: "De aanbieder heeft zelf een storing (status {status}).",
  notice_problemAdvice: "Houdt dit aan, bekijk dan zijn statuspagina, of de server of proxy op zijn adres.",
  notice_requestRefused: "De aanbieder weigerde het verzoek. Controleer of het model computergebruik ondersteunt.",
  notice_webPage:
    "Dat adres antwoordt met een webpagina, en niet als de API van een model. Controleer het adres, en of een proxy of het netwerk wil dat je je aanmeldt.",
  notice_noStream:
    "Dat adres streamt geen antwoord van een model. Controleer het adres, en of de server streaming ondersteunt.",
  notice_cutOff: "Het antwoord van het model is afgebroken, dus er is niets van uitgevoerd.",
  notice_cutOffAdvice: "Houdt dit aan, controleer dan de verbinding en een eventuele proxy.",
  notice_modelSlow: "Het model antwoordde niet op tijd.",
  notice_slowAdvice: "Controleer de server, of kies een sneller model.",
  notice_modelRefused: "Het model weigerde de taak: {text}",
  notice_unreadable: "Het antwoord van de aanbieder was onleesbaar ({text}). Controleer het adres en het model.",
  notice_noHosted: "{phrase} heeft geen eigen hulpmiddelen. Zet {name} uit.",
  notice_fewHosted: "{phrase} heeft alleen de hulpmiddelen search, code en files. Zet {name} uit.",
  notice_uploadUnreachable: "Het uploadadres ({host}) is niet bereikbaar.",
  notice_uploadRefused: "Het uploadadres ({host}) weigerde een schermafbeelding, met status {status}.",
  notice_uploadAdvice: "Controleer het in de instellingen, of stuur schermafbeeldingen in elk verzoek mee.",
  notice_uploadFile:
    "Een schermafbeelding kon niet als bestand worden opgeslagen; in de instellingen kun je ze in elk verzoek laten meesturen.",
  notice_geminiKey: "Gemini weigerde de sleutel. Vul een geldige sleutel van Google AI Studio in.",
  notice_geminiCredit: "Het vooruitbetaalde tegoed is op. Voeg tegoed toe en hervat dan.",
  notice_geminiQuota:
    "Het dagquotum van de sleutel is op. Een gratis sleutel krijgt ongeveer 20 verzoeken per dag. Zet facturering aan of verhoog het quotum in Google AI Studio, of hervat morgen.",
  notice_geminiPaidOnly:
    "Deze sleutel heeft geen quotum voor dat model of hulpmiddel. Zet facturering aan in Google AI Studio, of kies een model met gratis gebruik.",
  notice_geminiSearch:
    "Deze sleutel heeft geen quotum voor Google Zoeken of Maps, waarvoor facturering nodig is. Zet facturering aan in Google AI Studio, of zet die hulpmiddelen uit.",
  notice_geminiRegion:
    "Gemini bedient deze sleutel niet in jouw regio. Zet facturering aan in Google AI Studio, zet een eventuele VPN uit, of kies een andere aanbieder.",
  notice_geminiForbidden:
    "Deze sleutel mag dat model, dat hulpmiddel of die verzameling niet gebruiken. Controleer de rechten van de sleutel.",
  notice_geminiUnknown: "Het model, de verzameling of het adres is onbekend. Controleer ze in de instellingen.",
  notice_geminiRefused: "Gemini weigerde het verzoek. Controleer of het model de gebruikte hulpmiddelen ondersteunt.",
  notice_geminiMalformed: "Het antwoord van het model was ongeldig ({reason}), dus er is niets van uitgevoerd.",
  notice_geminiUnfinished: "Het model maakte zijn antwoord niet af ({reason}), dus er is niets van uitgevoerd.",
  notice_resumeToRetry: "Hervat de taak om het opnieuw te proberen.",
  notice_geminiStopped:
    "Gemini stopte het antwoord op grond van zijn beleid ({reason}), dus er is niets van uitgevoerd.",
  notice_geminiBlocked: "Gemini blokkeerde het verzoek ({reason}).",
  notice_geminiPolicies: "De taak, of iets op de pagina, is in strijd met zijn beleid of lijkt op promptinjectie.",
  notice_geminiSafety:
    "De veiligheidsdienst van Gemini nam een besluit dat geen goedkeuring kan opheffen, dus de stap is niet uitgevoerd ({text}).",
  notice_geminiAddress: "Dat adres antwoordt niet zoals de Gemini API. Controleer het adres.",
  notice_geminiUnreadable: "Het antwoord van Gemini was onleesbaar ({text}). Controleer het adres en het model.",
  notice_paywall: "Niet gelezen: het staat achter een betaalmuur.",
  notice_unsafe: "Niet gelezen: Google vindt het onveilig.",
  notice_unread: "Het kon niet worden gelezen.",
  notice_codeSlow: "De code duurde te lang.",
  notice_codeFailed: "De code is mislukt.",
  notice_noImages: "Dit model neemt geen afbeeldingen aan.",
  notice_textOnlyAdvice:
    "Laat het alleen met tekst werken, in de instellingen of met --text-only, of kies een model dat afbeeldingen aanneemt. Daarvoor heeft llama-server het projectorbestand in --mmproj nodig.",
  notice_vllmTools:
    "Functieaanroepen staan uit op de server. Start vLLM met --enable-auto-tool-choice en een --tool-call-parser.",
  notice_callMalformed: "De aanroep van het model was ongeldig, dus er is niets van gedaan.",
  notice_noChat:
    "De server heeft dat model niet, of geen Chat Completions op dit adres, dat meestal op /v1 eindigt. Controleer beide.",
  notice_anthropicToolset:
    "Dit model werkt niet met de computertools van Anthropic. Kies een actueel model, zoals claude-sonnet-5-5.",
  notice_anthropicBrowsers:
    "Deze organisatie staat geen verzoeken uit een browser toe. Gebruik de sleutel van een andere, of het adres van een proxy.",
  notice_onlySearch: "Van de gehoste tools heeft deze aanbieder alleen search. Zet {name} uit.",
  notice_pointerNowhere: "De aanwijzer heeft nog geen plaats, dus geef een coördinaat.",
  notice_worksOnGrid:
    "Het model werkt, maar telt zijn punten van 0 tot 1000. Kies dat in de instellingen, of geef --points grid op.",
  notice_worksInPixels:
    "Het model werkt, maar telt zijn punten in pixels. Kies dat in de instellingen, of geef --points pixels op.",
  notice_worksTextOnly:
    'Het model kon niets met een schermafbeelding, maar werkt met tekst. Kies "Alleen tekst" in de instellingen, of geef --text-only op.',
  notice_sightFixed: "{name} heeft een eigen computertool, dus --points en --text-only gelden er niet voor.",
  notice_codeRefused: "De dienst weigerde de code van de aanmelding, met status {status}. Probeer het opnieuw.",
};
