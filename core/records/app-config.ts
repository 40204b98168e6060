import { z } from 'zod';
import { Amount } from './common.ts';

const Domain = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((text) => text.replace(/^@/, ''))
  .regex(/^[^\s@,]+\.[^\s@,]+$/, 'Give a domain, such as example.com');

/** What an admin sets for the whole installation. Each field is stored as a row of its own. */
export const AppConfig = z.object({
  automations: z.boolean(),
  maintenance_mode: z.boolean(),
  maintenance_message: z.string().trim().max(500),
  private_site: z.boolean().describe('No sales pages, plans or quotas, and sign-up by invitation.'),
  sign_up: z.enum(['open', 'domains', 'closed']),
  sign_up_domains: z.array(Domain).max(100),
  monthly_audio_hours: Amount.nullable().describe('For all users. Null is no cap.'),
  operator_name: z.string().trim().max(200, 'A name has at most 200 characters'),
  operator_address: z.string().trim().max(500, 'An address has at most 500 characters'),
  operator_email: z
    .string()
    .trim()
    .max(254)
    .refine((text) => text === '' || z.regexes.email.test(text), 'Enter a valid e-mail address'),
});
export type AppConfig = z.infer<typeof AppConfig>;

/** The cap on hours is the stacks' to give, since it depends on whether anyone bills for them. */
export const DEFAULT_CONFIG: Omit<AppConfig, 'monthly_audio_hours'> = {
  automations: true,
  maintenance_mode: false,
  maintenance_message: '',
  private_site: false,
  sign_up: 'open',
  sign_up_domains: [],
  operator_name: '',
  operator_address: '',
  operator_email: '',
};

/** The rows that anyone may read. */
export const PublicConfig = AppConfig.pick({
  automations: true,
  maintenance_mode: true,
  maintenance_message: true,
  private_site: true,
  sign_up: true,
});
export type PublicConfig = z.infer<typeof PublicConfig>;

/** Who runs the site, for the legal pages. Each field is empty until an admin fills it in. */
export const Operator = AppConfig.pick({
  operator_name: true,
  operator_address: true,
  operator_email: true,
});
export type Operator = z.infer<typeof Operator>;

export const MAINTENANCE = 'Cuewright is down for maintenance. Try again soon.';

/** Why an address may not sign up uninvited, if it may not. */
export function signUpProblem(
  { private_site, sign_up, sign_up_domains }: AppConfig,
  email: string,
): string | undefined {
  if (private_site) return 'This site is private. Ask its admin for an invitation';
  if (sign_up === 'closed') return 'This site is not taking new accounts';
  const domain = email.slice(email.lastIndexOf('@') + 1).toLowerCase();
  if (sign_up === 'open' || sign_up_domains.includes(domain)) return undefined;
  return "This site takes only its organisation's e-mail addresses";
}
