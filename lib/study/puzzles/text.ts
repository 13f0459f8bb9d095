import { plural, t, type Text } from '../../basics';

export const puzzleText = {
  puzzles: t('Puzzles', 'Problemi'),
  puzzle: t('Puzzle', 'Problema'),
  level: (level: number): Text => t(`level ${level}`, `livello ${level}`),
  rating: (rating: number, level: number): Text =>
    t(`rating ${rating}, level ${level}`, `Elo ${rating}, livello ${level}`),
  streak: (days: number): Text =>
    t(`streak: ${plural(days, 'day', 'days')}`, `serie: ${plural(days, 'giorno', 'giorni')}`),
  dailyOf: (day: string): Text => t(`Puzzle of ${day}`, `Problema del ${day}`),
  badDay: t(
    'A date is a real day written as YYYY-MM-DD',
    'Una data è un giorno esistente scritto come AAAA-MM-GG',
  ),
  neverAsHard: (asked: number, highest: number): Text =>
    t(
      `This theme is seldom as hard as level ${asked}, so you get its hardest, level ${highest}`,
      `Questo tema arriva di rado al livello ${asked}: ecco il suo più difficile, il ${highest}`,
    ),
  neverAsEasy: (asked: number, lowest: number): Text =>
    t(
      `This theme is seldom as easy as level ${asked}, so you get its easiest, level ${lowest}`,
      `Questo tema scende di rado al livello ${asked}: ecco il suo più facile, il ${lowest}`,
    ),
  making: t('Making a puzzle', 'Preparo un problema'),

  myMistakes: t('My mistakes', 'I miei errori'),
  dueCount: (count: number): Text => t(`${count} to retry`, `${count} da riprovare`),
  nothingDue: t(
    'Nothing to retry: failed puzzles and mistakes from your games come here',
    'Niente da riprovare: qui arrivano i problemi sbagliati e gli errori delle tue partite',
  ),
  nextRetry: (day: string): Text => t(`The next comes back on ${day}`, `Il prossimo torna il ${day}`),
  noPuzzle: t('That position makes no puzzle', 'Da quella posizione non nasce un problema'),
  allRetried: t('That was the last one', "Era l'ultimo"),

  goal: t('Goal', 'Obiettivo'),
  solved: t('Solved!', 'Risolto!'),
  failed: t('Not this one.', 'Non così.'),
  typeUndo: t('Type undo to try again.', 'Scrivi annulla per riprovare.'),
  shown: t('The solution.', 'La soluzione.'),
  confirmSolution: t(
    'Once you have seen the solution, this try no longer counts as your own.',
    'Una volta vista la soluzione, questo tentativo non vale più come tuo.',
  ),
  costsRating: t(
    'At a first try, that lowers your puzzle rating.',
    'Al primo tentativo, questo abbassa il tuo Elo nei problemi.',
  ),
  showSolution: t('Show the solution', 'Mostra la soluzione'),
  next: t('next', 'prossimo'),
  sendThis: t('Send this line to a friend:', 'Manda questa riga a un amico:'),
  help: t(
    'Any move that reaches the goal is right. After a wrong one the board shows why it fails, and undo tries that step again. Hints come in stages. Only a first try moves your rating, and one solved with a hint leaves it as it is.',
    "Ogni mossa che raggiunge l'obiettivo è giusta. Dopo una sbagliata vedi perché non funziona, e annullando riprovi quel passo. I consigli arrivano per gradi. Solo il primo tentativo cambia l'Elo, e se risolvi con un consiglio resta com'è.",
  ),
};
