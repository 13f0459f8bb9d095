import { t, type Text } from '../basics';

export const settingsText = {
  settings: t('Settings', 'Impostazioni'),
  nameOf: (number: number): Text => t(`Name of player ${number}`, `Nome del giocatore ${number}`),
  keys: t('Keys', 'Tasti'),
  language: t('Language', 'Lingua'),
  languages: { auto: t('as the system', 'come il sistema'), en: 'English', it: 'Italiano' },
  theme: t('Theme', 'Tema'),
  themes: {
    classic: t('classic', 'classico'),
    'high-contrast': t('high contrast', 'alto contrasto'),
    'color-blind': t('colour-blind', 'per daltonici'),
  },
  animations: t('Animations', 'Animazioni'),
  ghost: t('Ghost', 'Ombra di caduta'),
  mouse: t('Mouse', 'Mouse'),
  bell: t('Bell on your turn online', 'Campanello al tuo turno'),
  settingsHelp: (file: string): Text =>
    t(
      `Both games share these settings. Your own colours go in their file, ${file}.`,
      `I due giochi condividono queste impostazioni. I tuoi colori vanno nel loro file, ${file}.`,
    ),
  keysHelp: t(
    'Each command can have one key of your choice, in either letter case. A key has one use: the command that had it goes without. The arrows, Enter, Esc, Tab, Home, End and the digits always work.',
    'Ogni comando può avere un tasto a tua scelta, maiuscolo o minuscolo. Un tasto ha un solo uso: il comando che lo aveva resta senza. Le frecce, Invio, Esc, Tab, Home, Fine e le cifre funzionano sempre.',
  ),
  backupNote: t(
    'A change here replaces that file, and keeps it as settings.json.bak',
    'Una modifica qui sostituisce quel file, e lo conserva come settings.json.bak',
  ),
  noKey: t('no key', 'nessun tasto'),
  preset: t('Arrow keys', 'Frecce'),
  presets: { standard: t('arrows only', 'solo frecce'), vi: t('vi: also h j k l', 'vi: anche h j k l') },
  rebind: t('change...', 'cambia...'),
  resetKeys: t('Restore the default keys', 'Ripristina i tasti predefiniti'),
  pressKey: t('press the new key', 'premi il nuovo tasto'),
  cancel: t('cancel', 'annulla'),
};
