import { SendEmailCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import { perRuntime, type Runtime } from '../runtime/runtime.ts';

const ses = perRuntime((runtime) => new SESv2Client(runtime.clientConfig('SESV2')));

/** Says whether it went out. Whoever calls has another way to pass the message on. */
export async function sendMail(
  runtime: Runtime,
  { to, subject, text }: { to: string; subject: string; text: string },
): Promise<boolean> {
  const sender = runtime.optionalSetting('MAIL_SENDER');
  if (!sender) return false;
  const inUtf8 = (Data: string): { Data: string; Charset: string } => ({ Data, Charset: 'UTF-8' });
  try {
    await ses(runtime).send(
      new SendEmailCommand({
        FromEmailAddress: `Cuewright <${sender}>`,
        Destination: { ToAddresses: [to] },
        Content: { Simple: { Subject: inUtf8(subject), Body: { Text: inUtf8(text) } } },
      }),
    );
    return true;
  } catch (error) {
    runtime.log.warn('Could not send a mail', { error });
    return false;
  }
}
