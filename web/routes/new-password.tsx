export { PasswordLinkForm as default } from '#web/features/auth/password-link-form.tsx';
