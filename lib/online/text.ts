import { t, type Text } from '../basics';

/** What the commands and screens of online play say. The link's own refusals are in the folder link. */
export const onlineText = {
  commands: {
    host: t('Invite a friend on another machine', "Invita un amico su un'altra macchina"),
    join: t("Join a friend's game, to play or to watch", 'Entra nella partita di un amico, o guardala'),
  },
  inviteOperand: t('ADDRESS:PORT/CODE, from the host', 'INDIRIZZO:PORTA/CODICE, da chi ospita'),
  listenOption: t('[ADDRESS:]PORT; port 0 is any free one', '[INDIRIZZO:]PORTA; 0 è una porta libera'),
  firstOption: t('Who starts; the host is 1', 'Chi inizia; chi ospita è 1'),
  yourName: t('Your name', 'Il tuo nome'),
  askInvite: t('Paste the invite, then press Enter', "Incolla l'invito, poi premi Invio"),

  online: t('Online', 'In rete'),
  onlineDetail: t('a friend on another machine', "un amico su un'altra macchina"),
  host: t('Host a game', 'Ospita una partita'),
  join: t('Join a game', 'Entra in una partita'),
  lastGame: t('Back to the last game', "Torna all'ultima partita"),

  you: t('you', 'tu'),
  yourFriend: t('your friend', 'il tuo amico'),
  pasteHere: t("paste your friend's line", 'incolla la riga ricevuta'),
  connecting: t('Connecting', 'Collegamento in corso'),

  nothingToSay: t('There is nothing to say', "Non c'è niente da dire"),
  tooLong: (limit: number): Text =>
    t(
      `A message has at most ${limit} characters`,
      `Un messaggio ha al massimo ${limit} caratteri`,
      'too-long',
    ),
  tooOften: t('Not so fast: wait a few seconds', 'Non così in fretta: aspetta qualche secondo', 'too-often'),

  invite: t('Invite', 'Invito'),
  toPlay: (lines: number): Text =>
    lines === 1
      ? t(
          'Send your friend this line, to paste into a shell:',
          'Manda al tuo amico questa riga, da incollare in una shell:',
        )
      : t(
          'Send your friend one of these lines, to paste into a shell:',
          'Manda al tuo amico una di queste righe, da incollare in una shell:',
        ),
  toWatch: t('For anyone who wants to watch:', 'Per chi vuole solo guardare:'),
  elsewhere: t('Not on the same network? See the help.', "Non siete sulla stessa rete? Vedi l'aiuto."),
  waitingForGuest: t('Waiting for your friend', 'In attesa del tuo amico'),
  toTheBoard: t('to the board', 'vai alla partita'),
  inviteHelp: [
    t(
      'Whoever has the playing code has the seat, so send it to one person. The pause menu shows the invite again.',
      "Chi ha il codice per giocare ha il posto: mandalo a una sola persona. Il menu di pausa mostra di nuovo l'invito.",
    ),
    t(
      'Across the internet, have your router forward the port, and put its public address in the invite.',
      "Via internet, fai inoltrare la porta al router e metti nell'invito il suo indirizzo pubblico.",
    ),
    t(
      'Or your friend runs ssh -L PORT:127.0.0.1:PORT to your machine, and puts 127.0.0.1 in the invite.',
      "Oppure il tuo amico lancia ssh -L PORTA:127.0.0.1:PORTA verso la tua macchina e mette 127.0.0.1 nell'invito.",
    ),
  ],
};
