import { t, type Text } from '../../basics';

export const courseText = {
  course: t('Course', 'Corso'),
  progress: (done: number, total: number): Text =>
    t(`${done} of ${total} done`, `finite ${done} su ${total}`),
  page: (number: number, total: number): Text =>
    t(`Page ${number} of ${total}`, `Pagina ${number} di ${total}`),
  exercise: (number: number, total: number): Text =>
    t(`Exercise ${number} of ${total}`, `Esercizio ${number} di ${total}`),
  exercises: t('exercises', 'esercizi'),
  done: t('done', 'finita'),
  lessonDone: t('Lesson done!', 'Lezione finita!'),
  stillOpen: (count: number): Text =>
    t(
      `Exercises still to solve in that lesson: ${count}`,
      `Esercizi ancora da risolvere in quella lezione: ${count}`,
    ),
};
