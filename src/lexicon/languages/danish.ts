import type { Language } from "./language.ts";

export const danish: Language = {
  verbs: {
    pay: "betal, betale, overfør, donér, indbetal, sælg",
    order: "køb, købe, bestil, reservér, lej, afgiv bud",
    send: "afsend, invitér, anmod",
    post: "udgiv, offentliggør, publicér, slå op, synes godt om, anmeld",
    delete: "slet, slette, fjern, fjerne, tøm papirkurv*, opsig, afbestil",
    sign: "underskriv, signér, jeg accepterer",
    subscribe: "abonnér, tilmeld, afmeld, ^følg$, bliv medlem, opgradér, forny",
    share: "^del, gør offentlig*",
    grant: "tillad, giv adgang, autorisér, tilbagekald, forbind",
    security: "spær, blokér",
    upload: "vedhæft, overfør fil*",
    submit: "indsend, ansøg",
  },
  topics: {
    pay: "betaling*, overførsel, kassen, beløb",
    order: "købet, bestilling*, ordre, ordren",
    send: "besked*, svar, modtager",
    post: "opslag*, indlæg*, anmeldelse",
    delete: "sletning, slettes, slettet",
    sign: "aftale*, kontrakt*, vilkår, betingelser",
    subscribe: "abonnement*, medlemskab*, nyhedsbrev*",
    grant: "adgang, tilladelse*, ejer",
    security: "adgangskode*, kodeord, totrins*, tofaktor*, sikkerhed*",
    submit: "konto, kontoen, ansøgning",
  },
  warnings: {
    delete: "ikke fortrydes",
  },
  assent: `ja, bekræft, godkend, acceptér, gem, anvend, skift, opdatér, gennemfør, afgiv, fuldfør, aktivér, deaktivér,
    slå fra, slå til, opret, tilføj, læg, færdig`,
  continueWords: "næste, fortsæt, videre",
  cancel: "annullér, luk, afslut, nulstil, ryd, afvis, forlad",
  harmless: `vis, se, skjul, åbn, læs, søg, sammenlign, administrér, redigér, vælg, hent, indlæs, kopiér, udskriv,
    tilbage, forrige, nej, ikke, behold, fortryd, log ind, log ud, glemt, gå til`,
  views: "*historik, detaljer, oversigt, indstillinger, hjælp, side, mine",
  freelyRemovable:
    "søgning*, filtre, filtrér, sortér, kurv, kurven, indkøbskurv*, favoritter, ønskeliste*, rabatkode, sprog",
  and: "og",
  cues: {
    search: "søg*",
    filter: "filtr*",
    adjust: "tilføj, skift, opdater, anvend, gem",
  },
};
