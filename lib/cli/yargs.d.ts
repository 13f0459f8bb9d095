import 'yargs';

declare module 'yargs' {
  /** In yargs since 17.7, but missing from its published types. */
  interface Argv {
    usageConfiguration(configuration: { 'hide-types': boolean }): this;
  }
}
