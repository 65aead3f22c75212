/** Where an address's mail arrives: a `+tag` changes nothing, and at Gmail nor do dots. */
export function mailboxOf(email: string): string {
  const [local = '', domain] = email.split('@');
  const name = local.replace(/\+.*/u, '');
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return isGmail ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}
