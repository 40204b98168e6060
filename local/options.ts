import type { CognitoOptions } from './cognito/service.ts';
import type { Environment } from './lambda/functions.ts';
import type { MailerOptions } from './mail/mailer.ts';
import type { Strictness } from './strictness.ts';

export interface RuntimeOptions {
  built: {
    templates: string;
    bundles: Record<string, string>;
    web: string;
    /** lambda/worker.ts. */
    worker: string;
  };
  dataFolder: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Where browsers reach the site, if that isn't where it listens. */
  publicOrigin?: string;
  /** In place of the templates' values for these variables, or of an `AWS_ENDPOINT_URL_…`. */
  overrides: Environment;
  smtp?: MailerOptions['smtp'];
  passwordCost?: CognitoOptions['passwordCost'];
  strictness: Strictness;
  print: (text: string) => void;
}
