// What the screens and commands of play use of the review, the puzzles, the course and the statistics.

export * from './course/command';
export * from './course/lesson-scene';
export * from './course/lessons';
export * from './course/lines';
export * from './course/list-scene';
export * from './daily/scene';
export * from './puzzles/command';
export * from './puzzles/menu';
export * from './puzzles/posed';
export * from './puzzles/scene';
export * from './puzzles/text';
export * from './review/analysis';
export * from './review/commands';
export * from './review/recording';
export * from './review/review';
export * from './rush/command';
export * from './rush/text';
export * from './statistics/command';
export * from './statistics/opponents';
export * from './statistics/scene';
export * from './statistics/statistics';
export * from './statistics/text';
export * from './today';
