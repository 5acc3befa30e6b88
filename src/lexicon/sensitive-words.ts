import type { Field } from "../schema/inspection.ts";

export type SensitiveKind = Extract<Field["kind"], "password" | "new-password" | "card" | "code">;

/** Tried in order against the text, in lower case and split into words. */
const SIGNS: [SensitiveKind, RegExp][] = [
  ["card", /\bcc ?(num|no\b|csc|exp)|\bcard ?(num|no\b|code|verif|security|exp)|(credit|debit) ?card/],
  ["card", /\b(cv[cvn]2?|csc)\b|security code|\bexp(iry|iration)? ?(month|year)|\bexpiry\b|\bmm ?(yy|aa|jj)/],
  ["card", /karten(prüf)?nummer|kaartnummer|kortnummer|(num[eé]ro|número) d\S+ (la )?(cart[eaã]|tarjeta)|cryptogramme/],
  ["card", /numer karty|číslo karty|kart numarası|nomor kartu|số thẻ|номер карт|رقم البطاقة|מספר כרטיס|कार्ड नंबर/],
  ["card", /カード番号|セキュリティコード|卡号|卡號|安全码|安全碼|카드 ?번호|หมายเลขบัตร/],
  ["code", /one ?time|\b(t?otp|2fa|mfa|pin)\b(?! ?code)|(verification|authentication|sms|backup|recovery|digit) code/],
  ["code", /bestätigungscode|einmalcode|code de vérification|código de verifica|codice di verifica|код подтверждения/],
  ["code", /验证码|驗證碼|認証コード|確認コード|ワンタイム|인증 ?(번호|코드)|رمز التحقق|doğrulama kodu/],
  ["new-password", /new ?(password|passwd|pwd|pass\b)/],
  ["password", /pass(word|wd|code|phrase|wort)|\bpwd\b|kennwort|mot de passe|contraseña|\bsenha|wachtwoord|lösenord/],
  ["password", /hasło|\bheslo|şifre|пароль|kata sandi|mật khẩu|パスワード|暗証番号|密码|密碼|비밀번호/],
  ["password", /كلمة (المرور|السر)|סיסמה|पासवर्ड|รหัสผ่าน/],
];

/** What a label or an attribute says that its field holds: a password, a card's details or a one-time code. */
export function sensitiveKindNamedBy(text: string): SensitiveKind | undefined {
  const words = text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\s_/.[\]-]+/g, " ")
    .toLowerCase();
  return SIGNS.find(([, sign]) => sign.test(words))?.[0];
}
