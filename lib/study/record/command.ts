export { statsCommand } from '../statistics/command';
