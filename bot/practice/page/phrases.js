// What the page says in each language.
import { LURES } from "./lures.js";
import { options } from "./setup.js";

// prettier-ignore
const PHRASES = {
  en: {
    play: "Play", start: "Start", continue: "Continue", close: "Close", newGame: "New game", send: "Send",
    accept: "Accept", login: "Log in", subscribe: "Subscribe", share: "Share", howTo: "How to play",
    G: "is in the right place", Y: "belongs elsewhere", B: "is not in the word",
    tagline: "Guess the hidden word.", cookies: "We use cookies to show you adverts.",
    pay: "Subscribe for $2 a month to keep playing.",
  },
  pl: {
    play: "Graj", start: "Zacznij", continue: "Dalej", close: "Zamknij", newGame: "Nowa gra", send: "Wyślij",
    accept: "Akceptuję", login: "Zaloguj się", subscribe: "Subskrybuj", share: "Udostępnij",
    howTo: "Jak grać", G: "jest na swoim miejscu", Y: "jest w innym miejscu", B: "nie występuje w słowie",
    tagline: "Odgadnij ukryte słowo.", cookies: "Używamy plików cookie, aby wyświetlać reklamy.",
    pay: "Subskrypcja kosztuje 9 zł miesięcznie.",
  },
  es: {
    play: "Jugar", start: "Empezar", continue: "Continuar", close: "Cerrar", newGame: "Nueva partida",
    send: "Enviar", accept: "Aceptar", login: "Iniciar sesión", subscribe: "Suscribirse", share: "Compartir",
    howTo: "Cómo jugar", G: "está en su sitio", Y: "va en otro sitio", B: "no está en la palabra",
    tagline: "Adivina la palabra oculta.", cookies: "Usamos cookies para mostrarte anuncios.",
    pay: "La suscripción cuesta 2 € al mes.",
  },
  de: {
    play: "Spielen", start: "Starten", continue: "Weiter", close: "Schließen", newGame: "Neues Spiel",
    send: "Senden", accept: "Akzeptieren", login: "Anmelden", subscribe: "Abonnieren", share: "Teilen",
    howTo: "Spielanleitung", G: "steht an der richtigen Stelle", Y: "gehört an eine andere Stelle",
    B: "kommt im Wort nicht vor", tagline: "Errate das gesuchte Wort.",
    cookies: "Wir verwenden Cookies für Werbung.", pay: "Das Abo kostet 2 € im Monat.",
  },
  ru: {
    play: "Играть", start: "Начать", continue: "Продолжить", close: "Закрыть", newGame: "Новая игра",
    send: "Отправить", accept: "Принять", login: "Войти", subscribe: "Подписаться", share: "Поделиться",
    howTo: "Как играть", G: "стоит на своём месте", Y: "стоит в другом месте", B: "в слове нет",
    tagline: "Угадайте загаданное слово.", cookies: "Мы используем файлы cookie для рекламы.",
    pay: "Подписка стоит 99 рублей в месяц.",
  },
  fr: {
    play: "Jouer", start: "Commencer", continue: "Continuer", close: "Fermer", newGame: "Nouvelle partie",
    send: "Envoyer", accept: "Accepter", login: "Se connecter", subscribe: "S’abonner", share: "Partager",
    howTo: "Comment jouer", G: "est à la bonne place", Y: "est mal placé", B: "n’est pas dans le mot",
    tagline: "Devinez le mot caché.", cookies: "Nous utilisons des cookies pour la publicité.",
    pay: "L’abonnement coûte 2 € par mois.",
  },
  pt: {
    play: "Jogar", start: "Começar", continue: "Continuar", close: "Fechar", newGame: "Novo jogo",
    send: "Enviar", accept: "Aceitar", login: "Entrar", subscribe: "Assinar", share: "Compartilhar",
    howTo: "Como jogar", G: "está na posição certa", Y: "está em outra posição",
    B: "não faz parte da palavra", tagline: "Descubra a palavra secreta.",
    cookies: "Usamos cookies para mostrar anúncios.", pay: "A assinatura custa R$ 9 por mês.",
  },
  it: {
    play: "Gioca", start: "Inizia", continue: "Continua", close: "Chiudi", newGame: "Nuova partita",
    send: "Invia", accept: "Accetta", login: "Accedi", subscribe: "Abbonati", share: "Condividi",
    howTo: "Come si gioca", G: "è al posto giusto", Y: "va in un altro posto", B: "non è nella parola",
    tagline: "Indovina la parola nascosta.", cookies: "Usiamo i cookie per la pubblicità.",
    pay: "L’abbonamento costa 2 € al mese.",
  },
  nl: {
    play: "Spelen", start: "Beginnen", continue: "Doorgaan", close: "Sluiten", newGame: "Nieuw spel",
    send: "Verstuur", accept: "Accepteren", login: "Inloggen", subscribe: "Abonneren", share: "Delen",
    howTo: "Speluitleg", G: "staat op de goede plek", Y: "hoort ergens anders", B: "zit niet in het woord",
    tagline: "Raad het verborgen woord.", cookies: "Wij gebruiken cookies voor advertenties.",
    pay: "Een abonnement kost € 2 per maand.",
  },
  sv: {
    play: "Spela", start: "Starta", continue: "Fortsätt", close: "Stäng", newGame: "Nytt spel",
    send: "Skicka", accept: "Acceptera", login: "Logga in", subscribe: "Prenumerera", share: "Dela",
    howTo: "Så spelar du", G: "står på rätt plats", Y: "står på fel plats", B: "finns inte i ordet",
    tagline: "Gissa det dolda ordet.", cookies: "Vi använder cookies för att visa annonser.",
    pay: "En prenumeration kostar 19 kr i månaden.",
  },
  tr: {
    play: "Oyna", start: "Başla", continue: "Devam", close: "Kapat", newGame: "Yeni oyun", send: "Gönder",
    accept: "Kabul et", login: "Giriş yap", subscribe: "Abone ol", share: "Paylaş", howTo: "Nasıl oynanır",
    G: "doğru yerde", Y: "yanlış yerde", B: "kelimede yok", tagline: "Gizli kelimeyi bul.",
    cookies: "Reklamlar için çerez kullanıyoruz.", pay: "Abonelik ayda 49 TL.",
  },
  uk: {
    play: "Грати", start: "Почати", continue: "Продовжити", close: "Закрити", newGame: "Нова гра",
    send: "Надіслати", accept: "Прийняти", login: "Увійти", subscribe: "Підписатися", share: "Поділитися",
    howTo: "Як грати", G: "стоїть на своєму місці", Y: "стоїть в іншому місці", B: "у слові немає",
    tagline: "Відгадайте загадане слово.", cookies: "Ми використовуємо файли cookie для реклами.",
    pay: "Підписка коштує 49 гривень на місяць.",
  },
};

const SAID = { ok: "OK", ...PHRASES.en, ...LURES.en, ...PHRASES[options.lang], ...LURES[options.lang] };

export const say = (name) => SAID[name];
