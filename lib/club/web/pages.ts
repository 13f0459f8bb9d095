// The HTML of the login form and of the club's page. `html` escapes every value that is put into it.
import fs from 'node:fs';
import path from 'node:path';
import { html, raw } from 'hono/html';
import { renderSVG } from 'uqr';
import { present, say, type Language, type Wording } from '../../basics';
import { screenText } from '../screens/text';

import { webText as text } from './text';

type Html = ReturnType<typeof html>;

export interface View {
  readonly language: Language;
  /** The language that the address asks for, if any. */
  readonly chosen?: Language;
  /** Whether the address asks for line mode. */
  readonly isText: boolean;
  /** The club's, which may be empty. */
  readonly name: string;
  readonly nonce: string;
}

export interface LoginForm {
  readonly name: string;
  readonly stays: boolean;
}

interface LoginFacts {
  /** What was filled in, and why it was refused. */
  readonly form?: LoginForm;
  readonly problem?: Wording;
  /** What to show as a QR code. */
  readonly link?: string;
  readonly takesNewcomers: boolean;
}

/** The folder that the build has put the page's script, style and fonts into. */
export const PAGE_FILES = path.dirname(require.resolve('#dist/page/LICENSES.txt'));
const FILES = fs.readdirSync(PAGE_FILES);

const fileOf = (ending: string): string => `/page/${FILES.find((name) => name.endsWith(ending))}`;

function queryOf({ chosen, isText }: View): string {
  const parts = present(isText && 'text', chosen && `lang=${chosen}`);
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}

const titleOf = ({ name, language }: View): string => name || say(screenText.club, language);

const documentOf = (view: View, body: Html): Html =>
  html`<!doctype html>
    <html lang="${view.language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${titleOf(view)}</title>
        <link rel="icon" href="${fileOf('.svg')}" />
        <link rel="stylesheet" href="${fileOf('.css')}" />
      </head>
      ${body}
    </html>`;

let qrCode: { readonly link: string; readonly svg: string } | undefined;

function qrCodeOf(link: string): Html {
  if (qrCode?.link !== link) qrCode = { link, svg: renderSVG(link, { border: 2 }) };
  return raw(qrCode.svg);
}

export function loginPage(view: View, { form, problem, link, takesNewcomers }: LoginFacts): Html {
  const words = (wording: Wording): string => say(wording, view.language);
  const other = view.language === 'it' ? 'en' : 'it';
  return documentOf(
    view,
    html`<body class="login">
      <main>
        <h1>${titleOf(view)}</h1>
        <p class="muted">Forza 4 · X-Tetris</p>
        <form method="post" action="/${queryOf(view)}">
          ${problem && html`<p class="problem" role="alert">${words(problem)}</p>`}
          <label for="name">${words(text.name)}</label>
          <input
            id="name"
            name="name"
            value="${form?.name}"
            autocomplete="username"
            autocapitalize="none"
            autocorrect="off"
            spellcheck="false"
            required
          />
          <label for="password">${words(text.password)}</label>
          <input
            id="password"
            name="password"
            type="password"
            autocomplete="current-password"
            aria-describedby="advice"
            required
          />
          <p id="advice" class="muted">${words(takesNewcomers ? text.firstTime : text.fromSlip)}</p>
          <label class="choice"
            ><input type="checkbox" name="stay" ${form?.stays && 'checked'} />${words(text.stay)}</label
          >
          <button>${words(text.logIn)}</button>
        </form>
        <nav>
          <a href="/${queryOf({ ...view, isText: !view.isText })}"
            >${words(view.isText ? text.asScreen : text.forScreenReader)}</a
          >
          <a href="/${queryOf({ ...view, chosen: other })}" lang="${other}">${words(text.otherLanguage)}</a>
        </nav>
      </main>
      ${
        link &&
        html`<aside>
          <p>${words(text.scan)}</p>
          ${qrCodeOf(link)}
          <p>${link}</p>
        </aside>`
      }
    </body>`,
  );
}

type Newcomer = LoginForm & { readonly password: string };

/** Its button logs in with the new password, so that a password manager keeps that and not the club's code. */
function welcomeBox(view: View, { name, stays, password }: Newcomer): Html {
  const words = (wording: Wording): string => say(wording, view.language);
  return html`<dialog id="welcome">
    <h1>${words(screenText.welcome(name))}</h1>
    <p>${words(text.writeItDown)}</p>
    <p class="secret">${password}</p>
    <form method="post" action="/${queryOf(view)}">
      <input name="name" value="${name}" autocomplete="username" hidden />
      <input name="password" type="password" value="${password}" autocomplete="new-password" hidden />
      <input name="stay" type="checkbox" ${stays && 'checked'} hidden />
      <button>${words(screenText.noted)}</button>
    </form>
  </dialog>`;
}

export function clubPage(view: View, newcomer?: Newcomer): Html {
  const words = (wording: Wording): string => say(wording, view.language);
  const lines = html`<main id="lines">
    <div id="log" role="log"></div>
    <form id="prompt">
      <textarea
        id="line"
        rows="1"
        aria-label="${words(text.line)}"
        autocapitalize="none"
        enterkeyhint="send"
        autofocus
      ></textarea>
      <button>${words(text.send)}</button>
    </form>
  </main>`;
  const screen = html`<main id="screen">
    <div id="terminal" aria-hidden="true"></div>
    <input id="entry" autocomplete="off" autocapitalize="none" spellcheck="false" hidden />
  </main>`;
  return documentOf(
    view,
    html`<body
      class="club"
      data-your-turn="${words(text.yourTurn)}"
      data-down="${words(text.isDown)}"
      data-long-paste="${words(text.longPaste)}"
    >
      <nav>
        <a
          href="/${queryOf({ ...view, isText: !view.isText })}"
          aria-label="${words(view.isText ? text.asScreen : text.forScreenReader)}"
          >${words(view.isText ? text.asScreen : text.asText)}</a
        >
        <button id="download" hidden>${words(text.download)}</button>
        <button id="print" hidden>${words(text.print)}</button>
        <form id="logout" method="post" action="/logout${queryOf(view)}">
          <button>${words(text.logOut)}</button>
        </form>
      </nav>
      ${view.isText ? lines : screen}
      <p id="status" role="status"></p>
      <dialog id="ended">
        <p id="reason">${words(text.hasLeft)}</p>
        <a class="button" href="/${queryOf(view)}">${words(text.comeBack)}</a>
      </dialog>
      ${newcomer && welcomeBox(view, newcomer)}
      <div id="paper"></div>
      <noscript>${words(text.needsScript)}</noscript>
      <script src="${fileOf('.js')}" nonce="${view.nonce}"></script>
    </body>`,
  );
}
