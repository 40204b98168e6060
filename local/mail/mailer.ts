import { convert } from 'html-to-text';
import { saveMail } from './mailbox.ts';

export type Mail = { to: string; subject: string } & ({ html: string } | { text: string });

export type SendMail = (mail: Mail) => Promise<void>;

interface Smtp {
  /** Such as `smtps://user:password@mail.example.com`. */
  url: string;
  from: string;
}

export interface MailerOptions {
  folder: string;
  print: (text: string) => void;
  smtp?: Smtp;
}

/** Somebody is waiting on a form, so a mail server that hangs has to fail soon. */
const SMTP_TIMEOUT_MS = 10_000;

/** Each mail is printed and saved, then sent if SMTP is set. */
export function createMailer({ folder, print, smtp }: MailerOptions): SendMail {
  return async (given) => {
    const { to, subject } = given;
    const mail = 'html' in given ? { ...given, text: toPlainText(given.html) } : given;
    print(forTerminal(`Mail to ${to}: ${subject}\n\n${mail.text}\n`));
    await saveMail(folder, mail);
    if (!smtp) return;
    try {
      await sendBySmtp(smtp, mail);
    } catch (error) {
      print(forTerminal(`The mail to ${to} could not be sent: ${(error as Error).message}`));
      throw error;
    }
  };
}

function toPlainText(html: string): string {
  return convert(html, {
    wordwrap: false,
    selectors: [
      { selector: 'a', options: { linkBrackets: false, hideLinkHrefIfSameAsText: true } },
      { selector: 'img', format: 'skip' },
      { selector: 'td', format: 'block' },
    ],
  });
}

/** Drops control characters, with which a name could move the cursor or set the window's title. */
function forTerminal(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '');
}

async function sendBySmtp({ url, from }: Smtp, mail: Mail & { text: string }): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const server = new URL(url);
  for (const timeout of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!server.searchParams.has(timeout)) server.searchParams.set(timeout, `${SMTP_TIMEOUT_MS}`);
  }
  // As an object, the address can't be read as a list of several.
  await createTransport(server.href).sendMail({
    ...mail,
    from,
    to: { name: '', address: mail.to },
  });
}
