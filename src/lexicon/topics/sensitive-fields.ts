// The words in a field's label or attributes that mark it as secret. Many may lie inside a longer word, as ids run words together.
import type { Field } from "../../schema/inspection.ts";
import { containsAny } from "../word-table.ts";

export type SensitiveKind = Extract<Field["kind"], "password" | "new-password" | "card" | "code">;

const namesCard = containsAny({
  en: `cc num*, ccnum*, cc no, ccno, cc csc*, cccsc*, cc exp*, ccexp*, card num*, cardnum*, card no, cardno, card code*,
    cardcode*, card verif*, cardverif*, card security*, cardsecurity*, card exp*, cardexp*, *credit card*, *creditcard*,
    *debit card*, *debitcard*, cvc, cvv, cvn, cvc2, cvv2, cvn2, csc, *security code*, exp month*, expmonth*, exp year*,
    expyear*, expiry, expirymonth*, expiryyear*, expiration month*, expirationmonth*, expiration year*, expirationyear*,
    mm yy*, mmyy*`,
  nl: "*kaartnummer*, mm jj*, mmjj*",
  de: "*kartennummer*, *kartenprüfnummer*",
  sv: "*kortnummer*",
  fr: "numéro de carte*, numéro de la carte*, *cryptogramme*, mm aa*, mmaa*",
  es: "número de tarjeta*, número de la tarjeta*",
  pt: "número do cartão, número de cartão",
  it: "numero di carta, numero della carta",
  pl: "numer karty",
  cs: "číslo karty",
  tr: "kart numarası*",
  id: "nomor kartu*",
  ru: "номер карт*",
  ar: "*رقم البطاقة*",
  he: "*מספר כרטיס*",
  hi: "कार्ड नंबर*",
  ja: "カード番号, セキュリティコード",
  zh: "卡号, 卡號, 安全码, 安全碼",
  ko: "카드번호, 카드 번호",
  th: "หมายเลขบัตร",
});

// The matcher ignores accents, and without them the Vietnamese for "card number" is the English "so the".
const VIETNAMESE_CARD = "số thẻ";

const namesCode = containsAny(
  {
    en: `one time*, *onetime*, otp, totp, 2fa, mfa, pin, *verification code*, *authentication code*, *sms code*,
      *backup code*, *recovery code*, *digit code*`,
    de: "*bestätigungscode*, *einmalcode*",
    fr: "code de vérification",
    es: "código de verifica*",
    it: "codice di verifica",
    ru: "код подтверждения",
    tr: "doğrulama kodu*",
    ar: "*رمز التحقق*",
    ja: "認証コード, 確認コード, ワンタイム",
    zh: "验证码, 驗證碼",
    ko: "인증번호, 인증 번호, 인증코드, 인증 코드",
  },
  // In India this is the postal code.
  "pin code*",
);

const namesNewPassword = containsAny({
  en: "*new password*, *newpassword*, *new passwd*, *newpasswd*, *new pwd*, *newpwd*, *new pass, *newpass",
});

const namesPassword = containsAny({
  en: "*password*, *passwd*, *passcode*, *passphrase*, pwd",
  nl: "*wachtwoord*",
  de: "*passwort*, *kennwort*",
  fr: "mot de passe",
  es: "*contraseña*",
  pt: "senha*",
  sv: "*lösenord*",
  pl: "*hasło*",
  cs: "heslo*",
  tr: "*şifre*",
  ru: "*пароль*",
  id: "kata sandi*",
  vi: "mật khẩu",
  ar: "*كلمة المرور*, *كلمة السر*",
  he: "*סיסמה*",
  hi: "*पासवर्ड*",
  ja: "パスワード, 暗証番号",
  zh: "密码, 密碼",
  ko: "비밀번호",
  th: "รหัสผ่าน",
});

/** What a label or an attribute says that its field holds: a password, a card's details or a one-time code. */
export function sensitiveKindNamedBy(text: string): SensitiveKind | undefined {
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2");
  if (namesCard(words) || words.toLowerCase().includes(VIETNAMESE_CARD)) return "card";
  if (namesCode(words)) return "code";
  if (namesNewPassword(words)) return "new-password";
  return namesPassword(words) ? "password" : undefined;
}
