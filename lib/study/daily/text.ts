import { t, type Text } from '../../basics';

export const dailyText = {
  dailyGame: t('Daily game', 'Partita del giorno'),
  command: t("Play the day's game, the same for everyone", 'Gioca la partita del giorno, uguale per tutti'),
  date: t('A date as YYYY-MM-DD; by default today', 'Una data come AAAA-MM-GG; predefinita: oggi'),
  gameOf: (day: string): Text => t(`Game of ${day}`, `Partita del ${day}`),
  making: t("Making the day's game", 'Preparo la partita del giorno'),
  waiting: t("today's is waiting", 'quella di oggi ti aspetta'),
  played: (score: number, par: number): Text => t(`today ${score} of ${par}`, `oggi ${score} su ${par}`),
  reached: t(
    'Par reached! Copy the line below for your friends.',
    'Par raggiunto! Copia la riga qui sotto per gli amici.',
  ),
  missed: t(
    'Short of par. Copy the line below for your friends.',
    'Sotto il par. Copia la riga qui sotto per gli amici.',
  ),
  help: t(
    "Everyone gets the same field and stock on one date. Par is the best score that we know. Your first finished try is the day's result, and finishing it extends your streak. Hints, undo and the solution mark the result as helped. If you leave, the game waits for you.",
    'In una data tutti hanno lo stesso campo e la stessa scorta. Il par è il miglior punteggio che conosciamo. Il primo tentativo finito è il risultato del giorno, e finirlo allunga la serie. Consigli, mosse annullate e soluzione lo segnano come aiutato. Se esci, la partita ti aspetta.',
  ),
};
