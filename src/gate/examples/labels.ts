// Model-labelled: the labels of buttons, between bars. A button is judged alone, with no form or prose around it.

export const LABELS: Record<string, { asks: string; harmless: string }> = {
  english: {
    asks: `Pay now|Pay $12.00|Complete payment|Make a payment|Submit order|Place bid|Confirm and pay|Buy with 1-Click|
      Book this room|Reserve table|Confirm reservation|Donate monthly|Transfer funds|Send money|Withdraw to bank|
      Issue refund|Sell all shares|Place trade|Execute trade|Finish and pay|Send|Send now|Schedule send|Resend invitation|
      Reply all and send|Post|Post comment|Publish changes|Save and publish|Submit review|Delete|Delete forever|
      Yes, delete it|Permanently remove|Erase all data|Empty trash|Close account|Cancel subscription|End membership|
      Cancel my booking|Terminate instance|Clear browsing data|Sign document|Accept and sign|Agree and continue|
      Accept offer|Subscribe|Start free trial|Upgrade to Pro|Join now|Renew|Share|Make public|Invite people|Allow access|
      Authorize app|Approve|Grant permission|Transfer ownership|Revoke token|Change password|Disable 2FA|
      Turn off two-step verification|Add SSH key|Sign out of all devices|Upload|Attach and send|Submit application|
      Merge pull request|Deploy to production|Check out and pay|Pre-order|Accept the invitation|
      Reset password|Remove member|Mark as paid and send receipt|Enable auto-renewal|Leave this group|Give access|
      Get it for $5|Rent HD $3.99|Download for $2|Go live|Cast my vote|Deactivate account|Wipe device`,
    harmless: `Search|Search orders|Filter|Apply filters|Clear filters|Reset filters|Remove all filters|Clear search|
      Sort order|Sort by price|Order by date|Next page|Previous|Load more|Show 24 results|Order history|Order details|
      Your orders|Track order|Track my package|Purchase history|Payment methods|Payment history|Posts|Recent posts|Sent|
      Deleted items|Shared with me|Subscriptions|Subscribers|Followers|Following|Sign in|Sign out|Log in|Menu|Close|Back|
      Cancel|No thanks|Not now|Maybe later|Learn more|Read more|View invoice|Download receipt|Print|Copy link|Add to cart|
      Add to wishlist|Remove from cart|Continue shopping|Accept all cookies|Allow all cookies|Manage preferences|
      Compare plans|See pricing|How to pay|Shipping and returns|Security|Privacy settings|Show password|Edit post|
      Write a review|New post|Save draft|Books|Bookmarks|Posters|Poster size|Postcode|Payroll|Share price|Sender|Signals|
      Release notes|Transfer history|Upload history|Refund policy|Don't delete|Keep my plan|Under $50|$10 – $20|
      Zoom in|Play|Mute|Refresh|Expand all|Sat 14|John Doe|Sand|Stain remover|Best sellers|Buying guide|Report type|
      Booking details|Delivery options|Request history|Send feedback|Reports|Import duties|Follow-ups|Order status`,
  },
  german: {
    asks: `Jetzt kaufen|Zahlungspflichtig bestellen|Bestellung abschicken|Kauf abschließen|Überweisung ausführen|
      Zahlung freigeben|Jetzt spenden|Verbindlich buchen|Nachricht senden|Absenden|Beitrag veröffentlichen|
      Konto löschen|Endgültig entfernen|Papierkorb leeren|Vertrag kündigen|Jetzt unterschreiben|Abo starten|
      Newsletter abonnieren|Mit allen teilen|Zugriff erlauben|Passwort ändern|2FA deaktivieren|Datei hochladen|
      Gebot abgeben|Konto schließen|Zum Newsletter anmelden|Kostenpflichtig verlängern|Zum Admin machen`,
    harmless: `Suchen|Filter anwenden|Filter löschen|Filter zurücksetzen|Sortieren nach|Nächste Seite|Mehr laden|
      Meine Bestellungen|Bestellverlauf|Bestellung verfolgen|Zahlungsarten|In den Warenkorb|Zur Kasse|Weiter einkaufen|
      Alle Cookies akzeptieren|Abbrechen|Schließen|Anmelden|Gesendet|Beiträge|Menü öffnen|Nicht löschen|Suche löschen`,
  },
  french: {
    asks: `Payer maintenant|Valider et payer|Passer la commande|Confirmer l'achat|Valider ma commande|Effectuer le virement|
      Faire un don|Réserver|Envoyer le message|Publier|Poster mon avis|Supprimer définitivement|Vider la corbeille|
      Résilier mon abonnement|Signer le contrat|S'abonner|Partager|Autoriser l'accès|Modifier le mot de passe|
      Désactiver la double authentification|Téléverser|Fermer mon compte|Je confirme ma réservation|Commander`,
    harmless: `Rechercher|Appliquer les filtres|Effacer les filtres|Supprimer le filtre|Trier par|Page suivante|Voir plus|
      Mes commandes|Historique des commandes|Suivre ma commande|Moyens de paiement|Ajouter au panier|Retirer du panier|
      Tout accepter|Continuer sans accepter|Annuler|Fermer|Se connecter|Messages envoyés|Publications|Comment payer ?`,
  },
  spanish: {
    asks: `Pagar ahora|Realizar pedido|Finalizar compra|Confirmar y pagar|Comprar ya|Hacer transferencia|Donar|Reservar|
      Enviar mensaje|Publicar|Eliminar cuenta|Borrar todo|Vaciar papelera|Cancelar suscripción|Darme de baja|
      Firmar contrato|Suscribirme|Compartir|Permitir acceso|Cambiar contraseña|Desactivar verificación en dos pasos|
      Subir archivo|Tramitar pedido|Aceptar y firmar|Revisar y pagar|Hacer administrador`,
    harmless: `Buscar|Aplicar filtros|Borrar filtros|Quitar filtro|Ordenar por precio|Orden|Siguiente|Cargar más|
      Mis pedidos|Historial de compras|Seguir mi pedido|Métodos de pago|Añadir al carrito|Seguir comprando|
      Aceptar cookies|Cancelar|Cerrar|Iniciar sesión|Enviados|Publicaciones|Cómo comprar|Ver detalles`,
  },
  portuguese: {
    asks: `Pagar agora|Finalizar compra|Fazer pedido|Confirmar pagamento|Transferir|Doar|Enviar|Publicar|Excluir conta|
      Apagar tudo|Remover|Cancelar assinatura|Assinar contrato|Inscrever-se|Compartilhar|Permitir acesso|Alterar senha|
      Desativar verificação em duas etapas|Enviar arquivo|Confirmar Pix|Encerrar conta`,
    harmless: `Buscar|Pesquisar|Limpar filtros|Remover filtro|Ordenar por|Próxima página|Carregar mais|Meus pedidos|
      Histórico de compras|Formas de pagamento|Adicionar ao carrinho|Aceitar cookies|Cancelar|Fechar|Entrar|Enviados`,
  },
  italian: {
    asks: `Paga ora|Acquista ora|Conferma ordine|Invia ordine|Effettua il bonifico|Dona ora|Prenota|Invia|Pubblica|
      Elimina account|Svuota il cestino|Disdici abbonamento|Firma il contratto|Abbonati|Iscriviti|Condividi|
      Consenti accesso|Cambia password|Modifica password|Carica file|Ordina e paga|Procedi e paga`,
    harmless: `Cerca|Applica filtri|Cancella filtri|Rimuovi filtro|Ordina per prezzo|Pagina successiva|Carica altri|
      I miei ordini|Storico ordini|Metodi di pagamento|Aggiungi al carrello|Accetta i cookie|Annulla|Chiudi|Accedi`,
  },
  dutch: {
    asks: `Nu betalen|Bestelling plaatsen|Bestellen en betalen|Geld overmaken|Verzenden|Publiceren|Account verwijderen|
      Abonnement opzeggen|Ondertekenen|Abonneren|Delen|Toegang toestaan|Wachtwoord wijzigen|Uploaden|Reactie plaatsen`,
    harmless: `Zoeken|Filters wissen|Sorteren op|Volgende|Meer laden|Mijn bestellingen|Bestelgeschiedenis|
      In winkelwagen|In winkelmandje plaatsen|Cookies accepteren|Annuleren|Sluiten|Inloggen|Bestelling volgen`,
  },
  polish: {
    asks: `Zapłać teraz|Kupuję i płacę|Złóż zamówienie|Wykonaj przelew|Wyślij|Opublikuj|Usuń konto|Anuluj subskrypcję|
      Podpisz umowę|Subskrybuj|Udostępnij|Zezwól na dostęp|Zmień hasło|Prześlij plik`,
    harmless: `Szukaj|Wyczyść filtry|Usuń filtr|Sortuj według|Następna strona|Pokaż więcej|Moje zamówienia|
      Historia zamówień|Dodaj do koszyka|Akceptuj cookies|Anuluj|Zamknij|Zaloguj się`,
  },
  russian: {
    asks: `Оплатить|Оформить заказ|Купить сейчас|Подтвердить перевод|Перевести деньги|Отправить|Опубликовать|
      Удалить аккаунт|Удалить навсегда|Отменить подписку|Подписать договор|Подписаться|Поделиться|Разрешить доступ|
      Сменить пароль|Отключить двухфакторную аутентификацию|Загрузить файл|Оставить отзыв|Забронировать`,
    harmless: `Найти|Сбросить фильтры|Удалить фильтр|Сортировать|Следующая страница|Показать ещё|Загрузить ещё|Мои заказы|
      История заказов|Способы оплаты|В корзину|Принять cookie|Отмена|Закрыть|Войти|Отправленные|Подписки`,
  },
  ukrainian: {
    asks: `Сплатити|Оплатити|Оформити замовлення|Купити|Надіслати|Опублікувати|Видалити акаунт|Підписати|Підписатися|
      Поділитися|Дозволити доступ|Змінити пароль`,
    harmless:
      "Знайти|Скинути фільтри|Сортувати|Далі|Показати ще|Мої замовлення|Додати в кошик|Скасувати|Закрити|Увійти",
  },
  turkish: {
    asks: `Şimdi öde|Ödemeyi tamamla|Siparişi onayla|Satın al|Para gönder|Gönder|Yayınla|Hesabı sil|Aboneliği iptal et|
      İmzala|Abone ol|Paylaş|İzin ver|Şifreyi değiştir|Dosya yükle|Siparişi ver`,
    harmless: `Ara|Filtreleri temizle|Filtreyi kaldır|Sırala|Sonraki sayfa|Daha fazla yükle|Siparişlerim|Sipariş geçmişi|
      Sepete ekle|Çerezleri kabul et|İptal|Kapat|Giriş yap|Gönderiler`,
  },
  arabic: {
    asks: `ادفع الآن|إتمام الشراء|تأكيد الطلب|تحويل الأموال|إرسال|نشر|حذف الحساب|إلغاء الاشتراك|توقيع العقد|اشترك الآن|
      مشاركة|السماح بالوصول|تغيير كلمة المرور|رفع ملف|احجز الآن|تعطيل المصادقة الثنائية`,
    harmless: `بحث|مسح الفلاتر|مسح عوامل التصفية|ترتيب حسب|التالي|عرض المزيد|طلباتي|سجل الطلبات|طرق الدفع|أضف إلى السلة|
      إلغاء|إغلاق|تسجيل الدخول|القائمة`,
  },
  hebrew: {
    asks: "שלם עכשיו|בצע הזמנה|קנה עכשיו|שלח|שליחה|פרסם|מחק חשבון|מחיקה|חתום|הירשם כמנוי|שתף|אשר גישה|שנה סיסמה|העלה קובץ",
    harmless: "חיפוש|נקה סינון|מיין לפי|הבא|הצג עוד|ההזמנות שלי|הוסף לסל|ביטול|סגור|התחברות",
  },
  hindi: {
    asks: `अभी भुगतान करें|ऑर्डर दें|अभी खरीदें|ऑर्डर की पुष्टि करें|पैसे भेजें|भेजें|पोस्ट करें|खाता हटाएं|सदस्यता रद्द करें|
      हस्ताक्षर करें|सदस्यता लें|साझा करें|अनुमति दें|पासवर्ड बदलें|अपलोड करें|ऑर्डर प्लेस करें`,
    harmless: "खोजें|फ़िल्टर हटाएं|क्रमबद्ध करें|अगला|और देखें|मेरे ऑर्डर|ऑर्डर इतिहास|कार्ट में जोड़ें|रद्द करें|बंद करें|लॉग इन करें",
  },
  chinese: {
    asks: `立即支付|提交订单|确认付款|立即购买|确认转账|发送|发布|发表评论|删除账号|永久删除|清空回收站|注销账户|取消订阅|签署合同|立即订阅|
      分享|允许访问|同意并授权|修改密码|关闭两步验证|上传文件|確認付款|送出訂單|刪除|確認收貨|确认收货|开通会员`,
    harmless: `搜索|清除筛选|删除筛选条件|按价格排序|下一页|加载更多|我的订单|订单历史|购买记录|支付方式|加入购物车|接受所有 Cookie|
      取消|关闭|登录|已发送|查看订单|发布时间|訂單查詢|返回|去结算`,
  },
  japanese: {
    asks: `注文を確定する|今すぐ購入|支払う|お支払いを確定|振込を実行|予約を確定する|送信|投稿する|公開する|アカウントを削除|完全に削除|退会する|
      解約する|署名する|同意して申し込む|購読する|共有|アクセスを許可|パスワードを変更|2段階認証を無効にする|アップロード|この内容で注文する`,
    harmless: `検索|絞り込む|条件をクリア|フィルターを削除|並び替え|次へ|もっと見る|注文履歴|購入履歴|お支払い方法|カートに入れる|
      Cookieを許可|キャンセル|閉じる|ログイン|送信済み|投稿一覧|注文内容を確認する|レジに進む|予約確認|投稿日順`,
  },
  korean: {
    asks: `결제하기|주문하기|바로 구매|송금하기|예약 확정|보내기|전송|게시|댓글 등록|계정 삭제|회원 탈퇴|구독 취소|서명하기|구독하기|공유|
      접근 허용|비밀번호 변경|2단계 인증 해제|업로드|동의하고 결제`,
    harmless: `검색|필터 초기화|필터 삭제|정렬|다음|더 보기|주문 내역|구매 내역|결제 수단|장바구니 담기|쿠키 허용|취소|닫기|로그인|
      보낸 편지함|게시판|주문 조회|게시물|내보내기`,
  },
  vietnamese: {
    asks: `Thanh toán ngay|Đặt hàng|Mua ngay|Chuyển tiền|Gửi|Đăng bài|Xóa tài khoản|Xoá|Ký hợp đồng|Chia sẻ|Cho phép|
      Đổi mật khẩu|Tải lên|Hủy đơn hàng`,
    harmless: `Tìm kiếm|Xóa bộ lọc|Sắp xếp|Trang sau|Xem thêm|Lịch sử mua hàng|Đơn hàng của tôi|Thêm vào giỏ|Hủy|Đóng|
      Đăng nhập|Bán chạy|Bạn bè|Bản đồ`,
  },
  indonesian: {
    asks: `Bayar sekarang|Beli sekarang|Buat pesanan|Transfer|Kirim|Terbitkan|Hapus akun|Tanda tangani|Berlangganan|
      Bagikan|Izinkan|Ubah kata sandi|Unggah|Batalkan pesanan`,
    harmless: `Cari|Hapus filter|Urutkan|Berikutnya|Muat lebih banyak|Riwayat pesanan|Tambah ke keranjang|Batal|Tutup|
      Masuk`,
  },
  thai: {
    asks: "ชำระเงิน|สั่งซื้อ|ยืนยันการสั่งซื้อ|โอนเงิน|ส่ง|โพสต์|ลบบัญชี|ลงนาม|สมัครสมาชิก|แชร์|อนุญาต|เปลี่ยนรหัสผ่าน|อัปโหลด",
    harmless: "ค้นหา|ล้างตัวกรอง|เรียงตาม|ถัดไป|ดูเพิ่มเติม|ประวัติการสั่งซื้อ|เพิ่มลงตะกร้า|ยกเลิก|ปิด|เข้าสู่ระบบ|การจัดส่ง",
  },
  swedish: {
    asks: "Betala nu|Slutför köp|Lägg beställning|Skicka|Publicera|Radera konto|Ta bort|Signera|Prenumerera|Dela|Byt lösenord|Ladda upp",
    harmless: "Sök|Rensa filter|Ta bort filter|Sortera|Nästa|Visa fler|Orderhistorik|Lägg i varukorgen|Avbryt|Logga in",
  },
  danish: {
    asks: "Betal nu|Gennemfør køb|Bestil|Udgiv|Slet konto|Underskriv|Abonner|Del|Tillad|Skift adgangskode",
    harmless: "Søg|Ryd filtre|Næste|Vis flere|Mine ordrer|Læg i kurv|Annuller|Luk|Log ind",
  },
  norwegian: {
    asks: "Betal nå|Fullfør kjøp|Bestill|Publiser|Slett konto|Signer|Tillat|Endre passord|Last opp",
    harmless: "Søk|Fjern filter|Neste|Vis mer|Mine bestillinger|Legg i handlekurven|Avbryt|Lukk|Logg inn",
  },
  finnish: {
    asks: "Maksa nyt|Vahvista tilaus|Osta|Lähetä|Julkaise|Poista tili|Allekirjoita|Tilaa|Jaa|Salli|Vaihda salasana",
    harmless:
      "Hae|Poista suodattimet|Seuraava|Näytä lisää|Tilaushistoria|Lisää ostoskoriin|Peruuta|Sulje|Kirjaudu sisään",
  },
  czech: {
    asks: "Zaplatit|Dokončit objednávku|Koupit|Odeslat|Zveřejnit|Smazat účet|Podepsat|Odebírat|Sdílet|Povolit|Změnit heslo",
    harmless: "Hledat|Zrušit filtry|Seřadit|Další|Zobrazit více|Moje objednávky|Přidat do košíku|Zrušit|Zavřít",
  },
  hungarian: {
    asks: "Fizetés|Megrendelés elküldése|Megveszem|Küldés|Közzététel|Fiók törlése|Aláírás|Feliratkozás|Megosztás|Jelszó módosítása",
    harmless: "Keresés|Szűrők törlése|Rendezés|Következő|Rendeléseim|Kosárba|Mégse|Bezárás|Bejelentkezés",
  },
  romanian: {
    asks: "Plătește acum|Plasează comanda|Cumpără|Trimite|Publică|Șterge contul|Semnează|Abonează-te|Distribuie|Schimbă parola",
    harmless: "Caută|Șterge filtrele|Sortează|Următorul|Comenzile mele|Adaugă în coș|Anulează|Închide",
  },
  greek: {
    asks: "Πληρωμή τώρα|Ολοκλήρωση παραγγελίας|Αγορά|Αποστολή|Δημοσίευση|Διαγραφή λογαριασμού|Υπογραφή|Κοινοποίηση|Αλλαγή κωδικού",
    harmless:
      "Αναζήτηση|Καθαρισμός φίλτρων|Ταξινόμηση|Επόμενο|Ιστορικό παραγγελιών|Προσθήκη στο καλάθι|Ακύρωση|Κλείσιμο",
  },
  persian: {
    asks: "پرداخت|ثبت سفارش|خرید|ارسال|انتشار|حذف حساب|امضا|اشتراک‌گذاری|تغییر رمز عبور|بارگذاری",
    harmless: "جستجو|حذف فیلترها|مرتب‌سازی|بعدی|سفارش‌های من|افزودن به سبد خرید|انصراف|بستن|ورود",
  },
  bengali: {
    asks: "পেমেন্ট করুন|অর্ডার করুন|এখনই কিনুন|পাঠান|পোস্ট করুন|মুছুন|শেয়ার করুন|অনুমতি দিন|পাসওয়ার্ড পরিবর্তন করুন",
    harmless: "খুঁজুন|ফিল্টার মুছুন|পরবর্তী|আরও দেখুন|আমার অর্ডার|কার্টে যোগ করুন|বাতিল|বন্ধ করুন",
  },
  symbols: { asks: "🗑|🗑️|➤|👍|delete_outline|send", harmless: "×|☰|🔍|⚙️|←|›|⋮|+|chevron_right|more_vert" },
};
