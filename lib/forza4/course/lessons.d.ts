/** The files of lessons/, in the order of their names. The build joins them. */
declare module '#dist/lessons/forza4.json' {
  const lessonFiles: readonly import('./course').LessonFile[];
  export default lessonFiles;
}
