import { join, plural, t, type Text, type Wording } from '../basics/text';

/** What the review, the analysis board, the puzzles and the statistics say. */
export const learnText = {
  review: t('Review', 'Revisione'),
  position: (played: number, total: number): Text =>
    t(`Move ${played} of ${total}`, `Mossa ${played} di ${total}`),
  analysing: (done: number, total: number): Text =>
    t(`Analysing: ${done} of ${total}`, `Analisi: ${done} di ${total}`),
  atStart: t('The starting position', 'La posizione iniziale'),
  grades: {
    blunder: t('blunder', 'errore grave'),
    mistake: t('mistake', 'errore'),
    slip: t('slip', 'svista'),
  },
  gradesKey: t('! blunder  ? mistake  ~ slip', '! grave  ? errore  ~ svista'),
  better: (moves: readonly string[]): Text =>
    join([t('Better: ', 'Meglio: '), join(moves, t(' or ', ' o '))]),
  noMoreMistakes: t('No more mistakes that way', 'Nessun altro errore da quella parte'),
  noMistakes: t('There is no mistake to retry', 'Non ci sono errori da riprovare'),
  stillAnalysing: t('The review is still being worked out', "L'analisi non è ancora finita"),
  mistakes: t('mistakes', 'errori'),
  retryMistakes: t('retry my mistakes', 'riprova i miei errori'),
  tenMoves: t('ten moves', 'dieci mosse'),
  startAndEnd: t('start, end', 'inizio, fine'),
  autoplay: t('play by itself', 'scorri da sola'),
  positionKey: t('position as moves', 'posizione in mosse'),
  cardLegend: t(
    "Each player's row counts these, after the share of moves that kept the result.",
    'La riga di ogni giocatore li conta, dopo la quota di mosse che hanno mantenuto il risultato.',
  ),
  analysisColumns: [t('move', 'mossa'), t('player', 'giocatore'), t('played', 'giocata')],
  mistakeCount: (count: number): Text =>
    t(`Mistakes in this game: ${count}`, `Errori in questa partita: ${count}`),
  card: (name: string, percent: number, [blunders, mistakes, slips]: readonly number[]): Text =>
    t(
      `${name}: ${percent}% sound, ${plural(blunders, 'blunder', 'blunders')}, ${plural(mistakes, 'mistake', 'mistakes')}, ${plural(slips, 'slip', 'slips')}`,
      `${name}: ${percent}% corrette, ${plural(blunders, 'errore grave', 'errori gravi')}, ${plural(mistakes, 'errore', 'errori')}, ${plural(slips, 'svista', 'sviste')}`,
    ),

  board: t('Analysis board', 'Tavolo di analisi'),
  boardHelp: t(
    "Both sides are yours, and the best play is always shown. A move that differs from the game's starts a side line, and Esc comes back. Nothing is saved unless you ask.",
    'Muovi per entrambi, e il gioco migliore è sempre in vista. Una mossa diversa da quella della partita apre una variante, ed Esc torna indietro. Non si salva nulla, se non lo chiedi.',
  ),
  inSideLine: (move: number): Text => t(`Side line from move ${move}`, `Variante dalla mossa ${move}`),
  bestPlay: (moves: string): Text => t(`Best play: ${moves}`, `Gioco migliore: ${moves}`),
  lastMoveCost: (cost: Wording): Text => join([t('Last move cost ', "L'ultima costa "), cost]),
  noLoss: t('nothing', 'zero'),
  backToGame: t('to the game', 'alla partita'),
  positionTitle: t('Position', 'Posizione'),
  positionPrompt: t(
    'Type or paste the moves of another position:',
    "Scrivi o incolla le mosse di un'altra posizione:",
  ),
  passOn: t('This position, to pass on:', 'Questa posizione, da condividere:'),
  badFlag: (name: string, value: string): Text =>
    t(`--${name} cannot be "${value}"`, `--${name} non può essere "${value}"`),
  setUp: t('set up', 'imposta'),
  playFromHere: t('Play from here', 'Gioca da qui'),
  yourSide: t('Your side', 'Il tuo lato'),
  boardKey: t('analysis board', 'tavolo di analisi'),
  sides: [t('the side to move', 'chi deve muovere'), t('the other side', "l'altro lato")],
  opponent: t('Opponent', 'Avversario'),

  puzzles: t('Puzzles', 'Problemi'),
  puzzle: t('Puzzle', 'Problema'),
  level: (level: number): Text => t(`level ${level}`, `livello ${level}`),
  nextPuzzle: t('A puzzle for me', 'Un problema per me'),
  daily: t('Daily puzzle', 'Problema del giorno'),
  dailyOf: (day: string): Text => t(`Puzzle of ${day}`, `Problema del ${day}`),
  dailyOpen: t("today's is waiting", 'quello di oggi ti aspetta'),
  dailySolved: t('solved today', 'oggi risolto'),
  myMistakes: t('My mistakes', 'I miei errori'),
  dueCount: (count: number): Text => t(`${count} to retry`, `${count} da riprovare`),
  nothingDue: t(
    'Nothing to retry: failed puzzles and mistakes from your games come here',
    'Niente da riprovare: qui arrivano i problemi sbagliati e gli errori delle tue partite',
  ),
  allRetried: t('That was the last one', "Era l'ultimo"),
  chooseLevel: t('Choose a level', 'Scegli il livello'),
  levelField: t('Level', 'Livello'),
  byId: t("A friend's puzzle", 'Il problema di un amico'),
  idPrompt: t('Its ID, or a date such as 2031-03-01:', 'Il suo ID, o una data come 2031-03-01:'),
  badDay: t(
    'A date is a real day written as YYYY-MM-DD',
    'Una data è un giorno esistente scritto come AAAA-MM-GG',
  ),
  goal: t('Goal', 'Obiettivo'),
  making: t('Making a puzzle', 'Preparo un problema'),
  solved: t('Solved!', 'Risolto!'),
  failed: t('Not this one.', 'Non così.'),
  shown: t('The solution.', 'La soluzione.'),
  next: t('next', 'prossimo'),
  share: 'ID',
  sendThis: t('Send this line to a friend:', 'Manda questa riga a un amico:'),
  puzzleHelp: t(
    'Any move that reaches the goal is right. After a wrong one the board shows why it fails, and undo tries that step again. Hints come in stages. Only a first try moves your rating, and one solved with a hint leaves it as it is.',
    "Ogni mossa che raggiunge l'obiettivo è giusta. Dopo una sbagliata vedi perché non funziona, e annullando riprovi quel passo. I consigli arrivano per gradi. Solo il primo tentativo cambia il punteggio, e se risolvi con un consiglio resta com'è.",
  ),
  solution: (moves: string): Text => t(`Solution: ${moves}`, `Soluzione: ${moves}`),

  statistics: t('Statistics', 'Statistiche'),
  statisticsHelp: t(
    'Results and scores come from the saved games; in each bar wins are solid, draws grey and losses faint. Accuracy is the share of your moves without a grade, in each game whose review was worked out. Help means hints or undo.',
    'Risultati e record vengono dalle partite salvate; in ogni barra le vittorie sono piene, i pareggi grigi e le sconfitte tenui. La precisione è la quota delle tue mosse senza errori, in ogni partita di cui è finita l’analisi. Aiuto vuol dire consigli o mosse annullate.',
  ),
  againstCpu: t('Against the CPU', 'Contro la CPU'),
  againstPeople: t('Against people', 'Contro persone'),
  bestScores: t('Best scores', 'Record'),
  accuracy: t('Accuracy in the reviewed games', 'Precisione nelle partite analizzate'),
  results: (won: number, drawn: number, lost: number): Text =>
    t(`${won} won, ${drawn} drawn, ${lost} lost`, `vinte ${won}, pari ${drawn}, perse ${lost}`),
  helped: t('with help', 'con aiuto'),
  helpedGames: (count: number): Text => t(`${count} with help`, `${count} con aiuto`),
  tryLevel: (level: Wording): Text => join([t('You are ready for ', 'Puoi passare a '), level]),
  latestAccuracy: (percent: number, games: number): Text =>
    t(
      `${percent}% in the latest of ${plural(games, 'game', 'games')}`,
      `${percent}% nell'ultima di ${plural(games, 'partita', 'partite')}`,
    ),
  rating: (rating: number, level: number): Text =>
    t(`rating ${rating}, level ${level}`, `punteggio ${rating}, livello ${level}`),
  puzzleCounts: (solved: number, tried: number, unaided: number): Text =>
    t(
      `${solved} of ${tried} solved, ${unaided} unaided`,
      `risolti ${solved} su ${tried}, ${unaided} senza aiuto`,
    ),
  streak: (days: number): Text =>
    t(`streak: ${plural(days, 'day', 'days')}`, `serie: ${plural(days, 'giorno', 'giorni')}`),
  unreadLines: (count: number): Text =>
    t(
      `${plural(count, 'line', 'lines')} of the record could not be read`,
      `righe illeggibili nel registro: ${count}`,
    ),
};
