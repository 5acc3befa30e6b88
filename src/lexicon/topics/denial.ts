// Words that say that something did not succeed. A negation alone is not enough, because it may be somebody's name.
import { normalisedClauses, type PhraseMatcher } from "../phrases.ts";
import { containsAny, lazyMatcher } from "../word-table.ts";

const MOST_AUXILIARIES = 4;

const statesFailure = containsAny({
  en: "failed to, unable to, unsuccessful*",
  nl: "mislukt",
  de: "fehlgeschlagen, erfolglos",
  fr: "échec, échoué, sans succès",
  es: "falló, sin éxito",
  pt: "falhou, falha ao, sem sucesso",
  it: "fallito, fallita",
  ru: "неуспешн*",
  zh: "失败, 失敗, 不成功, 未成功, 未能, 无法, 無法, 未保存, 未提交, 未完成",
  ja: "ませんでした, できません, していません, されていません, 未完了",
  ko: "실패, 지 않았, 지 못했, 수 없, 미완료",
});

/** A negation denies a verb that follows it, directly or after a few auxiliary words: "could not be saved". */
const NEGATED_VERBS = {
  en: {
    negations:
      "not, cannot, nothing was, nothing has, can't, couldn't, didn't, hasn't, haven't, hadn't, isn't, aren't, wasn't, weren't, won't, wouldn't, don't, doesn't",
    auxiliaries: "yet, be, been, successfully",
    verbs: "*ed, *nt, successful, done, complete, save",
  },
  nl: {
    negations: "niet",
    auxiliaries: "worden, goed, correct, succesvol, volledig",
    verbs: `opgesl*, verzond*, verzend*, verst*, toegev*, aangem*, ontvang*, bijgew*, verwijd*, verwerk*, bevestig*,
      voltooi*, gelukt, geslaagd, geregis*, geboekt, geplaatst`,
  },
  de: {
    negations: "nicht",
    auxiliaries: "korrekt, richtig, vollständig",
    verbs: `gespeich*, gesend*, versend*, erfolg*, erstell*, angeleg*, hinzugef*, aktualis*, gelösch*, bestätig*,
      abgeschl*, registr*, gebucht`,
  },
  fr: {
    negations: "pas, non, impossible",
    auxiliaries: "été, pu, être, encore, de, d, l, correctement",
    verbs: "enregistr*, sauvegard*, envoy*, créé*, ajout*, reçu*, supprim*, confirm*, termin*, réussi*",
  },
  es: {
    negations: "no",
    auxiliaries: "se, ha, han, hemos, sido, fue, fueron, es, está, pudo, puede, podido, ser, posible",
    // Without its accent "registró" is a noun, and "no registro" is Portuguese for "in the register". So it needs its "se".
    verbs: `guardad*, guardar, guardó, enviad*, enviar, se envió, cread*, crear, se creó, añadid*, añadir, añadió,
      agregad*, agregar, agregó, recibid*, recibir, recibió, actualizad*, actualizar, actualizó, eliminad*, eliminar,
      eliminó, confirmad*, confirmar, confirmó, completad*, completar, se completó, registrad*, registrar, se registró`,
  },
  pt: {
    negations: "não",
    auxiliaries: "foi, foram, é, está, pode, ser, possível",
    verbs: `salv*, guard*, grav*, envi*, criad*, criar, adicion*, receb*, atualiz*, elimin*, exclu*, confirm*, conclu*,
      regist*, cadastr*`,
  },
  it: {
    negations: "non, impossibile",
    auxiliaries: "è, sono, stato, stata, stati, state, può, essere, possibile",
    verbs: `salvat*, salvar*, invia*, creat*, crear*, aggiun*, ricevut*, aggiorn*, elimin*, conferm*, complet*, registr*,
      riuscit*`,
  },
  ru: {
    negations: "не",
    auxiliaries: "был, была, было, были, может, быть, удалось",
    verbs: "сохран*, отправ*, созда*, добав*, обнов*, удал*, успе*",
  },
};

type Grammar = Record<"negation" | "auxiliary" | "verb", PhraseMatcher>;

const GRAMMARS: Grammar[] = Object.values(NEGATED_VERBS).map(({ negations, auxiliaries, verbs }) => ({
  negation: lazyMatcher(negations),
  auxiliary: lazyMatcher(auxiliaries),
  verb: lazyMatcher(verbs),
}));

export function deniesSuccess(text: string): boolean {
  return normalisedClauses(text).some(
    (clause) =>
      statesFailure(clause) ||
      GRAMMARS.some((grammar) => clause.split("").some((_, start) => negatesVerbAt(clause, start, grammar))),
  );
}

function negatesVerbAt(clause: string, start: number, { negation, auxiliary, verb }: Grammar): boolean {
  let word = negation(clause, start);
  for (let at = start, skipped = 0; word && skipped <= MOST_AUXILIARIES; skipped++) {
    at += word.text.length + 1;
    // A verb may be listed by its ending, so each position in the next word is tried.
    for (let index = at; index < clause.length && clause[index] !== " "; index++) if (verb(clause, index)) return true;
    word = auxiliary(clause, at);
  }
  return false;
}
