// https://docs.aws.amazon.com/ses/latest/APIReference-V2/API_SendEmail.html
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { AwsError } from '../aws/errors.ts';
import type { Handler } from '../aws/http.ts';
import { jsonService, operation } from '../aws/json-service.ts';
import type { Credentials } from '../aws/signature.ts';
import type { SendMail } from '../mail/mailer.ts';

const Content = z.object({ Data: z.string() });

const Message = z.object({
  FromEmailAddress: z.string().min(1),
  Destination: z.object({ ToAddresses: z.tuple([z.email()]) }),
  Content: z.object({
    Simple: z.object({ Subject: Content, Body: z.object({ Text: Content }) }),
  }),
});

/** Sends plain text to one address at a time. */
export function emailService(sendMail: SendMail, credentials: Credentials): Handler {
  const SendEmail = operation(Message, async ({ Destination, Content: { Simple } }) => {
    const mail = { subject: Simple.Subject.Data, text: Simple.Body.Text.Data };
    await sendMail({ to: Destination.ToAddresses[0], ...mail }).catch(() => {
      throw new AwsError('MessageRejected', 'The mail server did not take the message.');
    });
    return { MessageId: randomUUID() };
  });
  return jsonService({
    service: 'ses',
    targetPrefix: 'SES',
    targetOf: ({ url }) => (url?.endsWith('/v2/email/outbound-emails') ? 'SES.SendEmail' : ''),
    credentials,
    operations: { SendEmail },
    invalidInputCode: 'BadRequestException',
  });
}
