export { visibleFault as spoils } from './visible';
