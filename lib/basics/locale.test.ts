import { textWidth } from '../terminal';
import { localize, localizeForScreen, systemLanguage, verbatim } from './locale';
import { join, sentences, t } from './text';

const [ASCII, UNICODE] = [true, false].map((ascii) => ({ language: 'it', ascii }));

test.each(['città.json', 'citta\u0300/小🎲 ─.txt'])('the path %s is printed as it is', (path) => {
  const message = `${verbatim(path)} è già lì`;
  expect(localize(message, ASCII)).toBe(`${path} e' gia' li'`);
  expect(localize(message, UNICODE)).toBe(`${path} è già lì`);
  expect(textWidth(verbatim(path))).toBe(textWidth(path));
});

test('the screen stays ASCII without naming another file', () => {
  expect(localizeForScreen(`${verbatim('città.json')} è lì`, ASCII)).toBe("citt?.json e' li'");
});

test('a verbatim text cannot control the terminal', () => {
  expect(localize(verbatim('a\x1b[31m\x9b\u202eb'), ASCII)).toBe('ab');
});

test('Intl gives the language only when no variable does', () => {
  const intl = jest.spyOn(Intl.PluralRules.prototype, 'resolvedOptions').mockReturnValue({ locale: 'it' });
  expect([{}, { LANG: '' }, { LANG: 'C' }].map(systemLanguage)).toEqual(['it', 'it', 'en']);
  intl.mockRestore();
});

test('a message made of others has the first code among them, with its time to wait', () => {
  const parts = ['Anna', t('a', 'a'), { ...t('b', 'b', 'too-often'), retryMs: 5 }, t('c', 'c', 'not-now')];
  for (const text of [join(parts), sentences(...parts)])
    expect(text).toMatchObject({ code: 'too-often', retryMs: 5 });
});
