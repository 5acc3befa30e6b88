export default {
  notice_testCheck: "The provider raised a safety check, so the test stopped there. Try it again.",
  notice_testSlow: "Try again, or try a faster one.",
  notice_testNoClick:
    "The model did not click. Choose one that takes images and supports computer use or function calls.",
  notice_testReply: "Its last reply: {text}",
  notice_testMissed:
    "The model clicked at {point}, but the button is around {button}. It may not see images, or may count coordinates differently. Choose another model.",
  notice_storeName: "That is not a name that File Search gives.",
  notice_nameStore: "Name the store.",
  notice_fileEmpty: "The file is empty.",
  notice_storeFileLarge: "File Search takes files of up to 100 MB.",
  notice_storeUpload: "The service named no upload address of its own, so the file was not sent.",
  notice_listLong: "The list is too long to show.",
  notice_notIndexed: "The file could not be indexed.",
  notice_signInAgain: "Sign in with Microsoft in the settings, then resume.",
  notice_noRefresh: "No refresh token came. Let the application have offline_access.",
  notice_register: "Register {address} as a single-page application.",
  notice_signInFailed: "You were not signed in.",
  notice_signedOut: "You are not signed in.",
  notice_signInExpired: "Your sign-in has run out.",
  notice_unreachable: "{host} cannot be reached.",
  notice_checkConnection: "Check the connection.",
  notice_checkBoth: "Check the connection and the address.",
  notice_unreachableService: "{host} cannot be reached. Check the connection, and the address.",
  notice_unreachableServer: "{host} cannot be reached. Check that the server is running, and the address.",
  notice_hostProblem: "{host} has a problem.",
  notice_keyElsewhere:
    "The key was saved with another address, so {site} did not get it. Save the address and its key together, then resume.",
  notice_noKey: "There is no key for {name}. Enter one in the settings.",
  notice_keyRefused: "The provider refused the key. Enter a valid key.",
  notice_keyRestricted:
    "This key is restricted, and lacks the permission {name}. Grant it in the provider's dashboard, or enter another key.",
  notice_projectSignIn: "A project's endpoint may take only a Microsoft sign-in.",
  notice_foundrySignIn:
    "Foundry refused your sign-in. Check the tenant, and that you have the role Cognitive Services OpenAI User.",
  notice_foundryDeployment: "There is no such deployment at this endpoint. The model must be your deployment's name.",
  notice_foundryForbidden:
    "You may not use this resource. Check its network rules, and that you have the role Cognitive Services OpenAI User.",
  notice_origins: "The server refuses browser extensions. If it is Ollama, restart it with {setting}.",
  notice_noTools: 'This model calls no tools. Choose one for which "ollama show" lists vision and tools.',
  notice_llamaContext: "The server's context is too small. Start llama-server with a larger one, such as -c 32768.",
  notice_ollamaModel: 'The server has no such model. With Ollama, see "ollama list", or get it with "ollama pull".',
  notice_noResponses:
    "The server has no such model, or no Responses API at this address, which usually ends in /v1. Check both.",
  notice_ollamaImages: "{model} takes no images, and Ollama would silently drop every screenshot.",
  notice_ollamaContext:
    "Ollama gives {model} a context of {count} tokens, which is too small: once it is full, Ollama silently drops the task. Restart Ollama with {setting} or more.",
  notice_quota: "The account's quota is spent. Add credit or raise its billing limit, then resume.",
  notice_policies: "The provider stopped this task under its policies.",
  notice_overflow: "The conversation is too long for this model.",
  notice_keyForbidden: "This key may not use that model or address. Check the key's permissions.",
  notice_unknownModel: "The model or the address is unknown. Check both.",
  notice_rateLimit: "The provider limits how fast this key may be used.",
  notice_rateAdvice: "If this lasts, raise the key's rate limit with the provider, or run fewer tasks at once.",
  notice_providerProblem: "The provider has a problem of its own (status {status}).",
  notice_problemAdvice: "If this lasts, check its status page, or the server or proxy at its address.",
  notice_requestRefused: "The provider refused the request. Check that the model supports computer use.",
  notice_webPage:
    "That address answers with a web page, and not as a model's API does. Check the address, and whether a proxy or the network wants you to sign in.",
  notice_noStream:
    "That address does not stream a model's reply. Check the address, and that the server supports streaming.",
  notice_cutOff: "The model's reply was cut off, so nothing of it was done.",
  notice_cutOffAdvice: "If this lasts, check the connection and any proxy.",
  notice_modelSlow: "The model did not answer in time.",
  notice_slowAdvice: "Check the server, or choose a faster model.",
  notice_modelRefused: "The model refused the task: {text}",
  notice_unreadable: "The provider's reply could not be read ({text}). Check its address and the model.",
  notice_noHosted: "{phrase} has no hosted tools. Turn off {name}.",
  notice_fewHosted: "{phrase} has only the hosted tools search, code and files. Turn off {name}.",
  notice_uploadUnreachable: "The upload address ({host}) cannot be reached.",
  notice_uploadRefused: "The upload address ({host}) refused a screenshot, with status {status}.",
  notice_uploadAdvice: "Check it in the settings, or send screenshots inline.",
  notice_uploadFile: "A screenshot could not be stored as a file; the settings can send them inline instead.",
  notice_geminiKey: "Gemini refused the key. Enter a valid key from Google AI Studio.",
  notice_geminiCredit: "The account's prepaid credit is spent. Add credit, then resume.",
  notice_geminiQuota:
    "The key's daily quota is spent. A free key gets about 20 requests a day. Turn on billing or raise the quota in Google AI Studio, or resume tomorrow.",
  notice_geminiPaidOnly:
    "This key has no quota for that model or tool. Turn on billing in Google AI Studio, or choose a model with a free tier.",
  notice_geminiSearch:
    "This key has no quota for Google Search or Maps, which need billing. Turn on billing in Google AI Studio, or turn those tools off.",
  notice_geminiRegion:
    "Gemini does not serve this key in your region. Turn on billing in Google AI Studio, turn off any VPN, or choose another provider.",
  notice_geminiForbidden: "This key may not use that model, tool or store. Check the key's permissions.",
  notice_geminiUnknown: "The model, the store or the address is unknown. Check them in the settings.",
  notice_geminiRefused: "Gemini refused the request. Check that the model supports the tools in use.",
  notice_geminiMalformed: "The model's reply was malformed ({reason}), so nothing of it was done.",
  notice_geminiUnfinished: "The model did not finish its reply ({reason}), so nothing of it was done.",
  notice_resumeToRetry: "Resume the run to try again.",
  notice_geminiStopped: "Gemini stopped the reply under its policies ({reason}), so nothing of it was done.",
  notice_geminiBlocked: "Gemini blocked the request ({reason}).",
  notice_geminiPolicies:
    "The task, or something on the page, is against its policies or looks like a prompt injection.",
  notice_geminiSafety:
    "Gemini's safety service gave a decision that no approval can lift, so the step was not done ({text}).",
  notice_geminiAddress: "That address does not answer as the Gemini API does. Check the address.",
  notice_geminiUnreadable: "Gemini's reply could not be read ({text}). Check its address and the model.",
  notice_paywall: "Not read: it is behind a paywall.",
  notice_unsafe: "Not read: Google holds it unsafe.",
  notice_unread: "It could not be read.",
  notice_codeSlow: "The code ran out of time.",
  notice_codeFailed: "The code failed.",
  notice_noImages: "This model takes no images.",
  notice_textOnlyAdvice:
    "Let it work from text alone, in the settings or with --text-only, or choose a model that takes images. For that, llama-server needs its projector file in --mmproj.",
  notice_vllmTools:
    "The server has function calls turned off. Start vLLM with --enable-auto-tool-choice and a --tool-call-parser.",
  notice_callMalformed: "The model's call was malformed, so nothing of it was done.",
  notice_noChat:
    "The server has no such model, or no Chat Completions at this address, which usually ends in /v1. Check both.",
  notice_anthropicToolset:
    "This model does not take Anthropic's computer toolset. Choose a current one, such as claude-sonnet-5-5.",
  notice_anthropicBrowsers:
    "This organisation allows no requests from a browser. Use a key of another one, or the address of a proxy.",
  notice_onlySearch: "Of the hosted tools, this provider has only search. Turn off {name}.",
  notice_pointerNowhere: "The pointer has no place yet, so give a coordinate.",
  notice_worksOnGrid:
    "The model works, but counts its points from 0 to 1000. Choose that in the settings, or give --points grid.",
  notice_worksInPixels:
    "The model works, but counts its points in pixels. Choose that in the settings, or give --points pixels.",
  notice_worksTextOnly:
    'The model could not use a screenshot, but works from text. Choose "Text only" in the settings, or give --text-only.',
  notice_sightFixed: "{name} has a computer tool of its own, so --points and --text-only do not apply to it.",
  notice_codeRefused: "The service refused the code of the sign-in, with status {status}. Try again.",
} as const;
