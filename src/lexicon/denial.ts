// What a wildcard in a sign of success must not swallow. A negation alone won't do, as it may be somebody's name.

const words = (pattern: string): string => String.raw`(?<!\p{L})(${pattern})(?!\p{L})`;
/** A negation, perhaps some helping words, and a verb that begins in one of these ways. */
const denied = (negation: string, helpers: string, stems: string): string =>
  words(String.raw`(${negation})( (${helpers})){0,4} (\p{L}['’])?(${stems})\p{L}*`);

const BY_LANGUAGE = {
  en: String.raw`(\bnot|n['’]t|cannot)( yet)?( be(en)?)?( successfully)? (\p{L}+(ed|nt)|successful|done|complete|save)\b|\b(failed|unable) to\b|\bunsuccessful`,
  nl: `${denied("niet", "worden|goed|correct|succesvol|volledig", "opgesl|verz[oe]nd|verst|toegev|aangem|ontvang|bijgew|verwijd|verwerk|bevestig|voltooi|gelukt|geslaagd|geregis|geboekt|geplaatst")}|${words("mislukt")}`,
  de: `${denied("nicht", "korrekt|richtig|vollständig", "gespeich|gesend|versend|erfolg|erstell|angeleg|hinzugef|aktualis|gelösch|bestätig|abgeschl|registr|gebucht")}|${words("fehlgeschlagen|erfolglos")}`,
  fr: `${denied("pas|non|impossible", "été|pu|être|encore|de|correctement", "enregistr|sauvegard|envoy|cré|ajout|reçu|supprim|confirm|termin|réussi")}|${words("échec|échoué|sans succès")}`,
  es: `${denied("no", "se|ha|han|hemos|sido|fue|fueron|es|está|pudo|puede|podido|ser|posible", "(guard|envi|cre|añad|agreg|recib|actualiz|elimin|confirm|complet|registr)(ad[oa]|id[oa]|ó|ar|ir)")}|${words("falló|sin éxito")}`,
  pt: `${denied("não", "foi|foram|é|está|pôde|pode|ser|possível", "salv|guard|grav|envi|criad|criar|adicion|receb|atualiz|elimin|exclu|confirm|conclu|regist|cadastr")}|${words("falhou|falha ao|sem sucesso")}`,
  it: `${denied("non|impossibile", "è|sono|stat[oaie]|può|essere|possibile", "salvat|salvar|invia|creat|crear|aggiun|ricevut|aggiorn|elimin|conferm|complet|registr|riuscit")}|${words("fallit[oa]")}`,
  ru: `${denied("не", "был[аои]?|может|быть|удалось", "сохран|отправ|созда|добав|обнов|удал|успе")}|${words("неуспешн[оа]я?")}`,
  zh: "失[败敗]|[不未]成功|未能|[无無]法|未(保存|提交|完成)",
  ja: "ませんでした|できません|していません|されていません|未完了",
  ko: "실패|지 않았|지 못했|수 없",
};

export const DENIAL = new RegExp(Object.values(BY_LANGUAGE).join("|"), "iu");
