# Every setting of wordlebot, with its default.
#
# To change some, put just those keys in a file and pass it with --config, or save it as config.yaml in
# your config folder, which `wordlebot doctor` names. A flag beats both. A path in the file is relative
# to the file's own folder.

# The version of this file's format.
format: 1

solver:
  # The code of a bundled language, such as en, es or pl. `wordlebot suggest --help` lists them.
  lang: en
  # Letters in a word. null takes it from the board or the rows, else 5.
  length: null
  # The accepted guesses: a file, nyt or classic. null is the language's own list (nyt for English).
  # Or a kind of game: digits, primes, equations (Nerdle), equations:59 (Mathler), or any for any letters.
  words: null
  # The equally likely answers: a file or classic. null weighs every accepted word by how likely it is.
  answers: null
  # A file of words never to guess.
  exclude: null
  # A file of earlier answers, or history for those of the games kept here. They become
  # unlikely but stay possible.
  past: null
  # Keep to hard mode from the first guess. `play` also works it out when a game enforces it.
  hard: false
  # Fixed first guesses, such as [parse, clint].
  opener: []
  # optimal, safe, entropy, groups, minimax, squares, frequency, coverage or positional.
  strategy: optimal
  # The longest that a search for one guess may take, in seconds.
  think_seconds: 0.7
  # Guess only everyday words.
  everyday: false
  # Let accents in your own word files not count, for a game whose tiles ignore them.
  fold_accents: false

play:
  # Seconds to wait for a board or for the focus. null is 30, or endless in a dry run.
  wait: null
  # Look only at this part of the desktop: [x, y, width, height]. null looks everywhere.
  region: null
  # Look only at this monitor, counted from 1. null looks at all of them.
  monitor: null
  # The least time between two keys, in seconds, since some games break on keys that come
  # together. It grows by itself when a game loses keys.
  key_seconds: 0.008
  # How long a game may show nothing after Enter before another word is tried, in seconds.
  # The first silence gets three times this, and it grows by itself in a slow game.
  reply_seconds: 4.0
  # Work the game's language out, trying English first. A language or a word list that you name decides.
  detect_language: true
  # Close dialogs, press Play and scroll, to get to the board. false leaves all that to you.
  clear_obstacles: true
  # The game takes its words in a text box, even where the bot could not be sure of that.
  text_box: false

coach:
  # Let reviews, hints and the overlay name obscure words, and measure skill against those too.
  any_word: false

overlay:
  # Say nothing until asked for a hint.
  spoiler_free: false
  # How many guesses to list under the best one.
  alternatives: 3
  # light, dark, or auto to match the page.
  theme: auto

history:
  # Keep the games that were played or watched, for `stats` and `--past history`.
  keep: true

colours:
  # A palette to use and no other: the name of one below, or its own three colours, such as
  # {correct: "#f5793a", present: "#85c0f9", absent: "#787c7e"}. null works the meaning out.
  pin: null
  # Palettes that games are known to use. They are hints: a board need not match any of them.
  palettes:
    light: {correct: "#6aaa64", present: "#c9b458", absent: "#787c7e"}
    dark: {correct: "#538d4e", present: "#b59f3b", absent: "#3a3a3c"}
    light-contrast: {correct: "#f5793a", present: "#85c0f9", absent: "#787c7e"}
    dark-contrast: {correct: "#f5793a", present: "#85c0f9", absent: "#3a3a3c"}
    grey-contrast: {correct: "#f5793a", present: "#85c0f9", absent: "#a2a2a2"}
    light-orange-cyan: {correct: "#f97316", present: "#06b6d4", absent: "#94a3b8"}
    dark-orange-cyan: {correct: "#f97316", present: "#06b6d4", absent: "#334155"}
    light-blue-orange: {correct: "#439bd6", present: "#f78a2c", absent: "#a1aaaa"}
    dark-blue-orange: {correct: "#2980b9", present: "#e17619", absent: "#404c4f"}

# The words by which `play` gets to the board. Case, accents and punctuation do not count. A list that you
# give replaces the one here.
page:
  # The first nine lists are whole labels, and no other button is ever pressed. A choice may add a remark.
  # Pressed wherever they stand.
  play: [play, play now, play game, play the game, let's play, play wordle, start playing, graj, zagraj, jugar,
    jugar ahora, a jugar, juega, spielen, jetzt spielen, играть, jouer, jogar, jogar agora, gioca, gioca ora,
    giocare, spelen, speel, speel nu, spela, spela nu, oyna, грати]
  # Pressed except in a dialog or strip that speaks of one of the user's matters, below.
  start: [start, start game, start the game, start now, begin, begin game, daily, play daily, daily puzzle,
    let's start, let's begin, start guessing, click to start, click to play, tap to play, play unlimited,
    click here to start, click anywhere to start, tap to start, press start,
    daily word, play today's word, classic, play classic, play as guest, single player, rozpocznij,
    rozpocznij grę, zacznij, zacznij grę, empezar, empezar a jugar, comenzar, comenzar juego, iniciar,
    iniciar juego, starten, spiel starten, начать, начать игру, старт, commencer, commencer la partie, démarrer,
    começar, começar jogo, iniciar jogo, inizia, inizia a giocare, comincia, beginnen, start spel, starta,
    starta spelet, börja, başla, başlat, oyuna başla, почати, почати гру, розпочати]
  # Pressed likewise when the page's own name follows.
  named: [play, daily, jugar, jouer à, jogar, gioca a, speel, spela]
  # A chooser with no start button gets the first of these that it has.
  choices: [normal, medium, easy, 5 letters, five letters, normalny, średni, łatwy, medio, fácil, 5 letras, mittel,
    leicht, einfach, 5 buchstaben, средний, лёгкий, moyen, facile, 5 lettres, médio, normale, 5 lettere, normaal,
    gemiddeld, makkelijk, medel, lätt, orta, kolay, середній, легкий]
  # Pressed to be rid of a dialog.
  close: [close, x close, close x, dismiss, skip, back to game, back to the game, zamknij, pomiń, cerrar, omitir,
    schließen, schliessen, überspringen, закрыть, пропустить, fermer, fechar, pular, chiudi, salta, sluiten,
    sluit, overslaan, stäng, hoppa över, kapat, закрити, пропустити]
  # Pressed only where there is none of the user's buttons and none of the user's matters.
  proceed: [ok, okay, continue, got it, ok got it, understood, i understand, let's go, get started, ready,
    i'm ready, got it let's play, got it thanks, ok let's go, ok let's play, continue to game,
    dalej, kontynuuj, rozumiem, continuar, entendido, vale, vamos, weiter, verstanden, alles klar, los geht's,
    продолжить, понятно, хорошо, continuer, compris, j'ai compris, c'est parti, entendi, vamos lá, continua,
    ho capito, capito, doorgaan, verder, begrepen, fortsätt, okej, jag förstår, tamam, devam, devam et,
    anladım, продовжити, зрозуміло, гаразд]
  # Pressed likewise, on a dialog that gives a game's rules.
  onward: [next, następny, siguiente, nächste, далее, дальше, suivant, próximo, seguinte, avanti, volgende, nästa,
    ileri, sonraki, далі]
  # Pressed for the next game of --games.
  new_game: [new game, play again, new word, next word, next game, next puzzle, new puzzle, new round, next round,
    try again, restart, restart game, replay, play another, start new game, start a new game, new practice game,
    nowa gra, zagraj ponownie, zagraj jeszcze raz, jeszcze raz, nuevo juego, nueva partida, nueva palabra,
    jugar de nuevo, jugar otra vez, volver a jugar, reiniciar, neues spiel, neues wort, nochmal, nochmal spielen,
    erneut spielen, neustart, новая игра, новое слово, играть снова, играть ещё, ещё раз, заново,
    nouvelle partie, nouveau mot, rejouer, recommencer, novo jogo, nova palavra, jogar novamente, jogar de novo,
    nuova partita, nuova parola, gioca ancora, gioca di nuovo, rigioca, nieuw spel, nieuw woord, opnieuw,
    opnieuw spelen, speel opnieuw, nytt spel, nytt ord, spela igen, yeni oyun, yeni kelime, tekrar oyna,
    yeniden oyna, нова гра, нове слово, грати знову, грати ще, ще раз]
  # Pressed beside a game's text box or board, to send the word.
  submit: [send, submit, submit guess, submit word, guess, guess word, make guess, enter, ok, go, check,
    check word, check guess, try, try it, try word, wyślij, sprawdź, zgadnij, zatwierdź, enviar, adivinar, comprobar, probar,
    intentar, senden, absenden, raten, prüfen, отправить, проверить, угадать, ввод, envoyer, valider, deviner,
    vérifier, essayer, proposer, adivinhar, verificar, tentar, chutar, invia, indovina, verifica, prova,
    verstuur, verzenden, raad, raden, controleer, skicka, gissa, gönder, tahmin et, dene, kontrol et, надіслати,
    перевірити, вгадати]
  # The other lists are words to look for in a text, and * stands for the rest of a word.
  # A button with one of these is the user's to press.
  users_buttons: [accept*, agree, allow, reject, decline, subscribe, log in, sign in, sign up, register, share,
    buy, pay, upgrade, donate, install, download, cancel, delete, "yes", continue with, akceptuj*, zaakceptuj,
    zgadzam, odrzuć, subskrybuj, zaloguj, udostępnij, kup, anuluj, acept*, rechazar, suscri*, iniciar sesión,
    compartir, comprar, pagar, cancelar, akzeptieren, zustimmen, einverstanden, ablehnen, abonn*, anmelden,
    einloggen, teilen, kaufen, abbrechen, принять, принимаю, соглас*, отклонить, подписаться, войти, поделиться,
    купить, отмена, refuser, connexion, se connecter, partager, acheter, payer, annuler, aceit*, concordo,
    rejeitar, assinar, entrar, compartilhar, partilhar, accett*, rifiuta, abbonati, iscriviti, accedi, condividi,
    acquista, annulla, akkoord, weigeren, inloggen, aanmelden, delen, deel, kopen, annuleren, godkänn*, avvisa,
    prenumerera, logga in, dela, köp, avbryt, kabul, reddet, abone ol, giriş, paylaş, satın al, iptal, прийняти,
    приймаю, погоджу*, відхилити, підписатися, увійти, поділитися, купити, скасувати]
  # Cookies, consent and payment.
  users_matters: ["*cookie*", consent*, privacy, gdpr, terms of, our terms, the terms, terms and, you agree,
    you accept, personal data, your data, tracking, partners, personalised, personalized, advertis*, newsletter,
    sponsor*, publicid*, publicit*, pubblicit*, werbung, advertentie*, reklam*, реклам*, annons*,
    notifications, years old, pay, payment*, price, purchase*, subscri*, free trial, premium, billed, charged,
    credit card, per month, checkout, ciastecz*, zgod*, zgadzasz, prywatnoś*, regulamin*, płatnoś*,
    zapła*, subskryp*, privacidad*, aceptas, términos, pago, pagar, suscrip*, datenschutz*, einwillig*,
    zustimm*, stimmen sie, nutzungsbedingungen, "*zahlung*", bezahl*, abo, abon*, куки, соглас*, соглаш*,
    конфиденциальн*, оплат*, платеж*, подписк*, confidentialité, vie privée, acceptez, traceurs, paiement*,
    payer, concorda, pagament*, assinatura, consenso, acconsent*, accetti, abbonament*, toestemming, akkoord,
    "*voorwaarden", betal*, kakor, samtyck*, godkänner, integritet*, "*villkor*", prenumer*, çerez*, gizlilik,
    rıza*, kvkk, ödeme*, кукі, згод*, погоджу*, конфіденційн*, платіж*, підписк*, передплат*]
  # No start button is pressed under a price: a sign of money, a currency beside a number, a number with
  # a period or a word for cost, or talk of paying.
  currencies: [usd*, eur, gbp*, chf*, cad, aud, nzd, sgd, hkd, pln, sek, nok, dkk, isk, czk, huf, ron, bgn, rsd, uah,
    rub, byn, kzt, brl, mxn, ars, clp, cop, inr, pkr, bdt, idr, myr, php, thb, vnd, krw, jpy, cny, rmb, twd, ils, aed,
    sar, qar, egp, zar, ngn, kes, btc, fr, sfr, zł, gr, kr, kč, ft, lei, lv, tl, km, kn, rp, rm, rs, r, p, ksh,
    р, руб*, грн, лв, ден, дин*, тг, euro*, dollar*, dólar*, dolar*, pound*, pfund, quid, bucks, pence, cent, cents,
    centavo*, céntimo*, franc, francs, franco*, franch*, franken, franków, kron*, korun*, koron*, crowns, złot*, zlot*, forint*,
    leva, lira*, lire, ruble*, rubel, rouble*, hryvn*, peso*, reais, soles, bolívar*, quetzal*, rupee*, rupi*,
    taka, ringgit, baht, dong, yen, yuan, shekel*, dinar*, dirham*, riyal*, rial*, rand, naira, cedi*, shilling*,
    coins, credits, gems, tokens, birr, drams, lari, manat*, евро, євро, доллар*, долар*, грив*, тенге, сом, лева, ευρώ]
  price_words: ["*month*", mo, year, yr, week, miesi*, rok, mes, año, "*monat*", jahr, месяц, мес, год, mois, mese, anno,
    maand, jaar, månad*, år, ayda, yıl, місяць, міс, рік, měsíc, μήνα,
    cost, costs, unlock for, stake, bet, preis, kosten, kostet, prix, precio, preço, prezzo, prijs, pris, cena, цена, ціна, fiyat*]
  payments: [price, fee, free trial, per month, a month, per year, per week, monthly, billed, charged, credit card,
    bill your card, visa ending, mastercard, paypal, "*dollar*", "*pounds", a pound, one pound, "*euros", euro,
    pesos, reais, miesięcznie, al mes, por mes, prueba gratis, im monat, pro monat, monatlich, kostenpflichtig,
    в месяц, par mois, essai gratuit, teste grátis, al mese, prova gratuita, per maand, i månaden, per månad, ayda,
    aylık, на місяць, měsíčně]
  # Any other number from 10 up may be a price too, unless one of these, or a word of the game, stands beside it.
  counted: [puzzle*, "no", nr, number, edition, challenge, solved, level*, round*, stage, rating, rank, won, lost,
    day, days, score*, best, record, top, streak, played, games, win, wins, losses, points, lives, players,
    seconds, sec, s, minute*, min, hours, time, equals, target, jan, januar*, feb*, mar, march, apr, april*, may,
    jun, june, juni*, jul, july, juli*, aug, august*, sep, sept*, oct, octob*, oktob*, nov, novemb*, dec, decemb*,
    enero, marzo, abril, mayo, junio, agosto, octubre, noviembre, dicembre, diciembre, dezemb*, janvier, février,
    mars, märz, avril, mai, juin, juillet, août,
    rätsel, runde*, punkt*, sekund*, tag, tage*, nivel, ronda*, puntos, puntuación, racha, segundos, día*, niveau,
    secondes, jour*, pontos, rodada, livello, punti, secondi, giorn*, punten, seconden, dag*, poäng, nivå, poziom,
    wynik, puan, seviye, saniye, уров*, очк*, секунд*, счёт, день]
  # These explain a number only when they alone come before it, as in Daily 142.
  numbered: [daily, game, partie, spiel, version, max]
  # Between two numbers, as in 12 of 30.
  out_of: [of, de, von, di, van, av, sur, z, из, з]
  # In a browser's title or a page's heading, these mark a game.
  game_names: ["*wordl*", "*ordle*", "*wortle*", word game, word guess*, word puzzle, word master, guess the word,
    word quest, word hunt, word challenge, guess word, guess my word, guess a word, daily word, lingo, słowle, zgadnij słowo, gra słowna,
    adivina la palabra, palabra del día, juego de palabras, wörtle, wortspiel, wort raten, вордл*,
    угадай слово, "5 букв", motus, le mot, mot du jour, jeu de mots, devine* le mot, termo, adivinhe a palavra,
    palavra do dia, jogo de palavras, parle, parola del giorno, indovina la parola, raad het woord, woordspel,
    ordel, ordspel, gissa ordet, dagens ord, kelime oyunu, kelime bul*, kelime tahmin*, вгадай слово, слово дня,
    "*nerdle*", "*numberle*", mathler, primel, guess the number, guess the equation]
  # So does a line that tells a player to guess, and speaks of words or turns.
  # Either marks a text box as the game's.
  guessing: [guess*, crack the, zgadn*, zgaduj*, zgadyw*, odgad*, adivin*, intentar, errat*, rate, raten, угад*, отгад*, devine*, adivinh*, palpite*,
    chut*, indovin*, raad, raden, gok, gissa*, gissning*, tahmin*, вгад*, відгад*, познай*, погоди*, endevin*, hádej*, hádat,
    uhád*, uhod*, gæt*, gjett*, μάντεψ*, arva*, pogodi*, pogađ*, találd, tippel*, tebak*, teka, giska*, atspė*, uzmini,
    ghice*, ugan*]
  word_names: [word, words, letter*, słowo, słowa, słówk*, litera, liter, palabra*, letra*, wort, wörter, buchstabe*,
    слов*, букв*, mot, mots, lettre*, palavra*, parola, parole, woord*, ord, ordet, kelime*, harf*, літер*, дума, думата, думи,
    збор*, paraula, slovo, λέξη, sana, sanan, sanaa, riječ*, szó, szót, szava*, kata, perkataan, orðið, orðinu, žodis, žodį, žodž*, vārds, vārdu, cuvânt*, besed*]
  turn_names: [tries, guesses left, guesses remaining, trials, attempts, prób, próby, próbach, essais, intentos, tentativas, tentatives, tentativi, versuche, pogingen, försök, попыт*]
  # OK is pressed under a long text only if it has two words from this list and the three above.
  rule_words: [tile, tiles, green*, "*yellow*", grey, gray, zielon*, żółt*, verde, amarill*,
    amarel*, grün, grüne*, gelb*, vert, verte, jaune, giall*, groen*, geel, grön, gröna, grönt, gul, yeşil, sarı, зелен*, желт*, жовт*]
  # A page with a word of the next two lists, or of the one above, may say that its colours have another meaning.
  legend_words: [colo*r*, kolor*, farbe*, цвет*, колір, кольор*, couleur*, cores, kleur*, färg*, renk*, means, right, wrong,
    blue, orange, vihre*, keltai*, zelen*, žlut*, žlt*, žut*, rumen*, grøn*, græn*, πράσιν*, κίτριν*, zöld*, sárga*, hijau,
    kuning, žal*, zaļ*, gelton*, dzelten*, verd*, galben*, groc, жълт*, жолт*, correct*, richtig*]
  place_words: [place*, spot, posi*, misplaced, elsewhere, somewhere, miejsc*, lugar*, sitio, stelle, platz, мест*, мяст*,
    позиц*, місц*, posto, plek, plaats, plats, plass, sted, yer*, míst*, θέση, paik*, hely*, loc, locul, mjest*,
    mest*, viet*, tempat, lloc, stað*]
  # A legend names colours, and calls one right and another wrong.
  colour_names:
    red: [red, rot, rote*, rouge*, rojo, roja*, vermelh*, rosso, rossa, rood, rode, röd, rött, czerwon*, kırmızı, красн*, червон*]
    orange: [orange*, naranja*, laranja*, arancion*, oranje, pomarańcz*, turuncu, оранж*, помаранч*]
    yellow: [yellow*, gold, gelb*, jaune*, amarill*, amarel*, giall*, geel, gele, gul, gult, gula, żółt*, sarı, желт*, жовт*, žlut*, κίτριν*]
    green: [green*, grün, grüne*, vert, verte, vertes, verde, verdes, verdi, groen*, grön, grönt, gröna, zielon*, yeşil, зелен*, zelen*, πράσιν*]
    teal: [teal, turquoise, cyan]
    blue: [blue, blau*, bleu*, azul*, blu, blauw*, blå, blått, niebiesk*, mavi, синий, синяя, синім, синій, голуб*, modr*]
    purple: [purple, violet*, lila, morado, roxo, viola, paars, fiolet*, mor, фиолет*, фіолет*]
    pink: [pink, magenta, rosa, rose, roze, różow*, pembe, розов*, рожев*]
    grey: [grey, gray, black, white, grau*, schwarz*, gris*, noir*, negro, cinza*, cinzent*, preto, grigi*, nero, grijs,
      grijze, zwart*, grå, grått, szar*, czarn*, gri, siyah, сер*ый, серая, белый, белая, сір*, šed*, γκρι]
  in_place: [right, correct*, exact*, perfect*, in place, richtig*, korrekt*, bon, bonne, bien, cert*, corret*, giust*, esatt*,
    su sitio, su lugar, juist*, goed*, rätt, właściw*, poprawn*, dobr*, swoim, doğru, своем, правильн*, верн*, своєму, správn*, σωστ*]
  out_of_place: [wrong*, move*, mov*er, mueve*, verschieb*, déplac*, sposta*, przesu*, přesu*, flytta*,
    incorrect*, misplaced, elsewhere, somewhere, other, another, different, but, not, falsch*, "*ander*",
    aber, nicht, mauvais*, mal, autre, ailleurs, mais, pas, otro, otra, equivocad*, pero, errad*, outr*, mas, não, incorret*,
    sbagliat*, errat*, altr*, ma, non, verkeerd*, maar, elders, niet, fel, annan, men, inte, złym, złe, innym, ale, nie,
    niewłaściw*, yanlış, başka, farklı, ama, değil, друг*, не, но, неправильн*, неверн*, інш*, але, jin*, špatn*, λάθος, άλλ*]
  # With one of these, a lone board that has spare rows may not be the whole game.
  several_boards: [two words, both words, four words, board 2, grid 2, boards, dwa słowa, dos palabras, tableros, tablero 2,
    zwei wörter, beide wörter, два слова, deux mots, grille 2, grilles, duas palavras, tabuleiros, tabuleiro 2, due parole,
    twee woorden, två ord, iki kelime]
  # After a number, these give the length of a game that shows no grid.
  letter_names: [letter*, liter*, letra*, buchstab*, букв*, літер*, lettre*, bokstäv*, harf*]
  digit_names: [digit*, cyfr*, cifr*, stellig*, ziffer*, цифр*, chiffre*, cijfer*, siffr*, rakam*, basamak*, hane*,
    number, numero, zahl, nombre, liczb*, числ*, getal, sayı*]
  symbol_names: [character*, symbol*, znak*, caract*, caratter*, zeichen, символ*, teken*, tecken, karakter*]
  # These name the kind of a game whose page does not speak of words.
  prime_names: [prime, primes, primo*, primzahl*, premier, pierwsz*, прост*, priem*, primtal*, asal]
  equation_names: [equation*, równani*, ecuaci*, gleichung*, уравнен*, equaç*, equazion*, vergelijking*, ekvation*,
    denklem*, рівнян*]
  sum_names: [calculation, expression, działanie, cálculo, operación, rechnung, выражение, calcul, calcolo, işlem*]
  # These show that a grid is a form or another puzzle.
  other_grids: [your code, security code, one time, verif*, passcode, otp, sms, gift card, voucher, coupon, licence key,
    license key, crossword*, across, sudoku, calendar, krzyżówk*, poziomo, crucigrama*, horizontales, bestätigung*, bestätige, bestätigen sie,
    gutschein*, kreuzwort*, waagerecht, кроссворд*, по горизонтали, mots croisés, horizontalement, cruzadas,
    horizontais, cruciverba, orizzontali, kruiswoord*, horizontaal, korsord*, vågrätt, çengel, soldan sağa,
    кросворд*, по горизонталі, křížovk*]
  # So do these, unless the page says to guess the digits.
  codes: [the code, digit code, character code, pin, kod, kodu, código, den code, код, le code, codice, de code, koden,
    κωδικ*]
  # These, and those above, show that a text box is not the game's.
  other_boxes: [email, e mail, comment*, reply, replies, search, message, chat, password, username, your account,
    memorable, captcha, robot, security check, shown in, your name, newsletter,
    dictionary, słownik, diccionario, wörterbuch, dictionnaire, dicionário, dizionario, woordenboek, procur*,
    forum, feedback, komentar*, odpowiedź, szukaj, wiadomość, hasło, imię, correo, comentari*, respuesta, buscar,
    mensaje, contraseña, nombre, foro, kommentar*, antwort, suche, suchen, durchsuchen, nachricht, passwort, почта,
    комментар*, ответ, поиск, сообщение, пароль, имя, courriel, réponse, cherche*, recherche*, mot de passe,
    resposta, pesquis*, mensagem, senha, risposta, cerca, messaggio, e mailadres, reactie*, zoek*, bericht,
    wachtwoord, e postadress, svar, sök, lösenord, e posta, yorum*, yanıt, ara, mesaj, şifre, пошта, коментар*,
    відповідь, пошук, повідомлення]
  # Praise that a game gives only for a win. Nothing here may stand in a refusal, a loss or the rules.
  wins: [congrat*, bravo*, bravv*, well done, you have won, you've won, gratulac*, gratuluj*, gratulie*, gratulat*, gratuler*, brawo, wygrałeś, wygrałaś,
    ganaste, has ganado, felicidades, felicitaciones, enhorabuena, glückwunsch, поздравля*, вы выиграли,
    вы победили, félicitations, vous avez gagné, tu as gagné, parabéns, você ganhou, você venceu, você acertou,
    complimenti, hai vinto, gefeliciteerd, je hebt gewonnen, du hast gewonnen, grattis, du vann, tebrik*,
    kazandın*, вітаємо з перемогою, ви виграли, ви перемогли, you win, you won, you did it,
    you got it in, you got it right, you guessed it, you guessed the word, you solved it, you found the word]
  # Weaker praise. It counts only where it opens a short line, and only for a row that is in view.
  cheers: [solved in, genius, magnificent, impressive, splendid, phew, victory, gewonnen, gagné]
  # The names of programs, or the ends of their windows' titles.
  browsers: ["*chrome", chromium, firefox, navigator, edge, msedge, safari, opera, brave, vivaldi, librewolf,
    waterfox, floorp, zen, arc, epiphany, falkon, "*browser"]
  workplaces: ["*terminal*", "*term", iterm2, konsole, console, kgx, ptyxis, alacritty, kitty, ghostty, foot, tilix,
    terminator, "*rxvt", st, warp, guake, yakuake, tmux, putty, mintty, cmd, conhost, command prompt, powershell,
    pwsh, code, vscode, "*codium", cursor, zed, visual studio, devenv, xcode, jetbrains, "pycharm*", "idea*",
    intellij, eclipse, sublime, "*vim", emacs, nano, kate, kwrite, geany, mousepad, "*edit", "*editor", "notepad*",
    idle, spyder, thonny, winword, libreoffice, soffice]
