import { ApiError } from '#core/api/errors.ts';
import { ACCOUNT_PATH } from '#core/api/site-config.ts';
import { isCustomer } from '#lambdas/domain/billing/customers.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { withStripe } from '#lambdas/services/stripe.ts';

export const openPortal: Handler<'openPortal'> = ({ runtime, caller }) =>
  withStripe(runtime, async (stripe) => {
    const customer = caller.profile.stripe_customer;
    if (!customer || !(await isCustomer(stripe, customer))) {
      throw new ApiError('WRONG_STATE', "You haven't bought a plan.");
    }
    const return_url = `${await siteAddress(runtime)}${ACCOUNT_PATH}?from=portal`;
    return stripe.billingPortal.sessions.create({ customer, return_url });
  });
