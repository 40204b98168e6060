import { TOTP } from 'otpauth';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { type User, userPoolOf } from '#test/support/user.ts';
import { expectSoundAppearance } from './support/appearance.ts';
import { press, submitCredentials } from './support/controls.ts';
import { pressInDialog } from './support/library.ts';
import { newAddress, PASSWORD, useSite } from './support/site.ts';

const model = await testModel();

describe.runIf(hasBrowser())('administration', () => {
  const site = useSite({ env: { CUEWRIGHT_FIRST_ADMIN: '*' } });
  let admin: User;

  beforeAll(async () => {
    admin = await site.app.signUp();
  });

  test('a plan that is saved unchanged keeps its end, and two-factor can be reset', async () => {
    const user = await site.app.signUp();
    const plan_end = '2031-05-06T07:08:09.000Z';
    await admin.api('grantPlan', { userId: user.id, plan_type: 'pro', plan_end });
    const { cognito } = await userPoolOf(site.app);
    const AccessToken = user.token;
    const { SecretCode: secret } = await cognito.associateSoftwareToken({ AccessToken });
    await cognito.verifySoftwareToken({ AccessToken, UserCode: new TOTP({ secret }).generate() });
    await cognito.setUserMFAPreference({
      AccessToken,
      SoftwareTokenMfaSettings: { Enabled: true },
    });
    expect((await user.signIn()).token).toBe('');

    const page = await site.visitAs(admin, '/admin?tab=users');
    const row = page.getByRole('listitem').filter({ hasText: user.email });
    await row.getByRole('button', { name: 'Set plan' }).click();
    await pressInDialog(page, 'Set plan');
    await page.getByText('Plan set').waitFor();
    expect((await user.api('getProfile', {})).plan_end).toBe(plan_end);

    await row.getByRole('button', { name: 'Reset two-factor' }).click();
    await pressInDialog(page, 'Turn off');
    await page.getByText('Two-factor sign-in is off').waitFor();
    expect((await user.signIn()).token).not.toBe('');
  });

  test('without Stripe, a user requests a plan and an admin grants it', async () => {
    const user = await site.app.signUp();
    const own = await site.visitAs(user, '/admin');
    await own.getByRole('heading', { name: 'For admins only' }).waitFor();
    await own.goto('/account-settings');
    await press(own, 'Request Pro');
    await own.getByRole('button', { name: 'Requested' }).waitFor();
    await user.api('writeReview', {
      rating: 4,
      author: 'A tester',
      text: '<i>Written by a test</i>',
    });

    const page = await site.visitAs(admin, '/admin?tab=inbox');
    await page.getByText('<i>Written by a test</i>').waitFor();
    await expectSoundAppearance(page);
    await press(page, 'Approve');
    await press(page, 'Grant');
    await press(page, 'Set plan');
    await page.getByText('Nobody is waiting for a plan.').waitFor();

    await own.reload();
    await own.getByText('0, no limit').waitFor();
    expect((await user.api('listReviews', {})).reviews).toHaveLength(1);
  });

  test('a user is found and disabled, and their failed job is listed', async () => {
    const user = await site.app.signUp();
    await user.transcribe(new TextEncoder().encode('This is not audio.'));
    const page = await site.visitAs(admin, '/admin?tab=jobs');
    await page.getByText(user.email).waitFor();

    await page.getByRole('link', { name: 'Users' }).click();
    await page.getByLabel('Find by e-mail address').fill(user.email.slice(2, 13).toUpperCase());
    await page.getByText(admin.email).waitFor({ state: 'detached' });
    await press(page, 'Disable');
    await page.getByText('Disabled', { exact: true }).waitFor();
    await expectSoundAppearance(page);
    await expect(user.api('getProfile', {})).rejects.toMatchObject({ name: 'ApiError' });
  });

  test('limits, sign-up and maintenance mode take effect as they are saved', async () => {
    site.allowErrors(/status of (400|503)/);
    const user = await site.app.signUp();
    const page = await site.visitAs(admin, '/admin?tab=settings');
    await page.getByLabel('Files a day').first().fill('4');
    await press(page, 'Save Free limits');
    await page.getByText('Limits saved').waitFor();
    await page.getByLabel('Who can sign up').selectOption('closed');
    await page.getByLabel('Maintenance mode').check();
    await page.getByLabel('Notice', { exact: true }).fill('Back at noon.');
    await press(page, 'Save settings');
    await page.getByText('Settings saved').waitFor();
    await expectSoundAppearance(page);

    const own = await site.visitAs(user);
    await own.getByText('Back at noon.').waitFor();
    await admin.api('updateAppConfig', { maintenance_mode: false });
    await press(own, 'Check again');
    await own.getByText('0 of 4').waitFor();

    const visitor = await site.visit('/signup');
    await submitCredentials(visitor, newAddress(), PASSWORD);
    await visitor.getByText('This site is not taking new accounts').waitFor();
  });

  test.runIf(model)('the self-check runs the sample, and names what is missing', async () => {
    const page = await site.visitAs(admin, '/admin?tab=self-check');
    await page
      .getByRole('listitem')
      .filter({ hasText: /^Payments.*Not set up/s })
      .waitFor();
    await press(page, 'Run the sample');
    await page
      .getByRole('listitem')
      .filter({ hasText: /^Download.*Works/s })
      .waitFor();
    expect(await page.getByText('Broken').count()).toBe(0);
    await expectSoundAppearance(page);
  });

  test('a switch makes the site private, and public again', async () => {
    await admin.api('updateAppConfig', { sign_up: 'open' });
    const page = await site.visitAs(admin, '/admin?tab=settings');
    const user = await site.app.signUp();
    async function turn(isOn: boolean) {
      await page.getByLabel('Private site').setChecked(isOn);
      await press(page, 'Save settings');
      await page
        .getByRole('heading', { name: 'Operator' })
        .waitFor({ state: isOn ? 'detached' : 'visible' });
      return (await user.api('getUsage', {})).isUnlimited;
    }
    expect(await turn(true)).toBe(true);
    await (await site.visit('/pricing')).getByText('Accounts are by invitation').waitFor();

    expect(await turn(false)).toBe(false);
    await expect(admin.api('createPasswordLink', { userId: user.id })).rejects.toThrow(
      /private site/,
    );
  });
});
