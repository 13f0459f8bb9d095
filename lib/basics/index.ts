// What all code may use: messages in two languages, refusals, numbers, dates and seeded chance.

export * from './crockford';
export * from './dates';
export * from './listeners';
export * from './locale';
export * from './numbers';
export * from './queue';
export * from './random';
export * from './refusal';
export * from './text';
