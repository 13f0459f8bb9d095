export { playCommand } from '../cli/play-command';
