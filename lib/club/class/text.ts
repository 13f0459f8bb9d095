import { excerpt, join, plural, t, type Text, type Wording } from '../../basics';
import { quote } from '../../online/link/text';
import { CLUB_LIMITS } from '../limits';
import type { Reading } from './name-list';

export const CLASS_LIMITS = {
  namesAtOnce: 300,
  /** How long the passwords of enrolled members stay in memory. */
  slipsMinutes: 60,
  groupName: 20,
  /** For all groups together. */
  homework: 200,
  /** Of a theme. */
  puzzles: { usual: 5, most: 20 },
  /** For each game. */
  mistakesShown: 5,
} as const;

const { namesAtOnce, slipsMinutes, groupName, homework } = CLASS_LIMITS;
const READINGS = {
  line: t('A pupil in each line', 'Un allievo per riga'),
  cell: t('A pupil in each cell', 'Un allievo per cella'),
  first: t('Only the first column', 'Solo la prima colonna'),
};

export const classText = {
  theClass: t('The class', 'La classe'),

  // Enrolment.
  enrol: t('Enrol pupils', 'Iscrivi allievi'),
  enrolVerb: t('enrol', 'iscrivi'),
  nextName: t('next name', 'altro nome'),
  clearName: t('clear', 'cancella'),
  pasteHere: t(
    'Paste or type the list. In green are the names that it gives.',
    "Incolla o scrivi l'elenco. In verde ci sono i nomi che ne risultano.",
  ),
  pasteLines: t(
    'Paste the list, a pupil in each line. Then type a full stop on a line of its own, or quit.',
    "Incolla l'elenco, un allievo per riga. Poi scrivi un punto su una riga a sé, o esci.",
  ),
  othersKept: (count: number): Text =>
    t(
      `Names kept: ${count}. Type the others anew, and then the full stop.`,
      `Nomi tenuti: ${count}. Riscrivi gli altri, e poi il punto.`,
    ),
  howToRead: t('The list has columns', "L'elenco ha più colonne"),
  reading: (reading: Reading, example: string): Text => join([READINGS[reading], excerpt(example)], ': '),
  nameCount: (count: number): Text => t(plural(count, 'name', 'names'), plural(count, 'nome', 'nomi')),
  longName: t(`longer than ${CLUB_LIMITS.name} characters`, `più lungo di ${CLUB_LIMITS.name} caratteri`),
  invalidName: t('not a valid name', 'non è un nome valido'),
  takenName: t('taken already', 'già preso', 'name-taken'),
  repeatedName: t('repeated: enrolled once', 'ripetuto: iscritto una volta'),
  fault: (name: string, fault: Text): Text => join([quote(name), fault], ': '),
  nobodyEnrolled: t('Nobody was enrolled', 'Nessuno è stato iscritto'),
  noNames: t('Give at least one name', 'Indica almeno un nome'),
  tooManyNames: t(
    `Enrol at most ${namesAtOnce} at once`,
    `Iscrivine al massimo ${namesAtOnce} per volta`,
    'limit',
  ),
  makingPasswords: t('Making the passwords', 'Preparo le password'),
  enrolledColumns: [t('name', 'nome'), 'password'],
  enrolled: (count: number, listed: number): Text =>
    t(
      `Enrolled: ${count}${listed > count ? ', repeats left out' : ''}. Save the slips within ${slipsMinutes} minutes`,
      `Iscritti: ${count}${listed > count ? ', senza i doppioni' : ''}. Salva i foglietti entro ${slipsMinutes} minuti`,
    ),
  slips: t('Slips with passwords', 'Foglietti con le password'),
  slip: (name: string, password: string): Text =>
    t(`Name:         ${name}\nPassword:     ${password}`, `Nome:         ${name}\nPassword:     ${password}`),
  slipSsh: (line: string): Text => t(`With ssh:     ${line}`, `Con ssh:      ${line}`),
  slipLink: (link: string): Text => t(`In a browser: ${link}`, `Nel browser:  ${link}`),
  noSlips: t(
    `No slips: they last ${slipsMinutes} minutes, or until a restart. Reset a lost password`,
    `Niente foglietti: durano ${slipsMinutes} minuti, o fino a un riavvio. Cambia la password persa`,
    'not-found',
  ),

  // Groups.
  groups: t('Groups', 'Gruppi'),
  everyone: t('everyone', 'tutti'),
  askGroup: t('The group, such as 3B, or nothing for none:', 'Il gruppo, come 3B, o niente per nessuno:'),
  noGroups: t('There are no groups.', 'Non ci sono gruppi.'),
  noPupils: t('There are no pupils yet.', 'Non ci sono ancora allievi.'),
  notAPupil: (name: string): Text =>
    t(`${name} is an organiser, not a pupil`, `${name} organizza, e non è tra gli allievi`),
  noSuchGroup: (typed: string, groups: readonly string[]): Text =>
    t(
      `There is no group ${quote(typed)}${groups.length > 0 ? `, only: ${groups.join(', ')}` : ''}`,
      `Non c'è un gruppo ${quote(typed)}${groups.length > 0 ? `, ma solo: ${groups.join(', ')}` : ''}`,
      'not-found',
    ),
  badGroup: (typed: string): Text =>
    t(
      `${quote(typed)}: a group's name has up to ${groupName} letters, digits and . _ -`,
      `${quote(typed)}: il nome di un gruppo ha fino a ${groupName} tra lettere, cifre e . _ -`,
    ),

  // Setting homework.
  setHomework: t('Set homework', 'Assegna compiti'),
  setVerb: t('set it', 'assegna'),
  takeBack: t('Take homework back', 'Ritira un compito'),
  lessons: t('Lessons', 'Lezioni'),
  puzzleById: t('A puzzle by its ID', 'Un problema dal suo ID'),
  puzzlesOn: (theme: Wording): Text => join([t('Puzzles: ', 'Problemi: '), theme]),
  themed: (count: number, theme: Wording): Text =>
    join([
      theme,
      t(` (${plural(count, 'puzzle', 'puzzles')})`, ` (${plural(count, 'problema', 'problemi')})`),
    ]),
  levelField: t('Level', 'Livello'),
  forField: t('For', 'Per'),
  dueField: t('Date, if any', "Data, se c'è"),
  dueExample: t('such as Friday or 15/1', 'come venerdì o 15/1'),
  notADate: (typed: string): Text =>
    t(
      `${quote(typed)} is not a date like Friday, 15/1, 15 January or 2031-01-15`,
      `${quote(typed)} non è una data come venerdì, 15/1, 15 gennaio o 2031-01-15`,
    ),
  noSuchDay: (typed: string): Text =>
    t(
      `There is no day ${quote(typed)}: the day comes before the month`,
      `Il giorno ${quote(typed)} non esiste: il giorno va prima del mese`,
    ),
  dayHasPassed: t('That day has passed', 'Quel giorno è passato'),
  noSuchTask: (typed: string, lessons: readonly string[]): Text =>
    t(
      `${quote(typed)} is neither a puzzle's ID nor a lesson: ${lessons.join(', ')}`,
      `${quote(typed)} non è l'ID di un problema né una lezione: ${lessons.join(', ')}`,
      'not-found',
    ),
  tooMuchHomework: t(
    `At most ${homework} tasks can be set: take one back first`,
    `Si possono assegnare al massimo ${homework} compiti: prima ritirane uno`,
    'limit',
  ),

  // Doing it.
  homework: t('Homework', 'Compito'),
  numbered: (what: Text): Text => join([t('Homework', 'Compito'), what], ' '),
  forGroup: (group: string): Text => t(`for ${group}`, `per ${group}`),
  by: (day: Text, year: string): Text => t(`by ${day.en} ${year}`, `entro ${day.it} ${year}`),
  done: t('done', 'fatto'),
  late: t('late', 'in ritardo'),
  notDone: t('no', 'no'),
  overdue: t('overdue', 'scaduto'),
  /** In words, since a spreadsheet takes 2/5 for a date. */
  part: (count: number, all: number): Text => t(`${count} of ${all}`, `${count} su ${all}`),
  homeworkDone: t('Homework done!', 'Compito fatto!'),
  solutionSeen: t(
    'You have seen a solution: that puzzle counts again three days later',
    'Hai visto una soluzione: quel problema torna a valere dopo tre giorni',
  ),
  noHomework: t('There is no homework.', 'Non ci sono compiti.'),
  noSuchHomework: (typed: string): Text =>
    t(
      `There is no homework ${quote(typed)}: type homework for the list`,
      `Non c'è un compito ${quote(typed)}: scrivi compiti per l'elenco`,
      'not-found',
    ),
  toStart: (number: string): Text =>
    t(`To start, type homework ${number}.`, `Per iniziare, scrivi compiti ${number}.`),
  moreHomework: (count: number): Text =>
    t(`And ${count} more: type homework.`, `E ancora ${count}: scrivi compiti.`),

  // Progress.
  progress: t('Progress', 'Progressi'),
  readingRecords: t("Reading the pupils' records", 'Leggo i risultati degli allievi'),
  homeworkColumns: ['', t('homework', 'compito'), t('for', 'per'), t('by', 'entro'), t('done', 'fatto')],
  pupilColumns: [
    t('name', 'nome'),
    t('group', 'gruppo'),
    t('last here', 'ultima visita'),
    t('done', 'fatti'),
  ],
  ratings: { club: t('rating', 'Elo'), cpu: t('v CPU', 'con CPU'), puzzles: t('puzzles', 'problemi') },
  hereNow: t('here now', 'qui ora'),
  never: t('never', 'mai'),
  mistakes: t('Most frequent mistakes', 'Errori più frequenti'),
  mistakesKey: t('mistakes', 'errori'),
  mistakeColumns: [
    t('mistake', 'errore'),
    t('times', 'volte'),
    t('pupils', 'allievi'),
    t('lesson', 'lezione'),
  ],
  noMistakes: t(
    'None yet. They come from the games that the coach has reviewed.',
    "Ancora nessuno. Vengono dalle partite che l'allenatore ha rivisto.",
  ),

  // Line mode.
  enrolUsage: t('Type enrol NAME... [--group GROUP]', 'Scrivi enrol NOME... [--group GRUPPO]'),
  groupUsage: t(
    'Type group, group GROUP MEMBER..., or ungroup MEMBER...',
    'Scrivi group, group GRUPPO SOCIO..., o ungroup SOCIO...',
  ),
  assignUsage: t(
    "After the game, give either a lesson or a puzzle's ID, or --theme THEME [--count N] [--level N]",
    "Dopo il gioco, indica una lezione o l'ID di un problema, oppure --theme TEMA [--count N] [--level N]",
  ),
  progressUsage: t('Type progress [csv] [--group GROUP]', 'Scrivi progress [csv] [--group GRUPPO]'),
  pupilHelp: t(
    'homework lists your homework, and homework N starts one.',
    'compiti elenca i tuoi compiti, e compiti N ne inizia uno.',
  ),
  teacherHelp: [
    t(
      'For a class: enrol [NAME...], slips, progress [csv], each with [--group G]; group [G MEMBER...], ungroup MEMBER...',
      'Per una classe: iscrivi [NOME...], foglietti, progressi [csv], ognuno con [--group G]; gruppo [G SOCIO...], separa SOCIO...',
    ),
    t(
      'assign GAME LESSON, PUZZLE-ID or --theme THEME, with [--due DATE] [--group G]; unassign N.',
      'assegna GIOCO LEZIONE, ID-PROBLEMA o --theme TEMA, con [--due DATA] [--group G]; revoca N.',
    ),
  ],
};
