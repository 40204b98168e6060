import { z } from 'zod';
import { ANYONE, type Settings } from '#core/deployment/settings.ts';
import { SpeechEngine } from '#core/records/speech-status.ts';

const Positive = z.coerce.number().int().positive();

/** What an operator chooses, as CDK context: `cdk deploy --all -c firstAdmin=me@example.com`. */
const Choices = z.object({
  /** Keeps installations in one account apart. */
  stage: z
    .string()
    .regex(/^[a-z][a-z\d]{0,19}$/, 'Use up to 20 lower-case letters and digits')
    .default('prod'),
  firstAdmin: z.union([z.email(), z.literal(ANYONE)]).optional(),
  /** An address that SES has verified. Without it, Cognito sends its own mail, with a code only. */
  sesSender: z.email().optional(),
  /** If SES has verified the sender's domain and not the address. The pool must name the right one. */
  sesVerifiedDomain: z
    .string()
    .regex(z.regexes.domain, 'Give a domain, such as example.com')
    .optional(),
  /** The site's own domain, with a certificate for it in us-east-1. */
  domainName: z.string().regex(z.regexes.domain, 'Give a domain, such as example.com').optional(),
  certificateArn: z
    .string()
    .regex(/^arn:aws:acm:us-east-1:/, 'CloudFront takes only certificates from us-east-1')
    .optional(),
  /** Is sent alarms, once it has confirmed its subscription, and the budget's warnings. */
  alarmEmail: z.email().optional(),
  /** In US dollars. */
  monthlyBudget: Positive.optional(),
  speechEngine: SpeechEngine.default('amazon'),
  whisperModel: z.string().default('auto'),
  /**
   * A new account has ten Lambdas in all. The lanes take at most seven: the first two of these
   * multiplied, plus the others.
   */
  maxRunningJobs: Positive.default(2),
  chunksInParallel: Positive.max(40).default(1),
  maxHeavyJobs: Positive.default(1),
  maxImports: Positive.default(1),
  maxRenders: Positive.default(1),
  maxAutomations: Positive.default(1),
  maxErrands: Positive.default(1),
  /** Requests to OpenAI's audio API that may wait at once. Each holds one of the API's Lambdas. */
  audioApiCalls: Positive.default(2),
  /** No sales pages, plans or open sign-up, whatever the switch in Admin says. */
  privateSite: z.union([z.boolean(), z.stringbool()]).default(false),
  /** The cap that a new installation starts with. At Transcribe's price, it is about $72. */
  monthlyAudioHours: z.union([z.literal('none'), z.coerce.number().positive()]).default(200),
  /** A Bedrock model or inference profile, or with `languageModelUrl` a model's name there. */
  languageModel: z.string().default(''),
  /** An OpenAI-compatible address, such as `https://host/v1`, to use in place of Bedrock. */
  languageModelUrl: z.union([z.url(), z.literal('')]).default(''),
  /** In tokens, and by default the least that Ollama has. A longer transcript is read in parts. */
  languageModelContext: Positive.default(4096),
  /** Hosts, separated by commas, that webhooks and imports may reach although they are private. */
  allowedPrivateHosts: z.string().default(''),
});

export const DeploySettings = Choices.refine(
  ({ domainName, certificateArn }) => !domainName === !certificateArn,
  'Give domainName and certificateArn together',
)
  .refine(
    ({ sesSender, sesVerifiedDomain: domain }) => !domain || sesSender?.endsWith(`@${domain}`),
    'A sesVerifiedDomain needs a sesSender at that domain',
  )
  .refine(
    ({ monthlyBudget, alarmEmail }) => !monthlyBudget || alarmEmail,
    'A monthlyBudget needs an alarmEmail to warn',
  )
  .refine(
    ({ privateSite, firstAdmin }) => !privateSite || firstAdmin,
    'A privateSite needs a firstAdmin, who invites the others',
  );
export type DeploySettings = z.infer<typeof DeploySettings>;

export function siteAddressParameter({ stage }: DeploySettings): string {
  return `/cuewright/${stage}/site-address`;
}

/** Where the operator stores secrets, as SecureString parameters. */
export function secretsPrefix({ stage }: DeploySettings): string {
  return `/cuewright/${stage}/secrets/`;
}

export function privacySetting({ privateSite }: DeploySettings): Settings {
  return { PRIVATE_SITE: privateSite ? 'true' : '' };
}

/** For whoever may be the first to read the app's config, and so writes its defaults. */
export function configDefaults(settings: DeploySettings): Settings {
  const { monthlyAudioHours: hours } = settings;
  return {
    ...privacySetting(settings),
    MONTHLY_AUDIO_HOURS: hours === 'none' ? '' : String(hours),
  };
}
