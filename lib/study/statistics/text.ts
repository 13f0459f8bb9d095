import { join, plural, t, type Text, type Wording } from '../../basics';

export const statisticsText = {
  statistics: t('Statistics', 'Statistiche'),
  command: t('Print your results and progress', 'Mostra i tuoi risultati e progressi'),
  help: [
    t(
      'Your rating comes from your games against the CPU, and the number after ± says how uncertain it is. A game with help, which means hints or undo, does not count. But if you restart, drop or leave a game, or take help, when the position is lost, it counts as a loss: you are asked first. One game moves it by 120 at most.',
      'Il tuo Elo viene dalle partite contro la CPU, e il numero dopo ± dice quanto è incerto. Una partita con aiuto, cioè con consigli o mosse annullate, non conta. Ma se in una posizione persa ricominci, lasci la partita o chiedi aiuto, conta come una sconfitta: prima ti viene chiesto. Una partita lo sposta al massimo di 120.',
    ),
    t(
      'The cost of a kind of mistake is how many games it has cost you in all. In each bar wins are solid, draws grey and losses faint. Accuracy is the share of your moves without a grade.',
      'Il costo di un tipo di errore è quante partite ti è costato in tutto. In ogni barra le vittorie sono piene, i pareggi grigi e le sconfitte tenui. La precisione è la quota delle tue mosse senza errori.',
    ),
  ],
  rating: (rating: number, deviation: number, games: number): Text =>
    t(
      `Your rating: ${rating} ± ${deviation}, after ${plural(games, 'game', 'games')}`,
      `Il tuo Elo: ${rating} ± ${deviation}, dopo ${plural(games, 'partita', 'partite')}`,
    ),
  provisional: t(' (provisional)', ' (provvisorio)'),
  unrated: t('Play the CPU without help to get a rating', 'Gioca contro la CPU senza aiuto per avere un Elo'),
  gamesLeft: (count: number): Text =>
    t(
      `Left in a lost position, and counted as lost: ${count}`,
      `Lasciate in posizione persa, e contate come perse: ${count}`,
    ),
  mistakes: t(
    'Your mistakes, the costliest first, with their cost in games',
    'I tuoi errori, dal più costoso, con il loro costo in partite',
  ),
  times: (count: number): Text => t(plural(count, 'time', 'times'), plural(count, 'volta', 'volte')),
  cost(games: number): Text {
    const amount = games < 0.1 ? '<0.1' : games.toFixed(1);
    return t(`cost ${amount}`, `costo ${amount.replace('.', ',')}`);
  },
  mostFrequent: t('most frequent', 'più frequente'),
  toStudy: (title: Wording): Text => join([t('To study next: ', 'Da studiare: '), title]),
  lessonsDone: (done: number, total: number): Text =>
    t(`Lessons done: ${done} of ${total}`, `Lezioni finite: ${done} su ${total}`),
  againstCpu: t('Against the CPU', 'Contro la CPU'),
  ratedCpus: t('rated', 'con Elo'),
  againstRobots: t('Against the robots', 'Contro i robot'),
  againstPeople: t('Against people', 'Contro persone'),
  bestScores: t('Best scores', 'Record'),
  accuracy: t('Accuracy', 'Precisione'),
  results: (won: number, drawn: number, lost: number): Text =>
    t(`${won} won, ${drawn} drawn, ${lost} lost`, `vinte ${won}, pari ${drawn}, perse ${lost}`),
  helped: t('with help', 'con aiuto'),
  helpedGames: (count: number): Text => t(`${count} with help`, `${count} con aiuto`),
  tryLevel: (level: Wording): Text => join([t('You are ready for ', 'Puoi passare a '), level]),
  latestAccuracy: (percent: number, games: number): Text =>
    games === 1
      ? t(`${percent}% in one game`, `${percent}% in una partita`)
      : t(`${percent}% in the latest of ${games} games`, `${percent}% nell'ultima di ${games} partite`),
  puzzleRating: (rating: number, deviation: number, level: number): Text =>
    t(`rating ${rating} ± ${deviation}, level ${level}`, `Elo ${rating} ± ${deviation}, livello ${level}`),
  puzzleCounts: (solved: number, tried: number, unaided: number): Text =>
    t(
      `${solved} of ${tried} solved, ${unaided} unaided`,
      `risolti ${solved} su ${tried}, ${unaided} senza aiuto`,
    ),
  dailyGames: (count: number, atPar: number): Text =>
    t(`${count} finished, ${atPar} at par`, `finite ${count}, ${atPar} al par`),
  reviewing: (count: number): Text =>
    t(
      `The coach has ${plural(count, 'game', 'games')} still to go through`,
      `Partite ancora da analizzare: ${count}`,
    ),
  runInTerminal: t(
    'Run stats in a terminal, which keeps the reviews',
    'Lancia stats in un terminale, che conserva le analisi',
  ),
  runAgain: t('Run stats again to go on', 'Ripeti stats per continuare'),
  unreadLines: (count: number): Text =>
    t(
      `${plural(count, 'line', 'lines')} of the record could not be read`,
      `righe illeggibili nel registro: ${count}`,
    ),
};
